#include "analysis/claims.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <map>

#include "analysis/explanation.hpp"
#include "games/chess/board.hpp"
#include "games/connect4/board.hpp"
#include "games/tictactoe/board.hpp"
#include "support/oracle.hpp"

namespace ply::test {
namespace {

using analysis::Claim;
using Kind = Claim::Kind;

template <Game G>
bool wins_at_once(const G& state, Move move) {
  if (!state.moves().contains(move)) return false;
  const auto outcome = after(state, move).outcome();
  return outcome && outcome->winner == state.side_to_move();
}

template <Game G>
bool can_force_win(const G& state, int plies);

/// The side to move loses within `plies`, whatever it does.
template <Game G>
bool is_doomed(const G& state, int plies) {
  if (const auto outcome = state.outcome()) return outcome->winner.has_value();
  return plies >= 2 && std::ranges::all_of(state.moves(), [&](Move move) {
           return can_force_win(after(state, move), plies - 1);
         });
}

template <Game G>
bool can_force_win(const G& state, int plies) {
  return !state.outcome() && std::ranges::any_of(state.moves(), [&](Move move) {
    return is_doomed(after(state, move), plies - 1);
  });
}

template <Game G>
G after_null_move(G state) {
  state.play_null_move();
  return state;
}

template <Game G>
bool faces_two_threats(const G& state) {
  const G again = after_null_move(state);
  const auto wins = [&](Move move) { return wins_at_once(again, move); };
  return std::ranges::count_if(again.moves(), wins) >= 2 && is_doomed(state, 2);
}

bool material_holds(const chess::Board& before, Move move, const Claim& claim) {
  chess::Board board = after(before, move);
  for (const Move reply : claim.moves) {
    if (!board.moves().contains(reply)) return false;
    board.play(reply);
  }
  const Side mover = before.side_to_move();
  int gain = 0;
  int final_lead = 0;
  for (std::size_t kind = 0; kind < 5; ++kind) {
    const chess::PieceType type = chess::kPieceTypes[kind];
    const auto lead = [&](const chess::Board& on) {
      return std::popcount(on.pieces(mover, type)) -
             std::popcount(on.pieces(opponent(mover), type));
    };
    const int change = lead(board) - lead(before);
    if (change != std::ranges::count(claim.exchange.won, kind) -
                      std::ranges::count(claim.exchange.lost, kind)) {
      return false;
    }
    gain += change * chess::kPieceValues[type];
    final_lead += lead(board) * chess::kPieceValues[type];
  }
  if (claim.kind == Kind::LosesMaterial) return gain < 0;
  return gain > 0 && (claim.kind == Kind::RegainsMaterial) == (final_lead <= 0);
}

/// Checks a claim with the game's own board, and none of the code that made it.
template <Game G>
bool holds(const G& before, const analysis::MoveValue& value, const Claim& claim) {
  const G next = after(before, value.move());
  const auto threatens = [&](Move move) { return wins_at_once(after_null_move(next), move); };
  switch (claim.kind) {
    case Kind::Wins: return wins_at_once(before, value.move());
    case Kind::Draws: return next.outcome() && !next.outcome()->winner;
    case Kind::AllowsDraw: {
      G last = next;
      for (const Move reply : claim.moves) last.play(reply);
      return claim.reason == Reason::Repetition || (last.outcome() && !last.outcome()->winner);
    }
    case Kind::OnlyMove: return before.moves().size() == 1;
    case Kind::AllowsWin: return wins_at_once(next, claim.moves.at(0));
    case Kind::MissesWin:
      return wins_at_once(before, claim.moves.at(0)) && !wins_at_once(before, value.move());
    case Kind::Blocks: return can_force_win(after_null_move(before), 1) && !can_force_win(next, 1);
    case Kind::Threatens: return threatens(claim.moves.at(0));
    case Kind::TwoThreats:
      return faces_two_threats(next) && std::ranges::all_of(claim.moves, threatens);
    case Kind::AllowsTwoThreats: return faces_two_threats(after(next, claim.moves.at(0)));
    case Kind::LosesTo:
      return is_doomed(after(next, claim.moves.at(0)), value.score.value().value.value() - 2);
    default:
      if constexpr (std::same_as<G, chess::Board>)
        return material_holds(before, value.move(), claim);
      return false;
  }
}

template <Game G>
void check_claims(const char* id, const char* spec, std::size_t most_plies,
                  std::initializer_list<Kind> expected) {
  constexpr std::size_t kMovesEach = 9;
  const GameModule& game = find_game(id);
  analysis::Analyst analyst({game.parse_player(spec)});
  Rng rng(8);
  std::map<Kind, int> made;
  for (int trial = 0; trial < 1000; ++trial) {
    const Position position = random_position(game, rng, most_plies);
    const auto moves = analyst.analyse(position).moves;
    const std::size_t tried = std::min(moves.size(), kMovesEach);
    for (std::size_t i = 0; i < tried; ++i) {
      // From the best to the worst, in even steps.
      const auto& value = moves[i * (moves.size() - 1) / std::max<std::size_t>(tried - 1, 1)];
      const std::string text = analysis::explain(game, position, value).text;
      REQUIRE(text.ends_with('.'));
      for (const Claim& claim : analysis::claims_about(*game.analysis_config, position, value)) {
        REQUIRE_MESSAGE(holds(position.state<G>(), value, claim), position.text(), ": ", text);
        ++made[claim.kind];
      }
    }
  }
  for (const Kind kind : expected) CHECK_MESSAGE(made[kind] > 0, id, " ", static_cast<int>(kind));
}

TEST_CASE("every claim holds on 1,000 seeded positions of each game") {
  using enum Kind;
  const auto of_lines = {Wins,      AllowsWin,  MissesWin,        Blocks,
                         Threatens, TwoThreats, AllowsTwoThreats, LosesTo};
  check_claims<tictactoe::Board>("tictactoe", "alphabeta", 8, of_lines);
  check_claims<connect4::Board>("connect4", "alphabeta:depth=6", 30, of_lines);
  check_claims<chess::Board>("chess", "engine:depth=3", 70,
                             {Wins, OnlyMove, AllowsWin, MissesWin, Blocks, Threatens, WinsMaterial,
                              RegainsMaterial, LosesMaterial, LosesTo});
}

std::string explanation_of(const char* id, const char* moves, const char* move, const char* spec) {
  const GameModule& game = find_game(id);
  const Position position = game.start_position().after(moves);
  const auto found = analysis::Analyst({game.parse_player(spec)}).analyse(position);
  return analysis::explain(game, position, *found.find(position.parse_move(move))).text;
}

TEST_CASE("claims are worded in one or two plain sentences") {
  const auto tictactoe = [](const char* moves, const char* move) {
    return explanation_of("tictactoe", moves, move, "alphabeta");
  };
  CHECK(tictactoe("", "5") == "After cell 5, it is a draw with best play.");
  CHECK(tictactoe("1425", "3") == "Cell 3 wins the game.");
  CHECK(tictactoe("152", "9") == "Cell 9 lets X win at once with cell 3.");
  CHECK(tictactoe("1593", "7") ==
        "Cell 7 stops O from winning next move, and makes two threats, cells 4 and 8. With best "
        "play, X wins in 3 plies.");
  CHECK(explanation_of("chess", "e4 e5 Nf3 Qg5", "Nxg5", "engine:depth=6")
            .starts_with("Nxg5 wins a queen"));
  CHECK(explanation_of("chess", "e4 e5 Bc4 Nc6 Qh5", "Nf6", "engine:depth=2") ==
        "Nf6 lets White win at once with Qxf7#.");
}

TEST_CASE("without a concrete reason only the score is given, and an even trade wins nothing") {
  const GameModule& game = find_game("chess");
  const auto explain = [&](const char* moves, const char* line, std::optional<Score> score) {
    const Position position = game.start_position().after(moves);
    return analysis::explain(game, position, {score, position.parse_moves(line)}).text;
  };
  CHECK(explain("", "e4 e5", Score::estimate(21)) == "After e4 the score is +0.2.");
  CHECK(explain("", "e4", std::nullopt).empty());
  CHECK(explain("e4 d5", "exd5 Qxd5 Nc3", std::nullopt).empty());
  CHECK(explain("e4 d5", "exd5 Nf6 Nc3 Nxd5 Nf3 Nc6", std::nullopt).empty());
  // The line stops short of the recapture.
  CHECK(explain("e4 d5", "exd5", std::nullopt).empty());
  CHECK(explain("e4 d5 exd5", "Qxd5 Nc3", std::nullopt) == "Qxd5 wins back a pawn.");
}

}  // namespace
}  // namespace ply::test
