#pragma once

#include <memory>
#include <optional>

#include "core/latest_job.hpp"
#include "training/audit.hpp"
#include "training/learner_store.hpp"
#include "training/training.hpp"

namespace ply::learn {

/// Trains, examines, audits and saves one of the window's learners, all in the background. Only the
/// destructor ever waits.
class LearnerController {
 public:
  struct Progress {
    std::int64_t done = 0;
    int games = 0;
  };
  /// Identifies one call of teach(), so that it can be taken back.
  enum class UpdateId : std::uint64_t {};

  /// `player` gives the kind, and a guest's file.
  LearnerController(const Environment& environment, const PlayerSpec& player,
                    storage::DataFolder& folder);
  ~LearnerController();

  /// Call once a frame, and keep the frames coming while it is busy.
  void update(double seconds);
  bool busy() const;
  /// False until its file has been read. Change nothing before then.
  bool ready() const { return !store_.loading(); }

  const LearnerSnapshot& snapshot() const { return snapshot_; }
  /// The latest audit, which is redone in the background after each change.
  const std::optional<Audit>& audit() const { return audit_; }
  /// What is wrong with its file or stopped its training. Empty when all is well.
  std::string problem() const;

  /// Applies to a training under way too.
  void retune(const Settings& settings);

  /// Does nothing while a training is under way.
  void train(Training training);
  void stop() { training_.stop(); }
  std::optional<Progress> progress() const;

  /// Learns from one game, unless a training is under way.
  std::optional<UpdateId> teach(const Episode& game);
  /// Whether the learner has neither learned more nor been replaced since.
  bool is_latest(UpdateId id) const { return before_update_ && id == UpdateId{updates_}; }
  /// Undoes the update and returns true, if it is the latest.
  bool take_back(UpdateId id);

  /// reset() and replace() end any training and set the learner aside, also for later runs.
  void reset();
  void replace(LearnerSnapshot snapshot);
  /// The learner that was set aside last, which restore() puts in place of the present one.
  const std::optional<LearnerSnapshot>& earlier() const { return set_aside_; }
  void restore();

 private:
  struct Assessment {
    std::uint64_t revision = 0;
    PerEnding<int> exam;
    Audit audit;
  };

  void collect_training();
  void assess();
  void adopt(LearnerSnapshot snapshot);
  void note_change();

  const Environment* environment_;
  LearnerSnapshot snapshot_;
  std::uint64_t revision_ = 1;  // counts the changes to the learner
  LearnerStore store_;
  std::string file_problem_;

  std::optional<LearnerSnapshot> set_aside_;
  std::optional<LearnerSnapshot> before_update_;
  std::uint64_t updates_ = 0;

  std::optional<Audit> audit_;
  std::uint64_t assessed_ = 0;
  LatestJob<Assessment> assessment_;

  std::int64_t games_before_ = 0;
  int games_wanted_ = 0;
  std::shared_ptr<Mailbox<Settings>> retuned_ = std::make_shared<Mailbox<Settings>>();
  LatestJob<LearnerSnapshot> training_;
};

}  // namespace ply::learn
