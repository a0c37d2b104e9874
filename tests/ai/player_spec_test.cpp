#include <doctest/doctest.h>

#include "support/positions.hpp"

namespace ply {
namespace {

PlayerSpec spec_of(std::string_view text) { return find_game("connect4").parse_player(text); }

TEST_CASE("a depth or node limit lifts the default timeout") {
  CHECK(spec_of("pvs").settings.integer("timeout_ms") == 1000);
  CHECK(spec_of("pvs:depth=3").settings.integer("timeout_ms") == kNoLimit);
  CHECK(spec_of("pvs:nodes=3").settings.integer("timeout_ms") == kNoLimit);
  CHECK(spec_of("pvs:depth=3,timeout_ms=0").settings.integer("timeout_ms") == 0);
}

TEST_CASE("a spec is read whatever its case and spacing") {
  CHECK(spec_of(" PVS: Depth = 12 , null_move=ON,").text() == "pvs:depth=12,null_move=on");
}

TEST_CASE("a spec's text gives the same player back") {
  Rng rng(1);
  for (const PlayerType& type : find_game("connect4").players) {
    for (int round = 0; round < 20 && type.create; ++round) {
      PlayerSpec spec(type);
      for (const Setting& setting : type.settings) {
        const auto* range = std::get_if<IntegerRange>(&setting.kind);
        if (range && rng.below(3) == 0) spec.settings.set(setting.key, range->max);
      }
      const PlayerSpec reread = spec_of(spec.text());
      for (const Setting& setting : type.settings) {
        CHECK(reread.settings.value(setting.key) == spec.settings.value(setting.key));
      }
    }
  }
}

TEST_CASE("a value can hold commas, and quotes that guard none are plain text") {
  const GameModule& chess = find_game("chess");
  const std::vector<std::pair<std::string, std::string>> commands{
      {R"("cmd=/a,b=c/x",depth=2)", "/a,b=c/x"},  {R"( "cmd=""a"",b" , depth=2)", R"("a",b)"},
      {"cmd=/a,, b/x,depth=2", "/a,, b/x"},       {R"(cmd="x",depth=2)", R"("x")"},
      {R"(cmd="x,depth=2,option.A=y")", R"("x)"}, {R"(cmd=x\,,depth=2,)", R"(x\)"}};
  for (const auto& [options, command] : commands) {
    const PlayerSpec spec = chess.parse_player("uci:" + options);
    CHECK(spec.settings.text("cmd") == command);
    CHECK(spec.settings.integer("depth") == 2);
    CHECK(chess.parse_player(spec.text()) == spec);
  }
  const PlayerSpec spec = chess.parse_player(R"(uci:option.A=1,2,option.B="3")");
  CHECK(spec.settings.text("option.NAME") == R"("A=1,2",B="3")");
  CHECK(spec.text() == R"(uci:"option.A=1,2",option.B="3")");
  for (const char* bad : {"uci:cmd=x,depth", "uci:cmd=x,option.A", "uci:depth=1,2"}) {
    CHECK_THROWS_WITH(chess.parse_player(bad), doctest::Contains("needs a value"));
  }
}

TEST_CASE("a bad spec is named with the valid choices") {
  CHECK_THROWS_WITH(spec_of("minmax"), doctest::Contains("'minmax'; connect4 has human, level,"));
  CHECK_THROWS_WITH(spec_of("pvs:dept=3"), doctest::Contains("'dept'; the settings are depth,"));
  CHECK_THROWS_WITH(spec_of("pvs:depth"), doctest::Contains("'depth' needs a value"));
  CHECK_THROWS_WITH(spec_of("pvs:depth=1,depth=2"), doctest::Contains("depth is given twice"));
  CHECK_THROWS_WITH(spec_of("level:n=11"), "player level: n cannot be '11'; it takes 1 to 10");
}

TEST_CASE("a level is a preset, whose limits can be overridden") {
  CHECK(spec_of("level:n=6").label() == "Level 6");
  CHECK_FALSE(spec_of("level:n=6").resolved().is_preset());
  CHECK(spec_of("level:n=10,timeout_ms=7").resolved().settings.integer("timeout_ms") == 7);
}

TEST_CASE("changing the algorithm keeps the settings that it shares") {
  const PlayerType& alphabeta = find_game("connect4").player_type("alphabeta");
  CHECK(spec_of("pvs:depth=5,killers=off,noise=3").changed_to(alphabeta).text() ==
        "alphabeta:depth=5,noise=3");
}

}  // namespace
}  // namespace ply
