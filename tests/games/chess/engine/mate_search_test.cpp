#include <doctest/doctest.h>

#include "games/chess/engine/engine.hpp"
#include "games/chess/samples.hpp"
#include "rules/game_tree.hpp"
#include "rules/position_of.hpp"

namespace ply::chess::engine {
namespace {

bool mates_by_force(const Board& board, int moves) {
  return std::ranges::any_of(board.moves(), [&](Move move) {
    const Board next = after(board, move);
    if (const auto outcome = next.outcome()) return outcome->winner.has_value();
    return moves > 1 && std::ranges::all_of(next.moves(), [&](Move reply) {
             const Board again = after(next, reply);
             return !again.outcome() && mates_by_force(again, moves - 1);
           });
  });
}

/// At depth 1, the main search leaves all the work to the search for a mate.
Decision seek_mate(const Position& position, int moves,
                   Request request = {.limits = {.depth = 1}}) {
  Engine engine;
  engine.prepare(1, 1);
  request.mate_in = moves;
  return engine.search(position, request, {});
}

bool claims_mate(const Decision& decision, int moves) {
  const Score score = decision.report.score.value();
  return score.kind == Score::Kind::Win && score.value < 2 * moves;
}

/// A few men around a king near a corner, where mates, stalemates and zugzwangs are common.
std::optional<Board> crowded_corner(Rng& rng) {
  std::string cells(kSquareCount, '1');
  const auto put = [&](char letter, std::size_t reach) {
    const std::size_t row = rng.below(reach);
    cells[kFiles * row + rng.below(reach)] = letter;
  };
  for (std::size_t men = 2 + rng.below(4); men > 0; --men) {
    put(rng.pick(std::string_view("QRRBNNPPpppbnr")), 6);
  }
  put('K', 4);
  put('k', 2);
  for (std::size_t rank = kRanks - 1; rank > 0; --rank) cells.insert(kFiles * rank, "/");
  try {
    const Board board = parse_fen(cells + " w - - " + (rng.below(4) == 0 ? "96" : "0"));
    return board.outcome() ? std::nullopt : std::optional(board);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

TEST_CASE("a search for a mate finds one exactly when trying every move does") {
  Rng rng(11);
  std::array<int, 4> by_length{};
  for (int tried = 0; tried < 300;) {
    const auto board = crowded_corner(rng);
    if (!board) continue;
    ++tried;
    CAPTURE(to_fen(*board));
    int shortest = 0;
    for (int moves = 1; moves <= 3 && shortest == 0; ++moves) {
      if (mates_by_force(*board, moves)) shortest = moves;
    }
    ++by_length[shortest];

    const Position position = position_of<Notation>(*board);
    const Decision decision =
        seek_mate(position, 3, {.limits = {.depth = tried % 2 == 0 ? 1 : 22}});
    REQUIRE(claims_mate(decision, 3) == (shortest > 0));
    if (shortest == 0) continue;
    CHECK(decision.move == decision.report.line.front());
    CHECK_FALSE((shortest > 1 && claims_mate(seek_mate(position, shortest - 1), shortest - 1)));
    const Board next = after(*board, decision.move);
    for (const Move reply : next.moves()) CHECK(mates_by_force(after(next, reply), 2));
  }
  CHECK(std::ranges::min(by_length) >= 10);
}

TEST_CASE("a search for a mate sees through zugzwang, and gives the whole line") {
  for (const auto& [fen, moves] :
       std::to_array<std::pair<const char*, int>>({{"7r/8/8/8/8/6p1/6PP/5kBK b", 2},
                                                   {"kbK5/pp6/1P6/8/8/8/8/R7 w", 2},
                                                   {"4k3/8/4K3/4R3/8/8/8/8 w", 3}})) {
    const Position position = parse_position(fen);
    const Decision decision = seek_mate(position, moves + 4);
    CAPTURE(position.text());
    CHECK(decision.report.score == Score::win(static_cast<int>(decision.report.line.size())));
    CHECK(GameTree(position, decision.report.line).outcome() ==
          Outcome{position.side_to_move(), Reason::Checkmate});
    CHECK(std::ssize(decision.report.line) < 2 * moves);
  }
}

TEST_CASE("a search for a mate keeps to its moves and nodes, and to the repetition rule") {
  const Position zugzwang = parse_position("7r/8/8/8/8/6p1/6PP/5kBK b");
  CHECK_FALSE(claims_mate(
      seek_mate(zugzwang, 2, {.limits = {.depth = 8}, .only = {zugzwang.parse_move("Rh4")}}), 2));
  CHECK(seek_mate(start_position(), 9, {.limits = {.nodes = 5000}}).report.counts.nodes <= 5000);

  const Position waiting = parse_position("k7/8/2K5/8/8/8/8/1R6 w");
  const Position twice = waiting.after("Kc7 Ka7 Kc6 Ka8 Kc7 Ka7 Kd7 Ka8");
  CHECK(claims_mate(seek_mate(parse_position(twice.text()), 2), 2));
  CHECK_FALSE(claims_mate(seek_mate(twice, 2), 2));
}

}  // namespace
}  // namespace ply::chess::engine
