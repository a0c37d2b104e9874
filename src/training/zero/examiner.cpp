#include "training/zero/examiner.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "arena/game_runner.hpp"
#include "play/levels.hpp"

namespace ply::zero {
namespace {

Position after_random_moves(const GameModule& game, int plies, std::uint64_t seed) {
  Position position = game.start_position();
  for (const Move move : random_opening(game, plies, seed)) position = position.after(move);
  return position;
}

/// 1 for a win, 0 for a draw and -1 for a loss.
int sign_of(const Score& score) {
  if (score.kind == Score::Kind::Win) return 1;
  return score.kind == Score::Kind::Loss ? -1 : 0;
}

}  // namespace

Examiner::Examiner(const GameModule& game)
    : game_(&game), settings_(game.parse_player("zero:timeout_ms=none,tree_mb=1").settings) {}

std::optional<Exam> Examiner::examine(const Network& network, std::int64_t games,
                                      const std::stop_token& stop) {
  if (questions_.size() < kQuestions) set_questions(stop);
  const Exam exam{games, rate(network, stop), share_right(network, 1, stop),
                  share_right(network, kUsualSimulations, stop)};
  return stop.stop_requested() ? std::nullopt : std::optional(exam);
}

void Examiner::set_questions(const std::stop_token& stop) {
  // Proving them takes seconds, and every start of training makes a new examiner.
  static std::mutex mutex;
  static std::map<const GameModule*, std::vector<Question>> proven;
  std::unique_lock lock(mutex);
  questions_ = proven[game_];
  if (!questions_.empty()) return;
  lock.unlock();
  prove_questions(stop);
  lock.lock();
  if (questions_.size() == kQuestions) proven[game_] = questions_;
}

void Examiner::prove_questions(const std::stop_token& stop) {
  const ExamPlan& plan = game_->zero_config->exam;
  const PlayerSpec judge = game_->parse_player(plan.judge);
  PlayerInstance instance;
  for (std::size_t tried = 0; questions_.size() < kQuestions && !stop.stop_requested(); ++tried) {
    const int plies = plan.plies[questions_.size() % plan.plies.size()];
    Question question{after_random_moves(*game_, plies, tried), {}};
    const std::vector<Move> moves = question.position.legal_moves();
    const auto ends = [&](Move move) {
      return question.position.after(move).outcome().has_value();
    };
    if (std::ranges::any_of(moves, ends)) continue;
    int best = -1;
    for (const Move move : moves) {
      const Decision reply = instance.decide(question.position.after(move), judge, {.stop = stop});
      const int result = -sign_of(reply.report.score.value_or(Score{}));
      if (result > best) question.right.clear();
      best = std::max(best, result);
      if (result == best) question.right.push_back(move);
    }
    if (question.right.size() < moves.size() && !stop.stop_requested()) {
      questions_.push_back(std::move(question));
    }
  }
}

double Examiner::share_right(const Network& network, std::int64_t simulations,
                             const std::stop_token& stop) const {
  Settings settings = settings_;
  settings.set("nodes", simulations);
  const auto right = std::ranges::count_if(questions_, [&](const Question& question) {
    const Move move = decide(*game_, network, question.position, settings, {.stop = stop}).move;
    return std::ranges::find(question.right, move) != question.right.end();
  });
  return static_cast<double>(right) / static_cast<double>(questions_.size());
}

/// Walks up or down to the two levels between which its score passes a half.
double Examiner::rate(const Network& network, const std::stop_token& stop) {
  double score = score_against(level_, network, stop);
  const int way = score >= 0.5 ? 1 : -1;
  for (; level_ + way >= 1 && level_ + way <= game_->zero_config->exam.levels; level_ += way) {
    const double next = score_against(level_ + way, network, stop);
    if ((next >= 0.5) != (score >= 0.5)) {
      const double level = level_ + way * (score - 0.5) / (score - next);
      level_ = static_cast<int>(level);
      return level;
    }
    score = next;
  }
  return way > 0 ? level_ : 2 * score;
}

double Examiner::score_against(int level, const Network& network, const std::stop_token& stop) {
  const PlayerSpec opponent = level_player(*game_, level).resolved();
  PlayerInstance instance;
  double points = 0;
  for (int number = 0; number < kGamesPerLevel && !stop.stop_requested(); ++number) {
    const Side own = kSides[number % 2];
    Position position = after_random_moves(*game_, game_->opening_plies, number / 2);
    Rng seeds(number);
    while (!position.outcome()) {
      const SearchControl control{.seed = seeds.next(), .stop = stop};
      position = position.after(position.side_to_move() == own
                                    ? decide(*game_, network, position, settings_, control).move
                                    : instance.decide(position, opponent, control).move);
    }
    const auto winner = position.outcome().value().winner;
    points += winner ? static_cast<double>(winner == own) : 0.5;
  }
  return points / kGamesPerLevel;
}

}  // namespace ply::zero
