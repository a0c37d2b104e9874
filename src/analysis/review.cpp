#include "analysis/review.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "analysis/exchange.hpp"
#include "analysis/turning_point.hpp"

namespace ply::analysis {
namespace {

std::optional<Opening> opening_of(const GameModule& game, std::span<const Position> positions) {
  const auto name = game.analysis_config->opening;
  std::optional<Opening> latest;
  for (const Position& position : positions) {
    if (const auto opening = name ? name(position) : std::nullopt) latest = opening;
  }
  return latest;
}

/// Far ahead, the chances hardly move, and yet nobody should give a piece away.
Mark mark_for_material(const GameModule& game, const Position& position, const MoveReview& move) {
  constexpr int kPiece = 300;
  constexpr int kRook = 500;
  const Score& best = *move.best.score;
  const Score& played = *move.played.score;
  if (played.proven() || winning_chances(game, best) < 0) return Mark::Best;
  const auto gain_of = [&](const MoveValue& value) {
    return exchange_in(*game.analysis_config, position, value.line).value_or(Exchange{}).gain;
  };
  const int given = std::min(best.proven() ? 0 : gain_of(move.best), 0) - gain_of(move.played);
  const int fall = best.proven() ? given : *best.value - *played.value;
  if (given < kPiece || 6 * fall < given) return Mark::Best;
  return given > kRook ? Mark::Mistake : Mark::Inaccuracy;
}

std::optional<MoveReview> review_move(const GameModule& game, const Position& position, Move move,
                                      const PositionValue& before, const PositionValue& after) {
  if (!before.score || !after.score) return std::nullopt;
  MoveReview review{
      position.side_to_move(), {after.score->backed_up(), {move}}, {before.score, before.line}};
  review.played.line.insert(review.played.line.end(), after.line.begin(), after.line.end());
  if (move == review.best.move() || rank_of(*review.played.score) >= rank_of(*before.score)) {
    review.best = review.played;
  }
  review.mark = mark_for(game, *review.best.score, *review.played.score);
  review.only_move = before.only_move && review.mark == Mark::Best;
  if (review.mark == Mark::Best) {
    review.explanation = explain_better(game, position, review.played);
    return review;
  }
  review.mark = std::max(review.mark, mark_for_material(game, position, review));
  review.explanation = review.is_fault() ? explain_fault(game, position, review.played, review.best)
                                         : explain_better(game, position, review.played);
  review.better = explain_better(game, position, review.best);
  return review;
}

std::optional<double> accuracy_for(const GameModule& game, const Review& review, Side side) {
  std::vector<double> losses;
  for (const auto& move : review.moves) {
    if (move && move->side == side) {
      losses.push_back(chances_lost(game, *move->best.score, *move->played.score));
    }
  }
  return losses.empty() ? std::nullopt : std::optional(accuracy_of(losses));
}

/// The searches of one review.
class GameValuer {
 public:
  using Effort = Valuer::Effort;

  GameValuer(Valuer& valuer, const GameTree& record)
      : valuer_(valuer),
        game_(valuer.game()),
        moves_(record.main_line()),
        positions_(positions_of(record)),
        values_(positions_.size()),
        efforts_(positions_.size(), valuer.has_efforts() ? Effort::Quick : Effort::Deep) {}

  /// None after a stop.
  std::optional<std::vector<PositionValue>> run(Review& so_far,
                                                const std::function<void(const Review&)>& report) {
    so_far.moves.resize(moves_.size());
    so_far.opening = opening_of(game_, positions_);
    if (!moves_.empty()) value_end();
    for (std::size_t ply = moves_.size(); ply-- > 0;) {
      values_[ply] = valuer_.value(positions_[ply], Effort::Quick);
      if (looks_bad(ply)) look_again(ply, Effort::Usual);
      values_[ply].only_move = is_only_move(ply);
      if (valuer_.stopped()) return std::nullopt;
      if (!report) continue;
      so_far.moves[ply] =
          review_move(game_, positions_[ply], moves_[ply], values_[ply], values_[ply + 1]);
      report(so_far);
    }
    settle_doubts();
    if (valuer_.stopped()) return std::nullopt;
    return std::move(values_);
  }

 private:
  /// Before the end, a record may play on past a draw by rule.
  void value_end() {
    const Position& end = positions_.back();
    if (const auto outcome = end.outcome()) {
      values_.back() = {Score::of(*outcome, end.side_to_move())};
      efforts_.back() = Effort::Deep;
    } else {
      values_.back() = valuer_.value(end, Effort::Quick);
    }
  }

