#include <algorithm>

#include "apps/cli/harness.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"

namespace ply::cli {

TEST_CASE("players lists every player and setting of every game") {
  for (const GameModule* game : all_games()) {
    const std::string listing = output_of({"players", game->id});
    const auto words = split(listing);
    const std::string text = join(Words(words.begin(), words.end()), " ");
    const Json players = json_of({"players", game->id})["players"];
    REQUIRE(players.size() == game->players.size());
    for (std::size_t i = 0; const PlayerType& type : game->players) {
      const Json& player = players[i++];
      CHECK(player["name"] == type.name);
      CHECK(player["help"] == type.help);
      CHECK(player["settings"].size() == type.settings.size());
      check_mentions(text, {type.name, type.help});
      for (const Setting& setting : type.settings)
        check_mentions(text, {setting.key, setting.help});
    }
  }
}

TEST_CASE("players gives a setting's range and default") {
  const Json players = json_of({"players", "tictactoe", "level", "pvs"})["players"];
  REQUIRE(players.size() == 2);
  const Json& level = players[0]["settings"][0];
  CHECK(level["key"] == "n");
  CHECK(level["type"] == "integer");
  CHECK(level["min"] == 1);
  CHECK(level["max"] == 4);
  const auto setting = [&](const char* key) {
    const Json& all = players[1]["settings"];
    const auto found =
        std::ranges::find_if(all, [&](const Json& one) { return one["key"] == key; });
    REQUIRE(found != all.end());
    return *found;
  };
  CHECK(setting("null_move")["type"] == "switch");
  CHECK(setting("null_move")["default"] == false);
  CHECK(setting("nodes")["allows_none"] == true);
  CHECK(setting("nodes")["default"].is_null());
  check_refused({"players", "tictactoe", "psv"}, {"'psv'", "pvs"});
}

TEST_CASE("show gives the position, the moves and the result") {
  CHECK(json_of({"show", "tictactoe", "--position", "x...o....", "--moves", "9 2 8"}) ==
        Json::parse(R"({"position": "xo..o..xx", "to_move": "second",
            "legal_moves": ["3", "4", "6", "7"], "result": null, "reason": null})"));
  CHECK(json_of({"show", "connect4", "--position", "-", "--moves", "1212121"}) ==
        Json::parse(R"({"position": "1212121", "to_move": "second", "legal_moves": [],
            "result": "first", "reason": "line"})"));
  const Json full = json_of({"show", "tictactoe", "--position", "xoxxoooxx"});
  CHECK(full["result"] == "draw");
  CHECK(full["reason"] == "full_board");
  check_mentions(output_of({"show", "tictactoe", "--moves", "15"}),
                 {" x . .\n . o .\n", "To move      X", "Legal moves  2 3 4 6 7 8 9"});
  check_mentions(output_of({"show", "connect4", "--moves", "1212121"}), {"Red wins"});
}

TEST_CASE("a bad game, position or move is named") {
  check_refused({"show", "go"}, {"'go'", "tictactoe, connect4"});
  check_refused({"show", "tictactoe", "--position", "xx"}, {"'xx'", "nine"});
  check_refused({"show", "connect4", "--moves", "4 8"}, {"'8'", "1 2 3 4 5 6 7"});
}

TEST_CASE("perft counts the ways to play") {
  const Json json = json_of({"perft", "connect4", "--depth", "7"});
  CHECK(json["nodes"] == 823'536);
  CHECK(json["seconds"] > 0);
  CHECK(json_of({"perft", "tictactoe", "--depth", "0"})["nodes"] == 1);
  CHECK(json_of({"perft", "tictactoe", "--moves", "5", "--depth", "2"})["nodes"] == 56);
  check_mentions(output_of({"perft", "tictactoe", "--depth", "9"}), {"127,872"});
}

TEST_CASE("best reports the textbook node counts") {
  const Words words{"best", "tictactoe", "--player", "alphabeta-tree:quick_wins=off"};
  const Json json = json_of(words);
  CHECK(json["move"] == "1");
  CHECK(json["score"] == Json{{"kind", "draw"}, {"value", 0}});
  CHECK(json["depth"] == 9);
  CHECK(json["nodes"] == 18'297);
  CHECK(json["nodes_built"] == 549'946);
  for (const char* key : {"seconds", "build_seconds", "evaluation_seconds"}) CHECK(json[key] > 0);
  check_mentions(output_of(words), {"18,297", "549,946", "draw"});
}

TEST_CASE("best scores a win and a loss in plies") {
  const Json win = json_of({"best", "connect4", "--moves", "121212", "--player", "pvs:depth=4"});
  CHECK(win["move"] == "1");
  CHECK(win["line"] == Json{"1"});
  CHECK(win["score"] == Json{{"kind", "win"}, {"value", 1}});
  const Json loss = json_of({"best", "connect4", "--moves", "44335", "--player", "pvs:depth=4"});
  CHECK(loss["score"] == Json{{"kind", "loss"}, {"value", 2}});
  CHECK(json_of({"best", "connect4", "--player", "random"})["score"].is_null());
}

TEST_CASE("best gives the statistics in total and for each depth") {
  const Json json = json_of({"best", "connect4", "--player", "deepening:depth=8,null_move=on"});
  CHECK(json["score"]["kind"] == "estimate");
  CHECK(json["line"][0] == json["move"]);
  for (const char* key : {"nodes_per_second", "cutoffs", "first_move_cutoffs", "table_probes",
                          "table_hits", "null_move_cuts", "branching"}) {
    CHECK_MESSAGE(json[key] > 0, key);
  }
  CHECK(json["table_fill"] >= 0);
  REQUIRE(json["depths"].size() == 8);
  CHECK(json["depths"][7]["score"] == json["score"]);
}

TEST_CASE("best takes a preset") {
  CHECK(json_of({"best", "tictactoe", "--moves", "1425", "--player", "level:n=4"})["move"] == "3");
}

TEST_CASE("best refuses what cannot be searched") {
  const auto with_player = [](const char* spec) {
    return Words{"best", "connect4", "--player", spec};
  };
  check_refused(with_player("human"), {"'human'", "window", "minimax"});
  check_refused(with_player("pvz"), {"'pvz'", "pvs"});
  check_refused(with_player("pvs:dept=3"), {"'dept'", "depth"});
  check_refused(with_player("pvs:killers=maybe"), {"'maybe'", "on or off"});
  check_refused(with_player("minimax:depth=20"), {"depth"});
  check_refused({"best", "connect4", "--moves", "1212121", "--player", "pvs"}, {"game is over"});
}

TEST_CASE("bench runs the sections that are named") {
  const Json json = json_of({"bench", "textbook", "--quick"});
  CHECK_FALSE(json.contains("timeout"));
  const Json& rows = json["textbook"];
  REQUIRE(rows.size() == 6);
  CHECK(rows[0]["nodes"] == 549'946);
  CHECK(rows[0]["speedup"] == 1.0);
  CHECK(rows[1]["nodes_built"] == 549'946);
  CHECK(rows[2]["nodes"] == 18'297);
  CHECK(rows[2]["nodes_built"].is_null());
  check_mentions(output_of({"bench", "textbook", "--quick", "--seed", "5"}),
                 {"Median time", "549,946", "1.00x", "Seed 5"});
  check_refused({"bench", "textbook", "speed"}, {"'speed'", "textbook, heuristics, timeout"});
}

TEST_CASE("bench compares heuristics and times every search") {
  const Json json = json_of({"bench", "heuristics", "timeout", "--quick", "--seed", "1"});
  const Json& alphabeta = json["heuristics"][0];
  const Json& deepening = json["heuristics"][1];
  CHECK(deepening["nodes_vs_deepening"] == 1.0);
  CHECK(deepening["nodes_vs_alphabeta"] ==
        deepening["nodes"].get<double>() / alphabeta["nodes"].get<double>());
  check_mentions(json["heuristics"].dump(), {"mtdf", "table=off", "killers=off", "null_move=on"});

  for (const GameModule* game : all_games()) {
    Words timed;
    for (const Json& row : json["timeout"]) {
      if (row["game"] == game->id) timed.push_back(row["player"]);
    }
    for (const char* name :
         {"minimax", "alphabeta-tree", "alphabeta", "deepening", "pvs", "mtdf"}) {
      CHECK_MESSAGE(std::ranges::count(timed, name) == 1, game->id, " ", name);
    }
    for (const char* name : {"human", "random", "agent", "uci", "stockfish"}) {
      CHECK_MESSAGE(std::ranges::count(timed, name) == 0, game->id, " ", name);
    }
  }
}

}  // namespace ply::cli
