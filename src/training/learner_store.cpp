#include "training/learner_store.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "training/learner_file.hpp"

namespace ply::learn {
namespace {

LearnerSnapshot load_of_kind(const Environment& environment, const LearnerKind& kind,
                             const std::filesystem::path& path) {
  PlayerSpec spec = environment.spec_of(kind);
  spec.settings.set_text(kFileKey, path.string());
  return snapshot_of(environment, spec);
}

}  // namespace

LearnerStore::LearnerStore(const Environment& environment, const PlayerSpec& player,
                           storage::DataFolder& folder)
    : environment_(&environment), folder_(&folder) {
  const LearnerKind& kind = kind_of(player);
  if (const std::string& guest_file = player.settings.text(kFileKey); !guest_file.empty()) {
    PlayerSpec guest(*player.type);
    guest.settings.set_text(kFileKey, guest_file);
    loading_ = folder.writer().add([&environment, guest]() -> Loaded {
      try {
        return {snapshot_of(environment, guest)};
      } catch (const std::exception& error) {
        return {.problem = fmt::format("Starting afresh: {}. That file is left untouched, so use "
                                       "Save to keep what is learned now.",
                                       error.what())};
      }
    });
  } else if (!folder.path().empty()) {
    const std::string name =
        fmt::format("{}-{}{}", environment.game().id, kind.id, kLearnerExtension);
    file_ = std::make_shared<KeptFile>(std::filesystem::path(folder.path()) / name, kMaxLearnerMb);
    loading_ = folder.writer().add([&environment, &kind, file = file_] {
      return file->load<LearnerSnapshot>(
          [&](const std::filesystem::path& path) { return load_of_kind(environment, kind, path); });
    });
  }
}

std::optional<LearnerStore::Loaded> LearnerStore::take_loaded() {
  return is_ready(loading_) ? std::optional(loading_.get()) : std::nullopt;
}

void LearnerStore::update(const LearnerSnapshot& snapshot, double seconds) {
  rest_left_ -= seconds;
  if (rest_left_ <= 0) save(snapshot);
}

void LearnerStore::save(const LearnerSnapshot& snapshot) {
  if (loading() || !std::exchange(changed_, false)) return;
  rest_left_ = 1;
  const auto write = [environment = environment_, file = file_, snapshot] {
    file->replace(learner_text(*environment, snapshot));
  };
  folder_->write({write, file_->path().string()});
}

void LearnerStore::set_aside(const LearnerSnapshot& snapshot) {
  if (!file_) return;
  folder_->write({[environment = environment_, file = file_, snapshot] {
    file->add(learner_text(*environment, snapshot));
  }});
}

}  // namespace ply::learn
