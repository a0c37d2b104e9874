#include <doctest/doctest.h>

#include <algorithm>

#include "analysis/review.hpp"
#include "games/catalog.hpp"

namespace ply::test {
namespace {

using analysis::Mark;

analysis::Review chess_review(const Position& start, std::string_view moves) {
  const GameModule& game = find_game("chess");
  PlayerInstance instance;
  analysis::Valuer valuer(game, instance, game.parse_player("engine:nodes=40000"));
  return analysis::review(valuer, GameTree(start, start.parse_moves(moves)));
}

analysis::Review chess_review(std::string_view fen, std::string_view moves) {
  return chess_review(find_game("chess").parse_position(fen), moves);
}

bool has_theme(const analysis::Explanation& explanation, std::string_view id) {
  return std::ranges::count(explanation.themes, id, &analysis::Theme::id) > 0;
}

/// The line is given, so that no search has a say.
analysis::Explanation idea_of(std::string_view fen, std::string_view line,
                              std::optional<Score> score = std::nullopt) {
  const GameModule& game = find_game("chess");
  const Position position = game.parse_position(fen);
  return analysis::explain(game, position, {score, position.parse_moves(line)});
}

TEST_CASE("each tactic is named, in words that point at its pieces") {
  CHECK(idea_of("r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8 Kc6").text ==
        "Nc7+ wins a rook after Kd7 Nxa8. It forks the king and the rook on a8.");
  CHECK(idea_of("4k3/8/8/4q3/8/8/8/R4K1R w - - 0 1", "Re1 Qxe1+ Kxe1 Kd7").text ==
        "Re1 wins a queen for a rook after Qxe1+ Kxe1. It pins the queen on e5 to the king.");
  CHECK(has_theme(idea_of("7q/8/8/4k3/8/8/P7/2B1K3 w - - 0 1", "Bb2+ Kd5 Bxh8 Kc4"), "skewer"));
  CHECK(has_theme(idea_of("4k3/7q/8/8/4N3/8/8/K3R3 w - - 0 1", "Ng5+ Kd7 Nxh7 Kd6"),
                  "discovered_attack"));
  CHECK(idea_of("4k3/8/8/3n4/8/8/8/3RK3 w - - 0 1", "Rxd5 Ke7").text ==
        "Rxd5 wins a knight. The knight on d5 has no defender.");
  CHECK(has_theme(idea_of("4k3/p7/8/8/8/1P6/b1P5/3K4 w - - 0 1", "Kc1 Kd7 Kb2 Kd6 Kxa2 Kc5"),
                  "trapped_piece"));
  CHECK(has_theme(idea_of("6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w - - 0 1", "Bxf6 gxf6 Rxd5 Kf7"),
                  "removed_defender"));
  const auto mate = idea_of("6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1", "Rd8#", Score::win(1));
  CHECK(analysis::ids_of(mate.themes) == std::vector<std::string>{"mate", "back_rank"});
  CHECK(has_theme(idea_of("8/P6k/8/8/8/8/8/K7 w - - 0 1", "a8=Q Kg6"), "promotion"));
}

TEST_CASE("an idea is drawn on the step that shows it, and one that wins nothing is not named") {
  const auto fork = idea_of("r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8 Kc6");
  REQUIRE(fork.steps.size() == 3);
  using analysis::Shape;
  CHECK(fork.steps[0].shapes ==
        std::vector<Shape>{{10, 4, Shape::Tone::Good, true}, {10, 0, Shape::Tone::Good, true}});
  CHECK(idea_of("r3k3/8/1b6/3N4/8/8/4P3/4K3 w - - 0 1", "Kd2 Kd7").themes.empty());
  CHECK_FALSE(has_theme(idea_of("r3k3/8/1b6/3N4/8/8/4P3/4K3 w - - 0 1", "Nc7+ Bxc7 e4"), "fork"));
}

TEST_CASE("giving up a queen or a short mate is marked, however large the lead") {
  const auto review = chess_review("6k1/pp3ppp/2n5/8/8/1QN5/PP3PPP/2RR2K1 w - - 0 1", "Qxf7+");
  const analysis::MoveReview& move = review.moves[0].value();
  CHECK(move.mark >= Mark::Mistake);
  CHECK(move.explanation.text.starts_with("Qxf7+ loses a queen for a pawn"));
  CHECK_FALSE(move.better.text.empty());
  CHECK(chess_review("6k1/5ppp/8/8/8/8/1Q6/3R2K1 w - - 0 1", "Kg2").moves[0].value().is_fault());
}

TEST_CASE("the move that allowed mate is named, even in a lost game") {
  const auto review = chess_review("4r1k1/pp3ppp/2n5/8/8/2b5/PP3PPP/3R2K1 w - - 0 1", "Rd7 Re1#");
  CHECK(review.turning_point == 0);
  CHECK(review.summary == "White's move 1, Rd7, allowed mate.");
  CHECK(has_theme(review.moves[0].value().explanation, "back_rank"));
}

TEST_CASE("a winning side that repeats a third time, or stalemates, is told so") {
  const auto repeated =
      chess_review("6k1/8/8/8/8/8/8/QK6 b - - 0 1", "Kf8 Qa2 Ke8 Qa1 Kf8 Qa2 Ke8 Qa1 Kf8");
  const analysis::MoveReview& move = repeated.moves[7].value();
  CHECK(move.mark == Mark::Blunder);
  CHECK(move.explanation.text == "Qa1 allows a draw by repetition after Kf8.");
  const auto stalemate = chess_review("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6");
  CHECK(has_theme(stalemate.moves[0].value().explanation, "stalemate"));
}

TEST_CASE("a piece lost to a check is a blunder with that reason, in a game with a named opening") {
  const auto review =
      chess_review(find_game("chess").start_position(), "e4 c5 Nf3 Nc6 Bb5 g6 d4 Bg7 dxc5");
  const analysis::MoveReview& move = review.moves.back().value();
  CHECK(move.mark == Mark::Blunder);
  CHECK(move.explanation.text.find("Qa5+") != std::string::npos);
  CHECK(review.opening.value().eco.starts_with("B3"));
  CHECK(review.accuracy[Side::First] < review.accuracy[Side::Second]);
}

TEST_CASE("material that does not account for a score is no reason for it") {
  const char* fen = "8/p7/4k3/8/8/8/8/RQ2K3 w - - 0 1";
  CHECK(idea_of(fen, "Rxa7 Kd5", Score::estimate(900)).text == "After Rxa7 the score is +9.0.");
}

TEST_CASE("a hard only move is praised, and taking back is not") {
  const auto sacrifice =
      chess_review("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 1 1", "Qd8+ Bxd8 Re8#");
  CHECK(sacrifice.moves[0].value().only_move == true);
  const auto trade =
      chess_review(find_game("chess").start_position(), "e4 d5 exd5 Qxd5 Qf3 Qxf3 Nxf3");
  CHECK_FALSE(trade.moves.back().value().only_move);
}

}  // namespace
}  // namespace ply::test
