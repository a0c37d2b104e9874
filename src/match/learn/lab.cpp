#include "match/learn/lab.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "match/learn/pupil_file.hpp"

namespace ply::learn {

Lab::Lab(const Course& course, std::string folder, bool saving)
    : course_(&course), folder_(std::move(folder)), saving_(saving) {
  for (const PlayerType* type : course.learner_types()) desk_for(PlayerSpec(*type));
}

Desk& Lab::desk_for(const PlayerSpec& player) {
  const std::string& file = player.settings.text(kFileKey);
  Home home{file};
  if (file.empty() && !folder_.empty()) {
    home = {fmt::format("{}{}{}-{}{}", folder_, folder_.ends_with('/') ? "" : "/",
                        course_->game().id, player.type->name, kPupilExtension),
            true, saving_};
  }
  return desks_.try_emplace({player.type, file}, *course_, *player.type, home).first->second;
}

void Lab::update(double seconds) {
  for (auto& [key, desk] : desks_) desk.update(seconds);
  collect_opened();
  if (!writes_.empty() && writes_.front().finished()) {
    notice_ = writes_.front().take();
    writes_.pop_front();
  }
}

bool Lab::busy() const {
  return opening_.under_way() || arrived_ || !writes_.empty() ||
         std::ranges::any_of(desks_, [](const auto& entry) { return entry.second.busy(); });
}

void Lab::open(const std::string& path) {
  if (opening_.under_way()) {
    notice_ = "Another file is still being opened.";
    return;
  }
  opening_.start([course = course_, path] { return load_pupil(*course, path); });
}

void Lab::collect_opened() {
  try {
    if (opening_.finished()) arrived_ = opening_.take();
  } catch (const std::exception& error) {
    notice_ = fmt::format("Nothing was changed: {}.", error.what());
  }
  if (!arrived_) return;
  Desk& desk = desk_for(arrived_->spec);
  if (!desk.ready()) return;
  opened_ = arrived_->spec.type;
  notice_ = fmt::format("Opened a {} that has played {} games.", opened_->label,
                        with_commas(arrived_->games));
  desk.replace(*std::exchange(arrived_, std::nullopt));
}

void Lab::save(const Pupil& pupil, const std::string& path) {
  write(path, [course = course_, pupil] { return pupil_text(*course, pupil); });
}

void Lab::export_curve(const Curve& curve, const std::string& path) {
  write(path, [curve] { return curve_csv(curve); });
}

void Lab::write(const std::string& path, std::function<std::string()> contents) {
  writes_.emplace_back().start([path, contents = std::move(contents)] {
    try {
      write_file(path, contents());
      return fmt::format("Saved {}.", in_quotes(path));
    } catch (const std::exception& error) {
      return fmt::format("Not saved: {}.", error.what());
    }
  });
}

}  // namespace ply::learn
