#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <span>
#include <string>
#include <vector>

#include "storage/data_folder.hpp"
#include "training/zero/run.hpp"

namespace ply::zero {

/// A run as it was, in a file that never changes.
struct Snapshot {
  std::int64_t games = 0;
  std::int64_t seconds = 0;
  std::string path;

  /// "Untrained", "After 5 s", "After 2 min 10 s"
  std::string label() const;
};

/// "5 s", "2 min 10 s", "1 h 5 min"
std::string time_text(std::int64_t seconds);

/// The snapshots of one run at a time, which are written and listed in the background. They lie in
/// the data folder or, if nothing is to be saved there, in a temporary one.
class Snapshots {
 public:
  /// `folder` must outlive it.
  explicit Snapshots(storage::DataFolder& folder);
  ~Snapshots();
  Snapshots(const Snapshots&) = delete;
  Snapshots& operator=(const Snapshots&) = delete;

  /// Turns to those of `run`.
  void follow(const Run& run);
  /// `run` is the one followed.
  void keep(const Run& run);
  /// Call once a frame.
  void update();

  bool busy() const { return listing_.valid(); }
  /// By rising games.
  std::span<const Snapshot> all() const { return all_; }
  /// Why the last could not be kept. Empty when all is well.
  const std::string& problem() const { return problem_; }

 private:
  storage::FileWriter* writer_;
  std::filesystem::path path_;
  bool temporary_;
  std::vector<Snapshot> all_;
  std::future<std::vector<Snapshot>> listing_;
  std::string problem_;
};

}  // namespace ply::zero
