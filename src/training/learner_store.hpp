#pragma once

#include <optional>
#include <string>

#include "storage/file_writer.hpp"
#include "storage/stored_file.hpp"
#include "training/learner_snapshot.hpp"

namespace ply::learn {

/// Where a learner in the window comes from.
struct LearnerLocation {
  std::string path;   // empty for none
  bool own = false;   // it is in the data folder, where it need not exist yet
  bool kept = false;  // it is to be kept up to date
};

/// Reads a learner from its file and writes its changes back, both in the background.
/// It follows the data folder's policy, and so never writes over a file that it cannot read.
class LearnerStore {
 public:
  LearnerStore(const Environment& environment, const PlayerType& type, LearnerLocation location,
               storage::FileWriter& writer);

  bool loading() const { return loading_.valid(); }
  /// Returns the learner once, when its file has been read.
  std::optional<LearnerSnapshot> take_loaded();

  void note_change() { changed_ = location_.kept; }
  /// Starts a save when one is due.
  void update(const LearnerSnapshot& snapshot, double seconds);
  /// Waits until every change is on the disk.
  void flush(const LearnerSnapshot& snapshot);
  bool busy() const { return loading() || (changed_ && !failing_) || saving_.valid(); }

  /// Why the learner was not read or is not being kept. Empty when all is well.
  const std::string& problem() const { return problem_; }

 private:
  struct Loaded {
    LearnerSnapshot snapshot;
    storage::Stored stored;
  };

  void start_save(const LearnerSnapshot& snapshot);
  void finish_save();

  const Environment* environment_;
  const PlayerType* type_;
  LearnerLocation location_;
  storage::FileWriter* writer_;
  std::future<Loaded> loading_;
  std::future<storage::Stored> saving_;
  std::optional<std::string> known_;  // the file, as last read or written here
  bool changed_ = false;
  bool failing_ = false;
  double rest_left_ = 0;
  std::string problem_;
};

}  // namespace ply::learn
