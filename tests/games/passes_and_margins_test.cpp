// The searches and the analysis, on a game in which a side may pass, lose on its own move, or win
// by a margin.

#include <doctest/doctest.h>

#include <set>

#include "analysis/claims.hpp"
#include "analysis/explanation.hpp"
#include "analysis/review.hpp"
#include "support/oracle.hpp"
#include "support/small_reversi.hpp"

namespace ply::test::reversi {
namespace {

using analysis::Claim;
using analysis::rank_of;

Oracle& oracle() {
  static Oracle shared;
  return shared;
}

/// Unfinished positions with at most five empty squares, from seeded random games.
const std::vector<Position>& endgames() {
  static const std::vector<Position> positions = [] {
    std::vector<Position> found;
    std::set<std::uint64_t> seen;
    Rng rng(1);
    while (found.size() < 600) {
      for (Position position = game_module().start_position(); !position.outcome();
           position = position.after(rng.pick(position.legal_moves()))) {
        if (position.state<Board>().empty_squares() > 5) continue;
        if (seen.insert(position.hash()).second) found.push_back(position);
      }
    }
    return found;
  }();
  return positions;
}

/// The mover's final lead in discs, if `move` ends the game.
std::optional<int> final_lead(const Position& position, Move move) {
  const Board next = after(position.state<Board>(), move);
  if (!next.moves().empty()) return std::nullopt;
  return next.count(position.side_to_move()) - next.count(next.side);
}

int best_final_lead(const Position& position) {
  int best = -kSquares;
  for (const Move move : position.legal_moves()) {
    best = std::max(best, final_lead(position, move).value_or(best));
  }
  return best;
}

std::string explained(const Position& position, Move move) {
  return analysis::explain(game_module(), position, {oracle().of_move(position, move), {move}})
      .text;
}

TEST_CASE("the second player wins four by four Reversi by eight discs") {
  const Decision decision = decide(game_module(), game_module().start_position(), "pvs");
  CHECK(describe(decision.report.score.value()) == "loss by 8");
}

TEST_CASE("every search finds the exact margin, and a move that keeps it") {
  for (const char* spec : {"minimax:tree_mb=1", "alphabeta-tree:tree_mb=1", "alphabeta",
                           "alphabeta:quick_wins=off", "deepening", "pvs", "mtdf"}) {
    PlayerInstance player;  // keeps its table from one position to the next
    for (const Position& position : endgames()) {
      INFO(spec, " ", position.text());
      const Decision decision = player.decide(position, game_module().parse_player(spec), {});
      const Score exact = oracle().of_position(position);
      REQUIRE(decision.report.score == exact);
      REQUIRE(oracle().of_move(position, decision.move) == exact);
    }
  }
}

TEST_CASE("a search that stops short says that the margin may grow") {
  int understated = 0;
  for (const Position& position : endgames()) {
    const Score score = decide(game_module(), position, "alphabeta:depth=3").report.score.value();
    if (score.margin == 0) continue;
    const Score exact = oracle().of_position(position);
    CHECK(score.kind == exact.kind);
    CHECK(score.margin <= exact.margin);
    if (score.margin == exact.margin) continue;
    CHECK(describe(score).ends_with('+'));
    ++understated;
  }
  CHECK(understated > 0);
}

TEST_CASE("tactical takes the biggest win at once") {
  int wins = 0;
  for (const Position& position : endgames()) {
    if (best_final_lead(position) <= 0) continue;
    const Move move = decide(game_module(), position, "tactical").move;
    CHECK(final_lead(position, move) == best_final_lead(position));
    ++wins;
  }
  CHECK(wins > 0);
}

TEST_CASE("a move that gains most but loses at once is avoided") {
  const Position position = parse_position("xxxooooo..ooxooo x");
  REQUIRE(final_lead(position, position.parse_move("3a")) == -1);
  CHECK(position.move_name(decide(game_module(), position, "tactical").move) == "3b");
}

TEST_CASE("Monte Carlo search plays for the margin, and scores a last move by who has won") {
  int own_losses = 0;
  int choices_of_margin = 0;
  int best_margins = 0;
  for (const Position& position : endgames()) {
    if (position.state<Board>().empty_squares() > 3) continue;
    INFO(position.text());
    const Decision decision = decide(game_module(), position, "mcts:nodes=400,tree_mb=1");
    const Score best = oracle().of_position(position);
    const Score chosen = oracle().of_move(position, decision.move);
    CHECK(chosen.kind == best.kind);
    if (std::ranges::any_of(position.legal_moves(), [&](Move move) {
          const Score score = oracle().of_move(position, move);
          return score.kind == best.kind && score != best;
        })) {
      ++choices_of_margin;
      if (chosen == best) ++best_margins;
    }
    for (const Variation& variation : decision.report.variations) {
      const auto lead = final_lead(position, variation.line.front());
      if (!lead) continue;
      CHECK(variation.score == oracle().of_move(position, variation.line.front()));
      if (*lead < 0) ++own_losses;
    }
  }
  CHECK(own_losses > 0);
  // A sampling search can miss a disc or two. Blind to margins, it would find about half.
  CHECK(10 * best_margins > 9 * choices_of_margin);
}

TEST_CASE("an analysis values each move exactly, and ranks by margin") {
  analysis::Analyst analyst = usual_analyst(game_module());
  for (const Position& position : endgames()) {
    const analysis::Analysis result = analyst.analyse(position);
    CHECK(result.moves.front().score == oracle().of_position(position));
    for (const analysis::MoveValue& value : result.moves) {
      CHECK(value.score == oracle().of_move(position, value.move()));
    }
  }
}

bool claim_holds(const Claim& claim, const Position& position, Move move) {
  using enum Claim::Kind;
  const Position next = position.after(move);
  const auto lead = final_lead(position, move);
  const auto wins_at_once = [](const Position& from) { return best_final_lead(from) > 0; };
  switch (claim.kind) {
    case Wins: return lead.value_or(0) > 0;
    case Loses: return lead.value_or(0) < 0;
    case Draws: return lead == 0;
    case OnlyMove: return position.legal_moves().size() == 1;
    case AllowsWin:
      return wins_at_once(next) && final_lead(next, claim.moves.front()) == best_final_lead(next);
    case MissesWin:
      return wins_at_once(position) && rank_of(oracle().of_move(position, move)) <
                                           rank_of(oracle().of_move(position, claim.moves.front()));
    case Blocks: return wins_at_once(position.after(Move::None)) && !wins_at_once(next);
    case Threatens: return final_lead(next.after(Move::None), claim.moves.front()) > 0;
    case TwoThreats: return oracle().of_move(position, move).kind == Score::Kind::Win;
    default: return false;
  }
}

TEST_CASE("every claim holds when either side may win on a move") {
  std::set<Claim::Kind> seen;
  for (const Position& position : endgames()) {
    for (const Move move : position.legal_moves()) {
      INFO(position.text(), ": ", explained(position, move));
      for (const Claim& claim :
           analysis::claims_about(*game_module().analysis_config, position,
                                  {oracle().of_move(position, move), {move}})) {
        CHECK(claim_holds(claim, position, move));
        seen.insert(claim.kind);
      }
    }
  }
  using enum Claim::Kind;
  for (const Claim::Kind kind : {Wins, Loses, Draws, OnlyMove, AllowsWin, Blocks, Threatens}) {
    CHECK_MESSAGE(seen.contains(kind), static_cast<int>(kind));
  }
}

TEST_CASE("explanations name a pass, the winner and the margin") {
  const auto only_move = [](std::string_view text) {
    const Position position = parse_position(text);
    REQUIRE(position.legal_moves().size() == 1);
    return explained(position, position.legal_moves().front());
  };
  CHECK(only_move("xo.............. x") == "Square 1c wins the game by 3.");
  CHECK(only_move("xo..........oooo x") == "Square 1c loses the game by 1.");
  CHECK(only_move("xo.............. o") ==
        "Pass lets Black win at once with square 1c. With best play, Black wins by 3.");
  CHECK(only_move("xo..........oooo o") ==
        "Pass is the only legal move. With best play, White wins by 1.");
}

TEST_CASE("a review marks a smaller margin as an inaccuracy, and never faults a pass") {
  Rng rng(2);
  PlayerInstance reviewer;
  analysis::Valuer valuer(game_module(), reviewer, game_module().parse_player("pvs"));
  int smaller_margins = 0;
  int passes = 0;
  for (const Position& start : std::span(endgames()).first(150)) {
    std::vector<Move> moves;
    for (Position at = start; !at.outcome(); at = at.after(moves.back())) {
      moves.push_back(rng.pick(at.legal_moves()));
    }
    const analysis::Review review = analysis::review(valuer, GameTree(start, moves));
    Position position = start;
    for (std::size_t ply = 0; ply < moves.size(); position = position.after(moves[ply++])) {
      const analysis::MoveReview& move = review.moves[ply].value();
      const Score played = oracle().of_move(position, moves[ply]);
      const Score best = oracle().of_position(position);
      CHECK(move.played.score == played);
      CHECK(move.best.score == best);
      CHECK(move.is_fault() == (played != best));
      if (moves[ply] == kPass) ++passes;
      if (played == best || played.kind != best.kind) continue;
      CHECK(move.mark == analysis::Mark::Inaccuracy);
      ++smaller_margins;
    }
  }
  CHECK(smaller_margins > 0);
  CHECK(passes > 0);
}

}  // namespace
}  // namespace ply::test::reversi
