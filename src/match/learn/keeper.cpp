#include "match/learn/keeper.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "core/files.hpp"
#include "match/learn/pupil_file.hpp"

namespace ply::learn {

Keeper::Keeper(const Course& course, const PlayerType& type, Home home)
    : course_(&course), home_(std::move(home)) {
  if (home_.path.empty()) return;
  loading_.start([&course, &type, source = home_] {
    PlayerSpec spec(type);
    std::error_code ignored;
    const bool absent = std::filesystem::status(source.path, ignored).type() ==
                        std::filesystem::file_type::not_found;
    if (!source.kept || !absent) spec.settings.set_text(kFileKey, source.path);
    return pupil_of(course, spec);
  });
}

std::optional<Pupil> Keeper::take_loaded() {
  if (!loading_.finished()) return std::nullopt;
  try {
    return loading_.take();
  } catch (const std::exception& error) {
    home_.kept = false;
    trouble_ = fmt::format(
        "Starting afresh: {}. That file is left untouched, so use Save to keep what is learned "
        "now.",
        error.what());
    return std::nullopt;
  }
}

void Keeper::update(const Pupil& pupil, double seconds) {
  constexpr double kRestSeconds = 1;  // a dragged slider changes the learner in every frame
  rest_left_ -= seconds;
  if (saving_.finished()) finish_save();
  if (!changed_ || loading() || saving_.under_way() || rest_left_ > 0) return;
  start_save(pupil);
  rest_left_ = kRestSeconds;
}

void Keeper::flush(const Pupil& pupil) {
  if (saving_.under_way()) finish_save();
  if (!changed_ || loading()) return;
  start_save(pupil);
  finish_save();
}

void Keeper::start_save(const Pupil& pupil) {
  changed_ = false;
  saving_.start([course = course_, path = std::filesystem::path(home_.path), pupil] {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(path.parent_path(), reported_by_the_write);
    write_file(path, pupil_text(*course, pupil));
  });
}

void Keeper::finish_save() {
  try {
    saving_.take();
    trouble_.clear();
  } catch (const std::exception& error) {
    trouble_ = fmt::format("This learner is not being kept: {}.", error.what());
  }
}

}  // namespace ply::learn
