#pragma once

#include <memory>
#include <optional>

#include "match/learn/audit.hpp"
#include "match/learn/keeper.hpp"
#include "match/learn/training.hpp"
#include "match/worker.hpp"

namespace ply::learn {

/// One learner's life in the window. It is trained, examined, audited and saved in the background,
/// and only the destructor ever waits.
class Desk {
 public:
  struct Progress {
    std::int64_t done = 0;
    int games = 0;
  };
  /// Names one lesson, so that it can be taken back.
  enum class Ticket : std::uint64_t {};

  Desk(const Course& course, const PlayerType& type, Home home);
  ~Desk();

  /// Call once a frame, and keep the frames coming while it is busy.
  void update(double seconds);
  bool busy() const;
  /// False until its file has been read. Change nothing before then.
  bool ready() const { return !keeper_.loading(); }

  const Pupil& pupil() const { return pupil_; }
  /// The latest; it follows each change within moments.
  const std::optional<Audit>& audit() const { return audit_; }
  /// What is wrong with its file or stopped its training. Empty when all is well.
  const std::string& trouble() const { return failure_.empty() ? keeper_.trouble() : failure_; }

  /// Applies to a training under way too.
  void retune(const Settings& settings);

  /// Does nothing while a training is under way.
  void train(Training training);
  void stop() { trainer_.stop(); }
  std::optional<Progress> progress() const;

  /// Learns from one game, unless a training is under way.
  std::optional<Ticket> teach(const Episode& game);
  /// Whether the learner has neither learned more nor been replaced since.
  bool is_latest(Ticket lesson) const { return before_lesson_ && lesson == Ticket{lessons_}; }
  /// False unless it is the latest.
  bool take_back(Ticket lesson);

  /// These end any training, and set the learner aside until the next one learns something.
  void reset();
  void replace(Pupil pupil);
  bool can_restore() const { return set_aside_.has_value(); }
  void restore();

 private:
  struct Run;
  struct Assessment {
    std::uint64_t revision = 0;
    PerEnding<int> exam;
    Audit audit;
  };

  void collect_training();
  void assess();
  void adopt(Pupil pupil);
  void note_change();

  const Course* course_;
  Pupil pupil_;
  std::uint64_t revision_ = 1;  // counts the changes to the pupil
  Keeper keeper_;

  std::optional<Pupil> set_aside_;
  std::optional<Pupil> before_lesson_;
  std::uint64_t lessons_ = 0;

  std::optional<Audit> audit_;
  std::uint64_t assessed_ = 0;
  Errand<Assessment> assessment_;

  std::shared_ptr<Run> run_;
  std::string failure_;
  Worker trainer_;
};

}  // namespace ply::learn
