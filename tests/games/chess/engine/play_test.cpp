#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "arena/series.hpp"
#include "games/chess/engine/bench.hpp"
#include "games/chess/engine/levels.hpp"
#include "games/chess/module/module.hpp"
#include "games/chess/samples.hpp"
#include "support/positions.hpp"

namespace ply::chess::engine {
namespace {

Decision decide_at(const Position& position, std::string_view spec, std::uint64_t seed = 1) {
  return test::decide(game_module(), position, spec, seed);
}

std::string level_spec(int level) { return "level:n=" + std::to_string(level); }

double score_against(const std::string& player, const std::string& rival, int games) {
  const GameModule& game = game_module();
  return play_series({.game = game,
                      .player = game.parse_player(player),
                      .rival = game.parse_player(rival),
                      .games = games})
      .score();
}

// A change that is meant to alter how the engine plays alters this too, and no other change may.
TEST_CASE("the bench signature") { CHECK(bench(kBenchDepth).counts.nodes == 615'781); }

TEST_CASE("the engine finds mates and counts their plies") {
  const Position sacrifice = parse_position("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w");
  const Decision decision = decide_at(sacrifice, "engine:depth=4");
  CHECK(sacrifice.line_name(decision.report.line) == "Qd8+ Bxd8 Re8#");
  CHECK(decision.report.score == Score::win(3));
  CHECK(decide_at(sacrifice.after("Qd8"), "engine:depth=8").report.score == Score::loss(2));
}

TEST_CASE("the engine knows the draws by rule") {
  const auto score_at = [](const Position& position) {
    return decide_at(position, "engine:depth=8").report.score;
  };
  CHECK(score_at(parse_position("7k/8/8/8/8/8/8/KQ6 w - - 99 80")) == Score::estimate(0));
  CHECK(score_at(parse_position("7k/8/6K1/8/8/8/8/1Q6 w - - 99 80")) == Score::win(1));

  const Position behind = parse_position("6nk/8/8/8/8/8/8/KQR5 w");
  CHECK(*score_at(behind.after("Ka2 Nf6 Ka1"))->value != 0);
  CHECK(score_at(behind.after("Ka2 Nf6 Ka1 Ng8 Ka2 Nf6 Ka1")) == Score::estimate(0));
}

TEST_CASE("under any node limit the engine keeps to it, and its lines are legal and ranked") {
  Rng rng(7);
  PlayerInstance instance;
  for (int trial = 0; trial < 150; ++trial) {
    const Position position = test::random_position(game_module(), rng, 150);
    const std::size_t nodes = 1 + rng.below(trial % 3 == 0 ? 40 : 4000);
    const std::size_t lines = 1 + rng.below(4);
    const PlayerSpec spec = game_module().parse_player(
        "engine:tt_mb=1,nodes=" + std::to_string(nodes) + ",lines=" + std::to_string(lines));
    const auto [move, report, deliberation] = instance.decide(position, spec, {});
    CHECK(position.is_legal(move));
    CHECK(report.counts.nodes <= nodes);
    if (report.depth == 0) continue;

    CHECK(report.line.front() == move);
    std::set<Move> firsts;
    for (const Variation& variation : report.variations) {
      firsts.insert(variation.line.front());
      Position reached = position;
      for (const Move next : variation.line) {
        REQUIRE(reached.is_legal(next));
        reached = reached.after(next);
      }
    }
    CHECK(firsts.size() == std::min(lines, position.legal_moves().size()));
  }
}

TEST_CASE("each pruning switch and the evaluation change the search, which still finds a mate") {
  // In any one position, a switch may happen to change nothing.
  const auto nodes_with = [](const std::string& spec) {
    const auto nodes_at = [&](std::string_view fen) {
      return decide_at(parse_position(fen), spec).report.counts.nodes;
    };
    return std::pair(nodes_at(kKiwipete),
                     nodes_at("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1"));
  };
  const Position sacrifice = parse_position("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w");
  const std::string usual = "engine:tt_mb=1,depth=8";
  std::vector<std::string> changes{"evaluation=classic"};
  for (const Setting& setting : game_module().parse_player("engine").settings.table()) {
    if (setting.group == "Pruning") changes.push_back(setting.key + "=off");
  }
  REQUIRE(changes.size() == 10);
  std::set counts{nodes_with(usual)};
  for (const std::string& change : changes) {
    CAPTURE(change);
    const std::string spec = fmt::format("{},{}", usual, change);
    CHECK(counts.insert(nodes_with(spec)).second);
    CHECK(decide_at(sacrifice, spec).report.score == Score::win(3));
  }
}

TEST_CASE("after a change of evaluation, the table's old values are not used") {
  const Position position = parse_position(kKiwipete);
  const std::string classic = "engine:depth=1,tt_mb=1,evaluation=classic";
  PlayerInstance instance;
  instance.decide(position, game_module().parse_player("engine:depth=1,tt_mb=1"), {});
  CHECK(instance.decide(position, game_module().parse_player(classic), {}).report.score ==
        decide_at(position, classic).report.score);
}

TEST_CASE("slack varies the move, but not past its bound") {
  const Position free_knight = parse_position("r2qk2r/ppp2ppp/8/3n4/4P3/8/PPP2PPP/R2QK1NR w");
  std::set<Move> with_much;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CHECK(to_uci(decide_at(free_knight, "engine:depth=4,tt_mb=1,slack=120", seed).move)
              .ends_with("d5"));
    with_much.insert(decide_at(free_knight, "engine:depth=4,tt_mb=1,slack=2000", seed).move);
  }
  CHECK(with_much.size() > 4);
}

TEST_CASE("every level varies its opening, and from level 3 takes back") {
  const Position captured = start_position().after("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
  for (int level = 1; level <= kLevelCount; ++level) {
    CAPTURE(level);
    const std::string spec = level_spec(level) + (level == 10 ? ",tt_mb=1,nodes=5000" : ",tt_mb=1");
    std::set<Move> openings;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      openings.insert(decide_at(start_position(), spec, seed).move);
      if (level >= 3) CHECK(to_uci(decide_at(captured, spec, seed).move).ends_with("c6"));
    }
    CHECK(openings.size() > 1);
  }
}

TEST_CASE("from level 4 it mates with a queen or a rook against a stronger defender") {
  const PlayerSpec defender = game_module().parse_player("engine:nodes=10000,tt_mb=1");
  for (const int level : {4, 6, 8}) {
    for (const auto* fen : {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/3k4/8/8/8/R6K w"}) {
      const PlayerSpec hunter = game_module().parse_player(level_spec(level));
      PerSide<PlayerInstance> instances;
      Position position = parse_position(fen);
      while (!position.outcome()) {
        const Side side = position.side_to_move();
        position = position.after(instances[side]
                                      .decide(position, side == kWhite ? hunter : defender,
                                              {.seed = position.hash() + level})
                                      .move);
      }
      CHECK(position.outcome() == Outcome{kWhite, Reason::Checkmate});
      CHECK(position.ply() < 60);
    }
  }
}

TEST_CASE("level 1 is a fair match for a capture-grabber, and the next levels each step up") {
  const double first = score_against("level:n=1,tt_mb=1", "tactical", 200);
  CHECK(first >= 0.3);
  CHECK(first <= 0.7);
  for (int level = 2; level <= 4; ++level) {
    CHECK(score_against(level_spec(level) + ",tt_mb=1", level_spec(level - 1) + ",tt_mb=1", 30) >=
          0.6);
  }
  for (int level = 2; level <= kLevelCount; ++level) {
    CHECK(level_rating(level) > level_rating(level - 1));
  }
}

}  // namespace
}  // namespace ply::chess::engine
