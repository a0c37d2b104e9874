#include <doctest/doctest.h>

#include "games/chess/samples.hpp"

namespace ply::chess {
namespace {

Board played(std::string_view fen, std::string_view moves) {
  return parse_position(fen).after(moves).state<Board>();
}

bool allows(const Board& board, std::string_view uci) {
  return listed(board.moves()).find(uci) != std::string::npos;
}

constexpr Outcome drawn_by(Reason reason) { return {std::nullopt, reason}; }

TEST_CASE("capturing an unmoved rook ends its castling right") {
  const Board board = played(kStartFen, "g3 b6 Nf3 Bb7 Bh3 e6 Nd4 Bxh1");
  CHECK(to_fen(board) == "rn1qkbnr/p1pp1ppp/1p2p3/8/3N4/6PB/PPPPPP1P/RNBQK2b w Qkq - 0 5");
  CHECK_FALSE(allows(board, "e1g1"));
}

TEST_CASE("in castling only the king must avoid attacked squares") {
  CHECK(allows(parse_fen("1r2k3/8/8/8/8/8/8/R3K3 w Q - 0 1"), "e1c1"));
  CHECK_FALSE(allows(parse_fen("2r1k3/8/8/8/8/8/8/R3K3 w Q"), "e1c1"));
  CHECK_FALSE(allows(parse_fen("3rk3/8/8/8/8/8/8/R3K3 w Q"), "e1c1"));
  CHECK_FALSE(allows(parse_fen("4r1k1/8/8/8/8/8/8/R3K3 w Q"), "e1c1"));
}

TEST_CASE("en passant may not bare the king") {
  const Board board = played("7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5");
  CHECK(listed(board.moves()) == "a5a4 a5a6 a5b6 b5b6");
  CHECK_FALSE(board.en_passant());
}

TEST_CASE("en passant is part of the position only when it can be played") {
  CHECK(to_fen(played(kStartFen, "e4")).ends_with("b KQkq - 0 1"));
  CHECK(played(kStartFen, "e4 e6 Nf3").hash() == played(kStartFen, "Nf3 e6 e4").hash());

  const Board open = played(kStartFen, "e4 a6 e5 d5");
  CHECK(to_fen(open).ends_with("w KQkq d6 0 3"));
  CHECK(open.hash() != played(kStartFen, "e4 d5 e5 a6").hash());
}

TEST_CASE("a pawn becomes the piece that the move names") {
  CHECK(to_fen(played("8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1", "e7e8n")) ==
        "4N3/2q3k1/8/8/8/8/P7/4K3 b - - 0 1");
}

TEST_CASE("mate and stalemate end the game") {
  CHECK(played(kStartFen, "f3 e5 g4 Qh4").outcome() == Outcome{kBlack, Reason::Checkmate});
  CHECK(parse_fen("7k/5Q2/6K1/8/8/8/8/8 b").outcome() == drawn_by(Reason::Stalemate));
}

TEST_CASE("material is insufficient only when no mate is possible") {
  for (const std::string fen : {"6k1/8/8/8/8/8/8/6K1 w", "6k1/8/8/8/8/2N5/8/6K1 w",
                                "6k1/8/8/8/8/2B5/8/6K1 w", "6k1/8/3b4/8/8/2B5/8/6K1 w - - 0 1"}) {
    CAPTURE(fen);
    CHECK(parse_fen(fen).outcome() == drawn_by(Reason::InsufficientMaterial));
  }
  for (const std::string fen :
       {"6k1/8/4n3/8/8/2N5/8/6K1 w - - 0 1", "6k1/8/4b3/8/8/2B5/8/6K1 w - - 0 1",
        "6k1/8/3b4/8/8/2N5/8/6K1 w", "6k1/8/8/8/8/2NN4/8/6K1 w", "6k1/8/8/8/8/2P5/8/6K1 w"}) {
    CAPTURE(fen);
    CHECK_FALSE(parse_fen(fen).outcome());
  }
}

TEST_CASE("the fiftieth move draws, unless it mates, captures or moves a pawn") {
  constexpr std::string_view kFen = "6k1/8/6K1/8/8/7P/8/R6n w - - 99 80";
  CHECK_FALSE(parse_fen(kFen).outcome());
  CHECK(played(kFen, "Ra2").outcome() == drawn_by(Reason::FiftyMoves));
  CHECK_FALSE(played(kFen, "Ra2").moves().empty());
  CHECK(played(kFen, "Ra8").outcome() == Outcome{kWhite, Reason::Checkmate});
  CHECK_FALSE(played(kFen, "Rxh1").outcome());
  CHECK_FALSE(played(kFen, "h4").outcome());
}

TEST_CASE("the third occurrence of a position draws") {
  const Position almost = start_position().after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  CHECK_FALSE(almost.outcome());
  CHECK(almost.after("Ng8").outcome() == drawn_by(Reason::Repetition));
}

TEST_CASE("a position with other castling rights is not a repetition") {
  constexpr std::string_view kThereAndBack = "Ke2 Ke7 Ke1 Ke8";
  const Position twice = start_position().after("e4 e5").after(kThereAndBack).after(kThereAndBack);
  CHECK_FALSE(twice.outcome());
  CHECK(twice.after(kThereAndBack).outcome() == drawn_by(Reason::Repetition));
}

TEST_CASE("a board with more moves than any game can reach is safe") {
  const Board board = parse_fen("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
  CHECK(board.moves().size() > 256);
  CHECK(board.moves().size() == board.count_moves());
}

TEST_CASE("every way of asking for the moves agrees") {
  for (const Board& board : random_boards(1, 12)) {
    CAPTURE(to_fen(board));
    const auto moves = board.moves();
    CHECK(board.count_moves() == moves.size());
    CHECK(board.has_moves() == !moves.empty());

    const auto noisy = board.noisy_moves();
    const auto quiet = board.quiet_moves();
    CHECK(noisy.size() + quiet.size() == moves.size());
    for (const Move move : moves) {
      const bool is_noisy = board.is_capture(move) || kind_of(move) == MoveKind::Promotion;
      CHECK((is_noisy ? noisy : quiet).contains(move));
    }

    const Reason reason = board.outcome().value_or(Outcome{}).reason;
    CHECK((reason == Reason::Checkmate) == (moves.empty() && board.in_check()));
    CHECK((reason == Reason::Stalemate) == (moves.empty() && !board.in_check()));
  }
}

TEST_CASE("what play keeps up to date equals what is worked out afresh") {
  for (const Board& board : random_boards(2, 12)) {
    CAPTURE(to_fen(board));
    const Side side = board.side_to_move();
    CHECK(board.hash() == parse_fen(to_fen(board)).hash());
    CHECK(board.checkers() ==
          (board.attackers_to(board.king_square(side)) & board.pieces(opponent(side))));
  }
}

TEST_CASE("a pass leaves the same pieces with the other side to move") {
  for (const Board& board : random_boards(3, 6)) {
    if (board.in_check()) continue;
    Board passed = board;
    passed.play_null_move();
    const Board fresh = parse_fen(to_fen(passed));
    CHECK(passed.side_to_move() == opponent(board.side_to_move()));
    CHECK(passed.occupied() == board.occupied());
    CHECK(passed.reversible_plies() == 0);
    CHECK(passed.hash() == fresh.hash());
    CHECK(passed.count_moves() == fresh.count_moves());
  }
}

}  // namespace
}  // namespace ply::chess
