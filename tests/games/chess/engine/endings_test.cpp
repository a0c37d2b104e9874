#include "games/chess/engine/evaluation/endings.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "games/chess/engine/evaluation/mate_table.hpp"
#include "games/chess/engine/evaluation/pawn_bitbase.hpp"
#include "games/chess/module/module.hpp"
#include "games/chess/samples.hpp"
#include "rules/game_tree.hpp"
#include "rules/position_of.hpp"
#include "support/positions.hpp"

namespace ply::chess::engine {
namespace {

using enum PieceType;

/// None where the pieces share a square, or the side that has moved is in check.
std::optional<Board> board_of(Side to_move, std::span<const std::pair<Piece, Square>> men) {
  Setup setup{.side_to_move = to_move};
  for (const auto& [piece, square] : men) {
    if (std::exchange(setup.pieces[square], piece)) return std::nullopt;
  }
  const Board board(setup);
  if (board.attackers_to(board.king_square(opponent(to_move))) & board.pieces(to_move)) return {};
  return board;
}

Board random_hunt(Rng& rng, PieceType partner) {
  const auto anywhere = [&] { return static_cast<Square>(rng.below(kSquareCount)); };
  while (true) {
    const Side hunter = rng.pick(kSides);
    const auto men =
        std::to_array<std::pair<Piece, Square>>({{{opponent(hunter), King}, anywhere()},
                                                 {{hunter, King}, anywhere()},
                                                 {{hunter, Bishop}, anywhere()},
                                                 {{hunter, partner}, anywhere()}});
    const auto board = board_of(hunter, men);
    if (board && MateTable::partner_on(*board)) return *board;
  }
}

MateTable complete_table(PieceType partner) {
  MateTable table(partner);
  while (!table.complete()) table.deepen();
  return table;
}

/// The position, and the same with the colours swapped and the files mirrored.
std::array<Position, 2> both_ways(std::string_view fen) {
  const Board board = parse_fen(fen);
  Setup turned{.side_to_move = opponent(board.side_to_move())};
  for (const Square square : Squares(board.occupied())) {
    const Side side = contains(board.pieces(kWhite), square) ? kBlack : kWhite;
    turned.pieces[square ^ 63] = Piece{side, board.type_at(square)};
  }
  return {position_of<Notation>(board), position_of<Notation>(Board(turned))};
}

Decision searched(const Position& position, int nodes) {
  return test::decide(game_module(), position,
                      "engine:timeout_ms=none,tt_mb=2,nodes=" + std::to_string(nodes), 1);
}

TEST_CASE("king and pawn against king has as many wins as the literature counts") {
  PerSide<int> legal;
  PerSide<int> won;
  for (int index = 8 << 12; index < 56 << 12; ++index) {
    const auto men = std::to_array<std::pair<Piece, Square>>({{{kWhite, Pawn}, index >> 12},
                                                              {{kWhite, King}, index >> 6 & 63},
                                                              {{kBlack, King}, index & 63}});
    for (const Side side : kSides) {
      const auto board = board_of(side, men);
      legal[side] += board ? 1 : 0;
      won[side] += board && lone_pawn_wins(*board) ? 1 : 0;
    }
  }
  CHECK(legal == PerSide<int>{{163'328, 168'024}});
  CHECK(won == PerSide<int>{{124'960, 97'604}});
}

TEST_CASE("a lone pawn's value is a win or exactly a draw, for either colour") {
  for (const auto& [fen, wins] : std::to_array<std::pair<const char*, bool>>(
           {{"8/4k3/8/4K3/4P3/8/8/8 b", true},
            {"8/4k3/8/4K3/4P3/8/8/8 w", false},
            {"8/k1P5/2K5/8/8/8/8/8 w", true},  // by promoting to a rook
            {"2k5/8/K7/P7/8/8/8/8 b", false}})) {
    for (const Position& position : both_ways(fen)) {
      CAPTURE(position.text());
      const int value = known_value(position.state<Board>()).value_or(1);
      CHECK((wins ? std::abs(value) > 400 : value == 0));
    }
  }
}

TEST_CASE("the engine sees the classic draws") {
  for (const auto* fen : {
           "k7/8/8/P7/P7/8/3B4/3K4 w",     // the wrong bishop
           "k7/8/P7/P7/P7/8/3B4/3K4 w",    //
           "8/2k5/8/P7/P7/8/3B4/3K4 b",    // the king reaches the corner
           "1k6/8/8/P7/P7/8/8/3K4 w",      // rook's pawns alone
           "8/1K6/8/8/8/1Q6/6kp/8 w",      // queen against a rook's pawn
           "8/1K6/8/8/8/1Q6/5pk1/8 w",     // and a bishop's
           "8/8/1p6/8/R7/2k5/1r5p/7K w",   // the desperado
           "7k/1R5P/6P1/8/3K4/8/8/r7 b",   //
           "k7/P7/2N5/8/8/8/8/4K3 w",      // knight and rook's pawn
           "k7/B7/1P6/8/8/8/8/4K3 w",      // the buried bishop
           "1k6/1p6/1P6/8/4K3/8/8/4B3 w",  // a blocked knight's pawn
           "R7/P5k1/8/8/8/8/6K1/r7 w",     // the rook in front of its pawn
           "3k4/8/3P4/3K4/4B3/8/8/6n1 w",  // a blockade off the bishop's colour
           "6k1/6p1/5r2/8/6K1/8/8/1Q6 w",  // rook and pawn against queen
           "8/8/4k3/8/8/2NN4/4K3/8 w",     // two knights
       }) {
    for (const Position& position : both_ways(fen)) {
      CAPTURE(position.text());
      const Score score = searched(position, 100'000).report.score.value();
      CHECK(score.kind == Score::Kind::Estimate);
      CHECK(std::abs(score.value.value()) <= 40);
    }
  }
}

TEST_CASE("a well-placed defender discounts a pawn or a rook, and a cut-off one does not") {
  const auto scale = [](const Position& position) {
    return winning_scale(position.state<Board>(), opponent(position.side_to_move()));
  };
  for (const auto& [holds, fails] : std::to_array<std::pair<const char*, const char*>>(
           {{"4k3/8/r7/3KP3/8/8/8/7R b", "k7/8/r7/3KP3/8/8/8/1R6 b"},  // Philidor
            {"K7/8/8/8/8/3kp3/8/7R b", "8/8/8/8/8/3kp3/8/4K2R b"}})) {
    for (const Position& position : both_ways(holds)) CHECK(scale(position) <= kFullScale / 8);
    for (const Position& position : both_ways(fails)) CHECK(scale(position) >= kFullScale / 2);
  }
}

TEST_CASE("the engine still wins what only resembles a classic draw") {
  for (const auto* fen : {
           "k7/8/8/P7/P7/8/4B3/3K4 w",    // the right bishop
           "k7/8/8/PP6/8/8/3B4/3K4 w",    // a knight's pawn too
           "8/1K6/8/8/8/1Q6/5kp1/8 w",    // queen against a knight's pawn
           "8/8/8/4K3/8/1Q6/6kp/8 w",     // the king is near enough
           "1K1k4/1P6/8/8/8/8/r7/2R5 w",  // Lucena
           "R7/P4k2/8/8/8/8/6K1/r7 w",    // the skewer
       }) {
    for (const Position& position : both_ways(fen)) {
      CAPTURE(position.text());
      const Score score = searched(position, 200'000).report.score.value();
      CHECK((score.kind == Score::Kind::Win || score.value > 250));
      CHECK(score.kind != Score::Kind::Loss);
    }
  }
}

TEST_CASE("the engine finds zugzwangs, and the checks of a desperado") {
  struct Study {
    const char* fen;
    const char* key;
    std::optional<Score> score;
  };
  for (const auto& [fen, key, score] : std::to_array<Study>({
           {"7r/8/8/8/8/6p1/6PP/5kBK b", "Rh3", Score::win(3)},
           {"kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", Score::win(3)},
           {"8/8/p1p5/1p5p/1P5p/8/PPP2K1p/4R1rk w", "Rf1"},
           {"1q1k4/2Rr4/8/2Q3K1/8/8/8/8 w", "Kh6"},
           {"8/8/1p6/8/R7/2k5/1r5p/7K w", "Rc4+", Score::estimate(0)},
       })) {
    CAPTURE(std::string(fen));
    const Position position = parse_position(fen);
    const Decision decision = searched(position, 1'000'000);
    CHECK(position.move_name(decision.move) == key);
    if (score) CHECK(decision.report.score == score);
  }
}

TEST_CASE("each distance in a mate table is one more than that after the best move") {
  Rng rng(5);
  for (const auto& [partner, longest] : {std::pair(Knight, 65), std::pair(Bishop, 37)}) {
    const MateTable table = complete_table(partner);
    int most = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
      const Board board = random_hunt(rng, partner);
      std::optional<int> best;
      for (const Move move : board.moves()) {
        const auto plies = table.plies_to_mate(after(board, move));
        if (plies && (!best || *plies + 1 < *best)) best = *plies + 1;
      }
      REQUIRE(table.plies_to_mate(board) == best);
      most = std::max(most, best.value_or(0));
    }
    CHECK(most <= longest);
    CHECK(most >= longest - 2);
  }
}

TEST_CASE("from level 6 it mates with two minor pieces against the best defence") {
  Rng rng(6);
  for (const PieceType partner : {Knight, Bishop}) {
    const MateTable table = complete_table(partner);
    for (const int level : {6, 7, 8}) {
      const PlayerSpec hunter =
          game_module().parse_player("level:timeout_ms=none,tt_mb=1,n=" + std::to_string(level));
      PlayerInstance instance;
      for (Position position : {parse_position(partner == Knight ? "8/8/8/4k3/8/8/8/1NB1K3 w"
                                                                 : "8/8/8/4k3/8/8/8/2B1KB2 w"),
                                position_of<Notation>(random_hunt(rng, partner))}) {
        CAPTURE(position.text());
        const Side side = position.side_to_move();
        const bool wins = table.plies_to_mate(position.state<Board>()).has_value();
        while (!position.outcome()) {
          const auto rank = [&](Move move) { return table.rank_of_move(position, move); };
          position = position.after(position.side_to_move() == side
                                        ? instance.decide(position, hunter, {}).move
                                        : std::ranges::min(position.legal_moves(), {}, rank));
        }
        CHECK((position.outcome() == Outcome{side, Reason::Checkmate}) == wins);
      }
    }
  }
}

TEST_CASE("a looked-up mate has its whole line, and yields to the fifty-move rule") {
  const Position position = parse_position("8/8/8/4k3/8/8/8/1NB1K3 w");
  const SearchReport report = searched(position, 1000).report;
  CHECK(report.score == Score::win(static_cast<int>(report.line.size())));
  CHECK(GameTree(position, report.line).outcome() == Outcome{kWhite, Reason::Checkmate});
  CHECK(searched(parse_position("8/8/8/4k3/8/8/8/1NB1K3 w - - 70 80"), 1000).report.score ==
        Score::estimate(0));
}

}  // namespace
}  // namespace ply::chess::engine
