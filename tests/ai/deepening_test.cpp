#include <doctest/doctest.h>

#include <filesystem>
#include <set>

#include "ai/search/table.hpp"
#include "arena/series.hpp"
#include "platform/resources.hpp"
#include "platform/system.hpp"
#include "rules/game_cursor.hpp"
#include "support/positions.hpp"

namespace ply {
namespace {

std::string random_ordering(Rng& rng) {
  std::string switches;
  for (const std::string key :
       {"table_move", "tactics_first", "eval_order", "centre_first", "killers", "history"}) {
    switches += "," + key + (rng.below(2) ? "=on" : "=off");
  }
  return switches;
}

void check_line(const Position& start, const Decision& decision) {
  REQUIRE(decision.report.line.front() == decision.move);
  Position position = start;
  for (const Move move : decision.report.line) {
    REQUIRE(position.is_legal(move));
    position = position.after(move);
  }
  if (decision.report.score->kind == Score::Kind::Win) {
    CHECK(std::ssize(decision.report.line) == decision.report.score->value);
    CHECK(position.outcome()->winner == start.side_to_move());
  }
}

TEST_CASE("every alpha-beta variant gives the minimax value and move at equal depth") {
  for (const GameModule* game : all_games()) {
    Rng rng(1);
    for (int round = 0; round < 80; ++round) {
      const Position position = test::random_position(*game, rng, game->id == "chess" ? 120 : 30);
      const std::string depth =
          ":depth=" + std::to_string(1 + rng.below(game->id == "chess" ? 3 : 6));
      const std::uint64_t seed = rng.next();
      const Decision minimax = test::decide(*game, position, "minimax" + depth, seed);
      check_line(position, minimax);

      std::vector<std::string> specs{"alphabeta-tree" + depth, "alphabeta" + depth};
      for (std::string spec : {"deepening", "pvs", "mtdf"}) {
        spec += depth + ",null_move=off,quiescence=off,table=off";
        if (game->id == "connect4") spec += ",endgame=0";
        specs.push_back(spec + random_ordering(rng));
      }
      for (const std::string& spec : specs) {
        CAPTURE(spec);
        CAPTURE(position.text());
        const Decision decision = test::decide(*game, position, spec, seed);
        CHECK(decision.report.score == minimax.report.score);
        CHECK(decision.move == minimax.move);
        check_line(position, decision);
      }
    }
  }
}

// In Connect Four a position always comes up at the same ply, so the table cannot change a value.
TEST_CASE("a small table changes no Connect Four value") {
  const GameModule& game = find_game("connect4");
  Rng rng(2);
  for (int round = 0; round < 40; ++round) {
    const Position position = test::random_position(game, rng, 24);
    const auto expected = test::decide(game, position, "alphabeta:depth=7").report.score;
    for (const std::string name : {"deepening", "pvs", "mtdf"}) {
      const Decision decision = test::decide(game, position, name + ":depth=7,tt_mb=1,endgame=0");
      CHECK(decision.report.score == expected);
      check_line(position, decision);
    }
  }
}

TEST_CASE("deepening visits under a fifth of alphabeta's nodes") {
  const GameModule& game = find_game("connect4");
  std::uint64_t plain = 0;
  std::uint64_t ordered = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const GameCursor opening(game.start_position(), random_opening(game, 4, seed));
    plain += test::decide(game, opening.position(), "alphabeta:depth=10").report.counts.nodes;
    ordered += test::decide(game, opening.position(), "deepening:depth=10").report.counts.nodes;
  }
  CHECK(ordered * 5 <= plain);
}

TEST_CASE("in Connect Four, killer moves start in the state that visits fewer nodes") {
  const GameModule& game = find_game("connect4");
  const auto nodes = [&](const std::string& spec) {
    std::uint64_t total = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const GameCursor opening(game.start_position(), random_opening(game, 4, seed));
      const Position& position = opening.position_at(opening.moves().size());
      total += test::decide(game, position, spec).report.counts.nodes;
    }
    return total;
  };
  CHECK(nodes("deepening:depth=10") < nodes("deepening:depth=10,killers=on"));
}

TEST_CASE("the statistics of the depths add up to the totals") {
  const GameModule& game = find_game("chess");
  const Position position = game.start_position().after("e4 e5 Nf3 Nc6 Bc4 Nf6");
  const SearchReport report = test::decide(game, position, "pvs:depth=5").report;
  REQUIRE(report.depths.size() == 5);
  SearchCounts rest = report.counts;
  for (const SearchStats& depth : report.depths) rest = rest - depth.counts;
  CHECK(rest == SearchCounts{});
  CHECK(report.counts.null_move_cuts > 0);
  CHECK(report.counts.table_hits > 0);
  CHECK(report.table_fill > 0);
  CHECK(report.line == report.depths.back().line);
  CHECK(test::decide(game, position, "pvs:depth=5").report.counts == report.counts);
}

TEST_CASE("a node limit is exact, and the last finished depth supplies the move") {
  const GameModule& game = find_game("connect4");
  const Position position = game.parse_position("4453");
  for (const std::string name : {"deepening", "pvs", "mtdf"}) {
    const Decision cut = test::decide(game, position, name + ":nodes=5000");
    CHECK(cut.report.counts.nodes == 5000);
    const auto whole =
        test::decide(game, position, name + ":depth=" + std::to_string(cut.report.depth));
    CHECK(cut.move == whole.move);
    CHECK(cut.report.score == whole.report.score);
  }
}

