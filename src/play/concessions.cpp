#include "play/concessions.hpp"

#include <algorithm>
#include <vector>

#include "play/levels.hpp"

namespace ply {
namespace {

/// One score can be a slip of a shallow search.
constexpr std::size_t kScoresInARow = 3;

/// The newest first, back to a move that has none.
std::vector<Score> recent_scores(const GameCursor& cursor, Side side,
                                 const std::optional<Score>& latest) {
  std::vector<Score> scores;
  if (cursor.position().side_to_move() == side) {
    if (!latest) return scores;
    scores.push_back(*latest);
  }
  for (std::size_t ply = cursor.ply(); ply > 0 && scores.size() < kScoresInARow; --ply) {
    if (cursor.position_at(ply - 1).side_to_move() != side) continue;
    const std::optional<Score>& score = cursor.notes_at(ply).score;
    if (!score) break;
    scores.push_back(*score);
  }
  return scores;
}

bool is_at_most(const Score& score, int points) {
  if (score.kind == Score::Kind::Win || score.kind == Score::Kind::Loss) {
    return score.kind == Score::Kind::Loss;
  }
  return score.value.value_or(0) <= points;
}

bool stays_at_most(const std::vector<Score>& scores, int points) {
  return scores.size() == kScoresInARow &&
         std::ranges::all_of(scores, [&](const Score& score) { return is_at_most(score, points); });
}

}  // namespace

bool resigns(const GameModule& game, const Referee& referee, const PlayerSpec& player,
             const std::optional<Score>& latest) {
  constexpr int kLowestRatingThatResigns = 1000;
  constexpr int kPliesOfAShortWin = 4;
  constexpr double kSecondsThatLeaveHope = 30;
  const GameCursor& cursor = referee.cursor();
  const Side side = cursor.position().side_to_move();
  if (!game.ends_by_agreement || !latest || cursor.finished()) return false;
  if (rating_of(player).value_or(0) < kLowestRatingThatResigns) return false;
  // The winner gets to play the last moves.
  if (latest->kind == Score::Kind::Loss && latest->value && *latest->value <= kPliesOfAShortWin) {
    return false;
  }
  const auto clock = referee.clock();
  if (clock && clock->seconds_left(opponent(side)) < kSecondsThatLeaveHope) return false;
  return stays_at_most(recent_scores(cursor, side, latest), -3 * game.score_scale);
}

bool accepts_draw(const GameModule& game, const GameCursor& cursor, Side side,
                  const std::optional<Score>& latest) {
  constexpr int kPliesOfALongGame = 60;
  const std::vector<Score> scores = recent_scores(cursor, side, latest);
  if (scores.empty()) return false;
  if (scores.front().kind == Score::Kind::Draw ||
      is_at_most(scores.front(), -game.score_scale / 2)) {
    return true;
  }
  return cursor.position().ply() >= kPliesOfALongGame &&
         stays_at_most(scores, game.score_scale / 10);
}

}  // namespace ply
