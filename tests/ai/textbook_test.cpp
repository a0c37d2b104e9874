#include <doctest/doctest.h>

#include <set>

#include "support/positions.hpp"

namespace ply {
namespace {

using test::decide;

constexpr std::array kSearches{"minimax", "alphabeta-tree", "alphabeta", "deepening", "pvs",
                               "mtdf"};

TEST_CASE("the textbook node counts") {
  struct Case {
    const char* position;
    std::uint64_t whole;
    std::uint64_t pruned;
  };
  const GameModule& game = find_game("tictactoe");
  for (const Case& known : {Case{".........", 549'946, 18'297}, Case{"x........", 59'705, 2'338}}) {
    const Position position = game.parse_position(known.position);
    const auto minimax = decide(game, position, "minimax:quick_wins=off").report;
    const auto on_tree = decide(game, position, "alphabeta-tree:quick_wins=off").report;
    const auto one_pass = decide(game, position, "alphabeta:quick_wins=off").report;
    CHECK(minimax.counts.nodes == known.whole);
    CHECK(minimax.tree->nodes_built == known.whole);
    CHECK(on_tree.counts.nodes == known.pruned);
    CHECK(on_tree.tree->nodes_built == known.whole);
    CHECK(one_pass.counts == on_tree.counts);
    CHECK(one_pass.score == Score::draw());
  }
}

/// Whether any way of playing beats `spec`. The seed changes at every node.
bool can_be_beaten(PlayerInstance& instance, const PlayerSpec& spec, Side side,
                   const Position& position, Rng& seeds) {
  if (const auto outcome = position.outcome()) return outcome->winner == opponent(side);
  const auto moves = position.side_to_move() == side
                         ? std::vector{instance.decide(position, spec, {.seed = seeds.next()}).move}
                         : position.legal_moves();
  return std::ranges::any_of(moves, [&](Move move) {
    return can_be_beaten(instance, spec, side, position.after(move), seeds);
  });
}

TEST_CASE("no line beats a full search at tic-tac-toe") {
  const GameModule& game = find_game("tictactoe");
  const auto beaten = [&](const std::string& spec) {
    PlayerInstance instance;
    Rng seeds(1);
    return std::ranges::any_of(kSides, [&](Side side) {
      return can_be_beaten(instance, game.parse_player(spec), side, game.start_position(), seeds);
    });
  };
  for (const std::string name : kSearches) {
    CAPTURE(name);
    CHECK_FALSE(beaten(name));
    CHECK_FALSE(beaten(name + ":quick_wins=off"));
  }
  CHECK_FALSE(beaten("level:n=4"));
  CHECK(beaten("tactical"));
}

void collect_unfinished(const Position& position, std::set<std::string>& boards) {
  if (position.outcome() || !boards.insert(position.text()).second) return;
  for (const Move move : position.legal_moves()) collect_unfinished(position.after(move), boards);
}

TEST_CASE("every search gives the exact value of every tic-tac-toe position, and keeps it") {
  const GameModule& game = find_game("tictactoe");
  std::set<std::string> boards;
  collect_unfinished(game.start_position(), boards);
  REQUIRE(boards.size() == 4520);

  std::array<PlayerInstance, kSearches.size()> instances;
  for (std::uint64_t seed = 0; const std::string& board : boards) {
    const Position position = game.parse_position(board);
    const Score exact = *decide(game, position, "alphabeta").report.score;
    for (std::size_t i = 0; i < instances.size(); ++i) {
      const auto decision =
          instances[i].decide(position, game.parse_player(kSearches[i]), {++seed});
      REQUIRE(decision.report.score == exact);
      const Position next = position.after(decision.move);
      if (!next.outcome())
        REQUIRE((-*decide(game, next, "alphabeta").report.score).kind == exact.kind);
    }
  }
}

TEST_CASE("the seed varies equal moves, unless quick_wins is off") {
  const GameModule& game = find_game("tictactoe");
  for (const std::string name : kSearches) {
    CAPTURE(name);
    std::set<Move> varied;
    std::set<Move> textbook;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      // Against the centre only the corners draw.
      const Position position = game.parse_position("....x....");
      varied.insert(decide(game, position, name, seed).move);
      textbook.insert(decide(game, position, name + ":quick_wins=off", seed).move);
    }
    CHECK(varied == std::set{Move{0}, Move{2}, Move{6}, Move{8}});
    CHECK(textbook == std::set{Move{0}});
  }
}

TEST_CASE("Connect Four players take the quickest win and block a loss") {
  const GameModule& game = find_game("connect4");
  const auto column = [&](const char* moves, const std::string& spec, std::uint64_t seed) {
    const Position position = game.parse_position(moves);
    return position.move_id(decide(game, position, spec, seed).move);
  };
  std::vector<std::string> specs{"tactical", "pvs:timeout_ms=0", "level:n=4"};
  for (const std::string name : kSearches) specs.push_back(name + ":depth=5");
  for (const std::string& spec : specs) {
    CAPTURE(spec);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      CHECK(column("212121", spec, seed) == "2");
      CHECK(std::set<std::string>{"2", "6"}.contains(column("334455", spec, seed)));
      CHECK(column("61626", spec, seed) == "6");
    }
  }
  CHECK(decide(game, game.parse_position("334455"), "pvs").report.score == Score::win(1));
}

TEST_CASE("depth shows in chess without quiescence") {
  const GameModule& game = find_game("chess");
  const Position position = game.parse_position("4k3/8/4p3/3p4/8/8/8/3QK3 w");
  CHECK(position.move_id(decide(game, position, "alphabeta:depth=1").move) == "d1d5");
  CHECK(position.move_id(decide(game, position, "alphabeta:depth=2").move) != "d1d5");
  CHECK(position.move_id(decide(game, position, "deepening:depth=1").move) != "d1d5");
}

TEST_CASE("tactical mates, else takes the biggest piece") {
  const GameModule& game = find_game("chess");
  const auto choice = [&](const char* fen) {
    const Position position = game.parse_position(fen);
    return position.move_name(decide(game, position, "tactical").move);
  };
  CHECK(choice("6k1/5ppp/8/8/8/2n5/1P6/R5K1 w") == "Ra8#");
  CHECK(choice("6k1/8/8/8/8/n1q5/1P6/R5K1 w") == "bxc3");
}

TEST_CASE("a tree that would not fit is refused with the deepest that does") {
  const GameModule& game = find_game("connect4");
  for (const std::string limits : {"depth=8", "depth=20", "depth=20,timeout_ms=0"}) {
    CAPTURE(limits);
    try {
      decide(game, game.start_position(), "minimax:tree_mb=40," + limits);
      FAIL("not refused");
    } catch (const MemoryLimitError& refusal) {
      CHECK(refusal.key() == "depth");
      CHECK(refusal.fitting() == 7);
    }
  }
  CHECK_NOTHROW(decide(game, game.start_position(), "minimax:depth=20,tree_mb=40,nodes=1000"));
  CHECK(decide(game, game.start_position(), "minimax:depth=7,tree_mb=40").report.depth == 7);
}

}  // namespace
}  // namespace ply
