#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "ai/limits.hpp"
#include "core/latest_job.hpp"
#include "training/kept_file.hpp"
#include "training/zero/snapshots.hpp"

namespace ply::zero {

/// Trains and saves the window's zero for one game, all in the background. Only the destructor ever
/// waits.
class Controller {
 public:
  /// `game` has a zero_config. Both must outlive the controller.
  Controller(const GameModule& game, storage::DataFolder& folder);
  ~Controller();
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;

  /// Call once a frame. Whatever it waits for wakes the window.
  void update();
  /// False until its file has been read. Use nothing else before then.
  bool ready() const { return run_.has_value(); }
  bool busy() const;

  const Run& run() const { return run_.value(); }
  std::span<const Snapshot> snapshots() const { return snapshots_.all(); }
  /// What is wrong with its files or stopped its training. Empty when all is well.
  std::string problem() const;

  /// It trains on every core until it is stopped.
  void start();
  void stop() { training_.stop(); }
  bool training() const { return training_.busy(); }
  /// Applies to a training under way too.
  void retune(const Settings& settings);

  /// These three end any training and set the run aside, also for later launches.
  void reset();
  void open(const std::string& path);
  void restore();
  /// The run that was set aside last, which restore() puts in place of the present one.
  const std::optional<Run>& earlier() const { return earlier_; }

 private:
  void adopt(Run run);
  void examine();
  void set_aside();
  void replace(Run run);
  void collect_opened();
  void save();

  const GameModule* game_;
  storage::DataFolder* folder_;
  std::shared_ptr<KeptFile> file_;  // null without a data folder
  std::future<KeptFile::Loaded<Run>> loading_;
  std::future<Run> opening_;
  std::string file_problem_;

  std::optional<Run> run_;
  std::optional<Run> earlier_;
  double saved_at_ = 0;  // in the run's seconds
  std::optional<Stopwatch> since_shrunk_;
  Snapshots snapshots_;

  std::shared_ptr<Mailbox<Settings>> retuned_ = std::make_shared<Mailbox<Settings>>();
  LatestJob<Run> training_;
  LatestJob<std::vector<Exam>> examining_;
};

}  // namespace ply::zero
