#include "training/learner_registry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "training/learner_file.hpp"

namespace ply::learn {

LearnerRegistry::LearnerRegistry(const Environment& environment, storage::DataFolder& folder)
    : environment_(&environment), folder_(&folder) {
  for (const LearnerKind* kind : learner_kinds()) controller_for(environment.spec_of(*kind));
}

LearnerController& LearnerRegistry::controller_for(const PlayerSpec& player) {
  const std::string& file = player.settings.text(kFileKey);
  const std::string& name = file.empty() ? kind_of(player).id : player.type->name;
  return controllers_.try_emplace({name, file}, *environment_, player, *folder_).first->second;
}

void LearnerRegistry::update(double seconds) {
  for (auto& [key, controller] : controllers_) controller.update(seconds);
  collect_opened();
}

bool LearnerRegistry::busy() const {
  return opening_.valid() || arrived_ ||
         std::ranges::any_of(controllers_, [](const auto& entry) { return entry.second.busy(); });
}

void LearnerRegistry::open(const std::string& path) {
  if (opening_.valid()) {
    folder_->writer().notices().post("Another file is still being opened.");
    return;
  }
  opening_ = folder_->writer().add(
      [environment = environment_, path] { return load_learner(*environment, path); });
}

void LearnerRegistry::collect_opened() {
  try {
    if (is_ready(opening_)) arrived_ = opening_.get();
  } catch (const std::exception& error) {
    folder_->writer().notices().post(fmt::format("Nothing was changed: {}.", error.what()));
  }
  if (!arrived_) return;
  LearnerController& controller = controller_for(arrived_->spec);
  if (!controller.ready()) return;
  opened_ = &arrived_->kind();
  folder_->writer().notices().post(fmt::format("Opened a {} that has played {} games.",
                                               opened_->label, with_commas(arrived_->games)));
  controller.replace(*std::exchange(arrived_, std::nullopt));
}

}  // namespace ply::learn
