#include "games/chess/evaluation.hpp"

#include <doctest/doctest.h>

#include "games/chess/samples.hpp"

namespace ply::chess {
namespace {

const SettingTable& weights() {
  static const SettingTable table = Evaluation::settings();
  return table;
}

int estimate(std::string_view fen) { return Evaluation(Settings(weights()))(parse_fen(fen)); }

/// The estimate with one weight at `value` and all the others at zero.
int term(std::string_view key, std::int64_t value, std::string_view fen) {
  Settings settings(weights());
  for (const Setting& setting : weights()) {
    if (std::holds_alternative<IntegerRange>(setting.kind))
      settings.set(setting.key, std::int64_t{0});
  }
  settings.set(key, value);
  return Evaluation(settings)(parse_fen(fen));
}

Board with_colours_swapped(const Board& board) {
  Setup setup{.side_to_move = opponent(board.side_to_move())};
  for (const Square square : Squares(board.occupied())) {
    const Piece piece = *board.piece_at(square);
    setup.pieces[relative_square(kBlack, square)] = Piece{opponent(piece.side), piece.type};
  }
  return Board(setup);
}

constexpr int kMate = 2 * Evaluation::kLimit;

int negamax(const Evaluation& evaluate, const Board& board, int depth, int alpha, int beta) {
  if (const auto outcome = board.outcome()) return outcome->winner ? -kMate - depth : 0;
  if (depth == 0) return evaluate(board);
  for (const Move move : board.moves()) {
    alpha = std::max(alpha, -negamax(evaluate, after(board, move), depth - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

/// Both sides search to `depth`, and count a return to an earlier position as a draw.
Outcome play_out(Position position, int depth) {
  const Evaluation evaluate{Settings(weights())};
  while (!position.outcome()) {
    const auto earlier = position.earlier_hashes();
    Move best = Move::None;
    int best_score = -2 * kMate;
    for (const Move move : position.legal_moves()) {
      const Board next = after(position.state<Board>(), move);
      const bool repeats = std::ranges::find(earlier, next.hash()) != earlier.end();
      const int score = repeats ? 0 : -negamax(evaluate, next, depth - 1, -2 * kMate, -best_score);
      if (score <= best_score) continue;
      best = move;
      best_score = score;
    }
    position = position.after(best);
  }
  return *position.outcome();
}

Position random_ending(PieceType type, Rng& rng) {
  while (true) {
    Setup setup;
    for (const Piece piece :
         {Piece{kWhite, type}, Piece{kWhite, PieceType::King}, Piece{kBlack, PieceType::King}}) {
      Square square = 0;
      do square = static_cast<Square>(rng.below(kSquareCount));
      while (setup.pieces[square]);
      setup.pieces[square] = piece;
    }
    const Board board(setup);
    if (!board.attackers_to(board.king_square(kBlack))) return parse_position(to_fen(board));
  }
}

TEST_CASE("each weight counts what its name says") {
  constexpr std::string_view kOneOfEach = "4k3/8/8/8/8/8/P7/RNBQK3 w";
  for (const auto* key :
       {"pawn_value", "knight_value", "bishop_value", "rook_value", "queen_value"}) {
    CHECK(term(key, 7, kOneOfEach) == 7);
  }
  CHECK(term("placement", 100, "4k3/8/8/8/8/8/3P4/4K3 w") == -20);
  CHECK(term("placement", 200, "4k3/8/8/8/8/8/p7/4K3 b") == 100);
  CHECK(term("doubled_pawn", 1, "4k3/8/8/P7/P7/8/PP6/4K3 w") == -2);
  CHECK(term("isolated_pawn", 1, "4k3/8/8/8/1P6/8/P2P3P/4K3 w") == -2);
  CHECK(term("passed_pawn", 1, "4k3/7p/P7/6P1/8/8/8/4K3 w") == 4);
  CHECK(term("rook_open_file", 2, "4k3/1p6/8/8/8/8/2P5/RRR1K3 w") == 3);
  CHECK(term("rook_seventh_rank", 1, "4k3/R6p/8/8/8/8/R7/4K3 w") == 1);
  CHECK(term("bishop_pair", 1, "2b1k3/1b6/8/8/8/8/8/2B1KB2 w") == 1);
  CHECK(term("king_shelter", 1, "rnbqkbnr/8/8/8/5P2/6PP/7P/6K1 w") == 2);
  CHECK(term("mop_up", 10, "k7/8/2K5/8/8/8/8/1R6 w") > term("mop_up", 10, "8/8/8/3k4/8/8/8/KR6 w"));
}

TEST_CASE("the king hides in the middle game and comes out in the ending") {
  CHECK(estimate("rnbqkbnr/8/8/8/8/8/8/RNBQ1RK1 w") > estimate("rnbqkbnr/8/8/8/4K3/8/8/RNBQ1R2 w"));
  CHECK(estimate("4k3/p7/8/8/8/8/P7/6K1 w") < estimate("4k3/p7/8/8/4K3/8/P7/8 w"));
}

TEST_CASE("an estimate stays within its limit") {
  CHECK(estimate("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w") == Evaluation::kLimit);
}

TEST_CASE("the evaluation favours neither colour") {
  const Evaluation evaluate{Settings(weights())};
  CHECK(evaluate(Board()) == 0);
  for (const Board& board : random_boards(8, 12)) {
    CAPTURE(to_fen(board));
    CHECK(evaluate(board) == evaluate(with_colours_swapped(board)));
  }
}

TEST_CASE("a search of four plies mates with a queen or a rook") {
  Rng rng(9);
  for (const PieceType type : {PieceType::Queen, PieceType::Rook}) {
    for (int game = 0; game < 20; ++game) {
      const Position start = random_ending(type, rng);
      CAPTURE(start.text());
      CHECK(play_out(start, 4).winner == kWhite);
    }
  }
}

}  // namespace
}  // namespace ply::chess