TEST_CASE("every search has a legal move however soon it is stopped") {
  for (const GameModule* game : all_games()) {
    for (const PlayerType& type : game->players) {
      const Settings settings(type.settings);
      const bool outside = settings.has("cmd") || type.name == game->guest;
      if (!type.create || !settings.has("timeout_ms") || outside) continue;
      for (const char* limit : {":timeout_ms=0", ":nodes=1", ":nodes=3", ":nodes=50"}) {
        const Position start = game->start_position();
        CHECK(start.is_legal(test::decide(*game, start, type.name + limit).move));
      }
    }
  }
}

TEST_CASE("a player that deepens finishes depth 1, however little time it has") {
  const GameModule& game = find_game("chess");
  const Position position =
      game.parse_position("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -");
  std::stop_source stop;
  stop.request_stop();
  for (const std::string name : {"deepening", "pvs", "mtdf", "engine"}) {
    CAPTURE(name);
    const auto decide = [&](const char* limit, const SearchControl& control) {
      return PlayerInstance().decide(position, game.parse_player(name + limit), control);
    };
    const Decision expected = decide(":depth=1", {});
    for (const Decision& decision : {decide(":timeout_ms=0", {}), decide("", {.clock = TimeLeft{}}),
                                     decide("", {.stop = stop.get_token()})}) {
      CHECK(decision.report.depth == 1);
      CHECK(decision.report.score == expected.report.score);
      CHECK(decision.move == expected.move);
    }
    const std::set<std::string> defences{"g6", "Qe7", "Qf6", "Nh6", "d5"};
    CHECK(defences.contains(position.move_name(expected.move)));
    CHECK(decide("", {.stop = stop.get_token(), .abandon = stop.get_token()}).report.depth == 0);
  }
}

TEST_CASE("quiescence is bounded where the captures are countless") {
  const GameModule& game = find_game("chess");
  for (const char* fen :
       {"k7/pp6/qqqqqqqq/8/8/QQQQQQQQ/6PP/7K w", "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"}) {
    for (const std::string name : {"deepening", "pvs", "mtdf", "engine"}) {
      CAPTURE(fen);
      CAPTURE(name);
      const auto depth_within = [&](const char* limits) {
        return test::decide(game, game.parse_position(fen), name + limits).report.depth;
      };
      CHECK(depth_within(":depth=1,nodes=400000") == 1);
      CHECK(depth_within(":timeout_ms=0,nodes=40000") == 1);
    }
  }
}

TEST_CASE("a search starts no more threads than there are cores" *
          doctest::skip(platform::kOnWindows)) {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  for (const auto& [id, spec] : {std::pair("chess", "engine:threads=256,depth=64"),
                                 std::pair("connect4", "solver:threads=64,book=off")}) {
    const GameModule& game = find_game(id);
    const auto before = threads();
    std::ptrdiff_t during = 0;
    std::stop_source stop;
    const auto count = [&](const SearchReport&) {
      during = threads();
      stop.request_stop();
    };
    PlayerInstance().decide(game.start_position(), game.parse_player(spec),
                            {.stop = stop.get_token(), .on_progress = count});
    CHECK(during >= std::min(platform::usable_cores(), 64));
    CHECK(during - before < platform::usable_cores());
  }
}

TEST_CASE("a stopped search leaves nothing wrong in the table") {
  const GameModule& game = find_game("connect4");
  const PlayerSpec spec = game.parse_player("pvs:depth=8");
  Rng rng(3);
  for (int round = 0; round < 20; ++round) {
    const Position position = test::random_position(game, rng, 12);
    const SearchReport whole = PlayerInstance().decide(position, spec, {}).report;
    PlayerSpec limited = spec;
    limited.settings.set_text("nodes", std::to_string(whole.counts.nodes / 2 + 200));
    // Each attempt builds on the table of those before, until one gets through.
    PlayerInstance instance;
    SearchReport report;
    for (int attempt = 0; attempt < 50 && report.depth < whole.depth; ++attempt) {
      report = instance.decide(position, limited, {}).report;
    }
    CHECK(report.depth == whole.depth);
    CHECK(report.score == whole.score);
  }
}

TEST_CASE("a search sees a draw by repetition") {
  const GameModule& game = find_game("chess");
  const Position position =
      game.parse_position("6k1/8/8/8/8/8/q7/6NK b").after("Kh8 Nf3 Kg8 Ng1 Kh8 Nf3 Kg8");
  for (const char* spec : {"minimax:depth=2", "alphabeta:depth=2", "pvs:depth=4"}) {
    const Decision decision = test::decide(game, position, spec);
    CHECK(position.move_name(decision.move) == "Ng1");
    CHECK(decision.report.score->value == 0);
  }
}

TEST_CASE("the table replaces shallow and old entries first") {
  TranspositionTable table;
  table.prepare(1, {});
  table.begin_search();
  // Keys this small all fall in the first bucket, which holds four.
  for (const int key : {4, 1, 3, 2, 5}) table.store(key, key, 0, Bound::Exact, Move::None);
  CHECK(table.find(1) == nullptr);
  CHECK(table.find(2) != nullptr);

  table.begin_search();
  table.begin_search();
  for (const int key : {6, 7}) table.store(key, 1, 0, Bound::Exact, Move::None);
  CHECK(table.find(6) != nullptr);
  CHECK(table.find(3) == nullptr);

  table.clear();
  CHECK(table.find(7) == nullptr);
  CHECK(table.fill() == 0);
}

TEST_CASE("a table bigger than memory is refused") {
  CHECK_THROWS_AS(TranspositionTable().prepare(std::int64_t{1} << 40, {}), MemoryLimitError);
}

}  // namespace
}  // namespace ply
