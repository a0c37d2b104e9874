// What every game must do: those of the catalog, and one with passes and margins.

#include <doctest/doctest.h>

#include <map>
#include <set>

#include "support/positions.hpp"
#include "support/small_reversi.hpp"

namespace ply {
namespace {

std::vector<const GameModule*> games_under_test() {
  std::vector<const GameModule*> games{&test::reversi::game_module()};
  for (const GameModule* game : all_games()) games.push_back(game);
  return games;
}

void check_notation(const GameModule& game, const Position& position) {
  const Position reread = game.parse_position(position.text());
  CHECK(reread.text() == position.text());
  CHECK(reread.hash() == position.hash());
  CHECK(reread.legal_moves() == position.legal_moves());
  for (const Move move : position.legal_moves()) {
    CHECK(position.parse_move(position.move_id(move)) == move);
    CHECK(position.parse_move(position.move_name(move)) == move);
  }
}

TEST_CASE("random games alternate, end, and survive their notation") {
  for (const GameModule* game : games_under_test()) {
    CAPTURE(game->id);
    Rng rng(1);
    std::map<std::uint64_t, std::string> boards;
    for (int round = 0; round < 10; ++round) {
      Position position = game->start_position();
      while (!position.outcome()) {
        REQUIRE_FALSE(position.legal_moves().empty());
        const Position next = position.after(rng.pick(position.legal_moves()));
        CHECK(next.side_to_move() == opponent(position.side_to_move()));
        CHECK(next.ply() == position.ply() + 1);
        CHECK(boards.emplace(next.hash(), next.diagram()).first->second == next.diagram());
        check_notation(*game, next);
        position = next;
      }
      const Outcome outcome = position.outcome().value();
      if (outcome.winner) CHECK(position.legal_moves().empty());
      CHECK((outcome.margin > 0) == (outcome.winner && outcome.reason == Reason::Count));
      if (outcome.winner && outcome.reason != Reason::Count) {
        CHECK(outcome.winner == opponent(position.side_to_move()));
      }
    }
  }
}

TEST_CASE("a mangled position is refused or playable") {
  for (const GameModule* game : games_under_test()) {
    Rng rng(2);
    int refused = 0;
    for (int round = 0; round < 500; ++round) {
      std::string text = test::random_position(*game, rng, 20).text();
      text[rng.below(text.size())] = rng.pick(std::string_view("xo.-0148/kKpP \t\xff{%"));
      try {
        check_notation(*game, game->parse_position(text));
      } catch (const InputError&) {
        ++refused;
      }
    }
    CHECK(refused > 0);
    CHECK(refused < 500);
  }
}

TEST_CASE("every setting has its own key, a label, help and a valid default") {
  for (const GameModule* game : games_under_test()) {
    for (const PlayerType& type : game->players) {
      std::set<std::string> keys;
      for (const Setting& setting : type.settings) {
        CAPTURE(setting.key);
        CHECK(keys.insert(setting.key).second);
        CHECK_FALSE(setting.label.empty());
        CHECK_FALSE(setting.help.empty());
        CHECK(setting.parse(to_text(setting.initial)) == setting.initial);
      }
    }
  }
}

TEST_CASE("every spec that a game names is an AI that it has") {
  for (const GameModule* game : games_under_test()) {
    std::vector<std::string> specs{game->default_opponent, game->lobby_player,
                                   game->demo_players[Side::First],
                                   game->demo_players[Side::Second]};
    const auto& levels = std::get<IntegerRange>(game->player_type("level").settings[0].kind);
    for (auto n = levels.min; n <= levels.max; ++n) specs.push_back("level:n=" + std::to_string(n));
    for (const std::string& spec : specs) {
      CHECK(static_cast<bool>(game->parse_player(spec).resolved().type->create));
    }
  }
}

}  // namespace
}  // namespace ply
