#include "match/learn/keeper.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "core/files.hpp"
#include "match/learn/pupil_file.hpp"

namespace ply::learn {
namespace {

saved::StoredFile own_file(const Course& course, const PlayerType& type,
                           const std::filesystem::path& path) {
  return {path.filename(), kMaxPupilMb, [&course, &type](std::string_view text) {
            const PlayerType* held = parse_pupil(course, text).spec.type;
            if (held != &type) throw InputError(fmt::format("it holds a {} learner", held->name));
          }};
}

/// Two copies' lessons cannot be added up, so what the other copy wrote moves to a file beside.
saved::Stored store_pupil(const std::filesystem::path& path, const saved::StoredFile& file,
                          const std::string& text, const std::optional<std::string>& known) {
  std::string remark;
  saved::Stored stored =
      saved::update_stored(path.parent_path(), file, [&](const std::optional<std::string>& found) {
        if (found && found != known) {
          auto other = path;
          other.replace_extension(fmt::format("other{}", kPupilExtension));
          write_file(other, *found);
          remark = fmt::format("Another running copy changed this learner too; its version is {}.",
                               other.filename().string());
        }
        return text;
      });
  if (!remark.empty()) stored.remark = std::move(remark);
  return stored;
}

}  // namespace

Keeper::Keeper(const Course& course, const PlayerType& type, Home home)
    : course_(&course), type_(&type), home_(std::move(home)) {
  if (home_.path.empty()) return;
  loading_.start([&course, &type, source = home_]() -> Loaded {
    PlayerSpec spec(type);
    if (!source.own) {
      spec.settings.set_text(kFileKey, source.path);
      return {pupil_of(course, spec)};
    }
    const std::filesystem::path path = source.path;
    const auto stored = saved::read_stored(path.parent_path(), own_file(course, type, path));
    return {stored.text ? parse_pupil(course, *stored.text) : Pupil(spec), stored};
  });
}

std::optional<Pupil> Keeper::take_loaded() {
  if (!loading_.finished()) return std::nullopt;
  try {
    Loaded loaded = loading_.take();
    known_ = std::move(loaded.stored.text);
    trouble_ = std::move(loaded.stored.remark);
    return std::move(loaded.pupil);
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
  const std::filesystem::path path = home_.path;
  saving_.start([course = course_, type = type_, path, pupil, known = known_] {
    return store_pupil(path, own_file(*course, *type, path), pupil_text(*course, pupil), known);
  });
}

void Keeper::finish_save() {
  try {
    saved::Stored stored = saving_.take();
    known_ = std::move(stored.text);
    if (std::exchange(failing_, false) || !stored.remark.empty()) trouble_ = stored.remark;
  } catch (const std::exception& error) {
    failing_ = changed_ = true;
    trouble_ = fmt::format("This learner is not being kept: {}.", error.what());
  }
}

}  // namespace ply::learn