  bool looks_bad(std::size_t ply) const {
    const auto& before = values_[ply].score;
    const auto& after = values_[ply + 1].score;
    if (!before || !after) return true;
    const Score played = after->backed_up();
    return chances_lost(game_, *before, played) >= 0.8 * kInaccuracyLoss ||
           mark_for(game_, *before, played) >= Mark::Inaccuracy;
  }

  /// At the positions after a move and before it.
  void look_again(std::size_t ply, Effort effort) {
    for (const std::size_t at : {ply + 1, ply}) {
      if (efforts_[at] >= effort) continue;
      efforts_[at] = effort;
      const bool only_move = values_[at].only_move;
      values_[at] = valuer_.value(positions_[at], effort);
      values_[at].only_move = only_move && values_[at].line.front() == moves_[at];
    }
  }

  /// How far a move's loss lies from the middle of a mistake, where a small error changes its mark.
  double certainty(std::size_t ply) const {
    const auto& before = values_[ply].score;
    const auto& after = values_[ply + 1].score;
    if (!before || !after || values_[ply].line.front() == moves_[ply]) return 1;
    return std::abs(chances_lost(game_, *before, after->backed_up()) -
                    (kMistakeLoss + kBlunderLoss) / 2);
  }

  /// Spends what the quick looks have saved on the marks that are most in doubt.
  void settle_doubts() {
    constexpr double kCertain = 0.17;
    constexpr double kShareToSpend = 0.75;
    std::vector<std::size_t> open(moves_.size());
    std::iota(open.begin(), open.end(), std::size_t{0});
    while (!open.empty() && !valuer_.stopped() && valuer_.has_efforts() &&
           valuer_.spent() - spent_before_ < kShareToSpend * static_cast<double>(moves_.size())) {
      const auto ply = std::ranges::min_element(open, {}, [&](auto at) { return certainty(at); });
      if (certainty(*ply) > kCertain) return;
      look_again(*ply, Effort::Deep);
      open.erase(ply);
    }
  }

  bool is_only_move(std::size_t ply) {
    const PositionValue& value = values_[ply];
    if (!value.score || value.line.front() != moves_[ply]) return false;
    if (winning_chances(game_, *value.score) < kHopeless) return false;
    if (valuer_.is_obvious(positions_[ply], moves_[ply])) return false;
    const auto clear = valuer_.clear_best(positions_[ply], kBlunderLoss, Effort::Quick);
    return clear && clear->line.front() == moves_[ply];
  }

  Valuer& valuer_;
  const GameModule& game_;
  std::vector<Move> moves_;
  std::vector<Position> positions_;
  std::vector<PositionValue> values_;
  std::vector<Effort> efforts_;
  double spent_before_ = valuer_.spent();
};

}  // namespace

double Review::progress() const {
  if (moves.empty()) return 1;
  const auto done = std::ranges::count_if(moves, [](const auto& move) { return move.has_value(); });
  return static_cast<double>(done) / static_cast<double>(moves.size());
}

std::optional<Mark> Review::mark_of(std::size_t ply) const {
  const std::optional<MoveReview>& move = moves[ply];
  return move ? std::optional(move->mark) : std::nullopt;
}

int Review::count(Side side, Mark mark) const {
  return static_cast<int>(std::ranges::count_if(
      moves, [&](const auto& move) { return move && move->side == side && move->mark == mark; }));
}

std::vector<Theme> Review::missed_by(Side side) const {
  std::vector<Theme> missed;
  for (const auto& move : moves) {
    if (!move || move->side != side || move->mark < Mark::Mistake) continue;
    const std::vector<Theme>& themes = move->explanation.themes;
    if (!themes.empty()) missed.push_back(main_theme(themes));
  }
  return missed;
}

std::vector<Position> positions_of(const GameTree& record) {
  std::vector<Position> positions{record.start()};
  for (const Move move : record.main_line()) positions.push_back(positions.back().after(move));
  return positions;
}

Review review_from(const GameModule& game, const GameTree& record,
                   std::vector<PositionValue> values) {
  const std::vector<Move> moves = record.main_line();
  const std::vector<Position> positions = positions_of(record);
  Review review{.finished = true, .opening = opening_of(game, positions)};
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    review.moves.push_back(
        review_move(game, positions[ply], moves[ply], values[ply], values[ply + 1]));
  }
  review.values = std::move(values);
  for (const Side side : kSides) review.accuracy[side] = accuracy_for(game, review, side);
  add_turning_point(game, positions, review);
  return review;
}

Review review(Valuer& valuer, const GameTree& record,
              const std::function<void(const Review&)>& on_progress) {
  Review so_far;
  auto values = GameValuer(valuer, record).run(so_far, on_progress);
  return values ? review_from(valuer.game(), record, std::move(*values)) : so_far;
}

}  // namespace ply::analysis
