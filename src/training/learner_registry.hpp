#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "storage/data_folder.hpp"
#include "training/learner_controller.hpp"

namespace ply::learn {

/// An earlier run, to compare the present one with.
struct PinnedRun {
  std::string name;
  Curve curve;
};

/// A game's learners in the window: one of each kind, kept in the data folder, and a guest for each
/// file that a spec names. A guest's file is only read.
class LearnerRegistry {
 public:
  /// Both must outlive the registry.
  LearnerRegistry(const Environment& environment, storage::DataFolder& folder);

  const Environment& environment() const { return *environment_; }
  /// `player` is a learner. A guest's controller is set up when first asked for.
  LearnerController& controller_for(const PlayerSpec& player);

  /// Call once a frame, and keep the frames coming while it is busy.
  void update(double seconds);
  bool busy() const;

  /// Replaces the learner of the file's kind.
  void open(const std::string& path);
  /// The kind that `open` has just replaced, or null.
  const LearnerKind* take_opened() { return std::exchange(opened_, nullptr); }

  const std::optional<PinnedRun>& pinned() const { return pinned_; }
  void pin(std::optional<PinnedRun> run) { pinned_ = std::move(run); }

 private:
  void collect_opened();

  const Environment* environment_;
  storage::DataFolder* folder_;
  /// By kind or, for a guest, by player and file.
  std::map<std::pair<std::string, std::string>, LearnerController> controllers_;
  std::optional<PinnedRun> pinned_;

  std::future<LearnerSnapshot> opening_;
  std::optional<LearnerSnapshot> arrived_;  // waiting for its controller to be ready
  const LearnerKind* opened_ = nullptr;
};

}  // namespace ply::learn
