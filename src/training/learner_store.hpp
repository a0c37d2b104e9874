#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>

#include "storage/data_folder.hpp"
#include "training/kept_file.hpp"
#include "training/learner_snapshot.hpp"

namespace ply::learn {

/// Reads one of the window's learners and writes its changes back, both in the background. A
/// learner that is reset or replaced is kept in a numbered file beside its own.
class LearnerStore {
 public:
  using Loaded = KeptFile::Loaded<LearnerSnapshot>;

  /// If `player` names a file, it only reads that. Otherwise the learner is kept in `folder`.
  LearnerStore(const Environment& environment, const PlayerSpec& player,
               storage::DataFolder& folder);

  bool loading() const { return loading_.valid(); }
  /// Returns what was read, once.
  std::optional<Loaded> take_loaded();

  void note_change() { changed_ = file_ != nullptr; }
  bool busy() const { return loading() || changed_; }
  /// Call once a frame. It saves at most once a second, since training changes a learner often.
  void update(const LearnerSnapshot& snapshot, double seconds);
  /// Saves any change without that wait.
  void save(const LearnerSnapshot& snapshot);
  void set_aside(const LearnerSnapshot& snapshot);

 private:
  const Environment* environment_;
  storage::DataFolder* folder_;
  std::shared_ptr<KeptFile> file_;  // null unless the learner is kept
  std::future<Loaded> loading_;
  bool changed_ = false;
  double rest_left_ = 0;
};

}  // namespace ply::learn
