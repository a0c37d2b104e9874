#include "training/zero/training.hpp"

#include <deque>

#include "ai/limits.hpp"
#include "training/curve.hpp"
#include "training/zero/examiner.hpp"

namespace ply::zero {
namespace {

/// The exams that have been asked for and not yet entered in a run.
class ExamQueue {
 public:
  ExamQueue(const Run& run, const std::stop_token& stop)
      : examiner_(*run.game), on_stop_(stop, [this] { closing_.request_stop(); }) {
    if (!run.exams.empty()) last_ = run.exams.back().games;
  }
  ~ExamQueue() { closing_.request_stop(); }
  ExamQueue(const ExamQueue&) = delete;
  ExamQueue& operator=(const ExamQueue&) = delete;

  void ask_if_due(const Run& run) {
    if (!last_ || stage_of(run.games) > stage_of(*last_)) ask(run);
  }

  void ask(const Run& run) {
    if (std::exchange(last_, run.games) == run.games) return;
    waiting_.push_back(thread_.add([this, network = run.network, games = run.games] {
      return examiner_.examine(*network, games, closing_.get_token());
    }));
  }

  void collect(Run& run, bool wait) {
    for (; !waiting_.empty() && (wait || is_ready(waiting_.front())); waiting_.pop_front()) {
      const std::optional<Exam> exam = waiting_.front().get();
      if (!exam) continue;
      // However often a run is resumed, each doubling keeps at most its first exam and its last.
      const std::size_t held = run.exams.size();
      if (held >= 2 && stage_of(run.exams[held - 2].games) == stage_of(exam->games)) {
        run.exams.pop_back();
      }
      run.exams.push_back(*exam);
    }
  }

 private:
  static int stage_of(std::int64_t games) {
    constexpr std::uint64_t kFirstStageGames = 250;
    return static_cast<int>(std::bit_width(games / kFirstStageGames));
  }

  Examiner examiner_;
  std::optional<std::int64_t> last_;  // the games at the latest exam
  std::deque<std::future<std::optional<Exam>>> waiting_;
  std::stop_source closing_;
  std::stop_callback<std::function<void()>> on_stop_;
  JobQueue thread_;  // last, so that its jobs end before the rest is destroyed
};

/// Ten points stay for each power of ten of games, and the latest.
void note_loss(std::vector<LossPoint>& losses, const LossPoint& point) {
  const std::size_t held = losses.size();
  if (held >= 2 && losses.back().games < learn::checkpoint_from(losses[held - 2].games + 1)) {
    losses.pop_back();
  }
  losses.push_back(point);
}

}  // namespace

Run train(Run run, const Training& training, const std::function<void(Run&)>& on_progress,
          const std::stop_token& stop) {
  const Stopwatch clock;
  const double seconds_before = run.seconds;
  const std::int64_t games_before = run.games;
  const std::int64_t goal = std::min(games_before + training.games, kMostGames);
  Trainer trainer(*run.game->zero_config->rules, run.network, run.games, run.seed,
                  training.threads);
  ExamQueue exams(run, stop);
  const auto play_round = [&](std::int64_t most_games) {
    const Trainer::Round round = trainer.play_round(run.options(), most_games, stop);
    if (round.loss) note_loss(run.losses, {run.games, *round.loss});
    run.network = trainer.network();
    run.games += round.games;
    if (training.timed) run.seconds = seconds_before + clock.seconds();
  };

  while (run.games < goal && clock.seconds() < training.seconds && !stop.stop_requested()) {
    exams.ask_if_due(run);
    play_round(goal - run.games);
    exams.collect(run, false);
    if (on_progress) on_progress(run);
  }
  if (run.games > games_before) play_round(0);
  exams.ask(run);
  exams.collect(run, true);
  return run;
}

}  // namespace ply::zero
