#include "analysis/puzzles.hpp"

#include <algorithm>

#include "analysis/turning_point.hpp"
#include "core/rng.hpp"

namespace ply::analysis {
namespace {

/// By how much of the winning chances the solution must beat every other move.
constexpr double kClearMargin = 0.35;
/// A win that takes more plies is beyond a person.
constexpr int kLongestWin = 9;

bool is_within_reach(const Score& score, std::span<const Move> line) {
  // A win by a margin has no length of its own, but its line runs to the end of the game.
  if (score.margin > 0) return line.size() <= kLongestWin;
  return !score.proven() || score.kind == Score::Kind::Draw ||
         score.value.value_or(kLongestWin + 1) <= kLongestWin;
}

std::optional<PositionValue> clear_move(Valuer& valuer, const Position& position) {
  using enum Valuer::Effort;
  // Most positions have none, and a quick look shows that.
  if (valuer.has_efforts() && !valuer.clear_best(position, kMistakeLoss, Quick))
    return std::nullopt;
  return valuer.clear_best(position, kClearMargin, Deep);
}

/// Goes on for as long as the idea does, and each move is the only good one.
std::vector<Move> solution_from(Valuer& valuer, Position position, PositionValue value,
                                std::size_t plies) {
  constexpr std::size_t kLongest = 5;
  std::vector<Move> solution{value.line.front()};
  while (solution.size() + 2 <= std::min(plies, kLongest) && value.line.size() >= 3) {
    const Move reply = value.line[1];
    position = position.after(value.line[0]).after(reply);
    const auto next = position.outcome() ? std::nullopt : clear_move(valuer, position);
    if (!next) break;
    value = *next;
    solution.insert(solution.end(), {reply, value.line.front()});
  }
  return solution;
}

/// `mistake` is the move that was played here, if one was.
std::optional<Puzzle> puzzle_at(Valuer& valuer, const Position& position,
                                const MoveReview* mistake) {
  const GameModule& game = valuer.game();
  if (position.outcome()) return std::nullopt;
  // A puzzle is stored without its past, so its solution must not rest on a repetition.
  const auto value = clear_move(valuer, game.position_in(position.variant(), position.text()));
  if (!value || winning_chances(game, *value->score) < kHopeless) return std::nullopt;
  if (!is_within_reach(*value->score, value->line)) return std::nullopt;
  if (mistake != nullptr && mistake->played.move() == value->line.front()) return std::nullopt;

  const Explanation idea = explain_better(game, position, {value->score, value->line});
  std::vector<Theme> themes = idea.themes;
  const bool defends = mistake != nullptr && !mistake->explanation.themes.empty() &&
                       is_within_reach(*mistake->played.score, mistake->played.line);
  if (themes.empty() && defends) themes = {theme::kDefence};
  if (themes.empty()) return std::nullopt;
  return Puzzle{position, solution_from(valuer, position, *value, idea.steps.size()), themes};
}

}  // namespace

std::vector<Puzzle> puzzles_in(Valuer& valuer, const GameTree& record, const Review& review,
                               std::optional<Side> side) {
  std::vector<Puzzle> puzzles;
  Position next = record.start();
  for (std::size_t ply = 0; const Move move : record.main_line()) {
    const Position position = std::exchange(next, next.after(move));
    const auto& reviewed = review.moves[ply++];
    if (!reviewed || reviewed->mark < Mark::Mistake ||
        side.value_or(reviewed->side) != reviewed->side) {
      continue;
    }
    auto puzzle = puzzle_at(valuer, position, &*reviewed);
    const bool punishes = !puzzle;
    if (punishes) puzzle = puzzle_at(valuer, next, nullptr);
    if (valuer.stopped()) break;
    const auto is_same = [&](const Puzzle& other) {
      return other.position.hash() == puzzle->position.hash();
    };
    if (!puzzle || std::ranges::any_of(puzzles, is_same)) continue;
    puzzle->ply = ply - 1;
    puzzle->mistake = move_phrase(valuer.game(), position, move);
    puzzle->punishes = punishes;
    if (!punishes) puzzle->lesson = reviewed->explanation.text;
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

std::vector<Puzzle> puzzles_from_self_play(Valuer& valuer, std::uint64_t seed) {
  constexpr int kMostPlies = 70;
  constexpr std::size_t kMostFromOneGame = 2;
  const GameModule& game = valuer.game();
  std::vector<Puzzle> puzzles;
  PerSide<PlayerInstance> players;
  Rng rng(seed);
  Position position = game.start_position();
  double chances = 0;  // of the side that has just moved, before it did
  while (!position.outcome() && position.ply() < kMostPlies && !valuer.stopped() &&
         puzzles.size() < kMostFromOneGame) {
    const Side side = position.side_to_move();
    const auto score = valuer.value(position, Valuer::Effort::Quick).score;
    const double now = score ? winning_chances(game, *score) : 0;
    const bool given = now + std::exchange(chances, now) >= kBlunderLoss && now > kBlunderLoss;
    if (auto puzzle = given ? puzzle_at(valuer, position, nullptr) : std::nullopt) {
      puzzle->punishes = true;
      if (!valuer.stopped()) puzzles.push_back(std::move(*puzzle));
    }
    const PlayerSpec player = game.parse_player(game.analysis_config->sparring[side]);
    position = position.after(players[side].decide(position, player, {.seed = rng.next()}).move);
  }
  return puzzles;
}

void Schedule::record(bool success, int today) {
  constexpr int kLongestInterval = 365;
  ++(success ? solved : failed);
  interval = success ? std::min(2 * interval + 1, kLongestInterval) : 0;
  due = today + std::max(interval, 1);
}

}  // namespace ply::analysis
