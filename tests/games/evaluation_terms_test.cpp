// "Why this score?" must tell the truth about what the searches use.

#include <doctest/doctest.h>

#include <set>

#include "games/chess/board.hpp"
#include "support/positions.hpp"
#include "support/small_reversi.hpp"

namespace ply {
namespace {

Breakdown breakdown_by(const PlayerSpec& player, const Position& position) {
  return player.type->evaluate(position, player.settings);
}

/// Any values for its weights and tables.
void scramble_weights(PlayerSpec& player, Rng& rng) {
  for (const Setting& setting : player.type->settings) {
    const auto* range = std::get_if<IntegerRange>(&setting.kind);
    if (range && setting.group == "Evaluation weights") {
      const auto above = static_cast<std::int64_t>(rng.below(range->max - range->min + 1));
      player.settings.set(setting.key, range->min + above);
    } else if (const auto* table = std::get_if<CellTable>(&setting.kind)) {
      std::vector<int> numbers = table->standard;
      for (int& number : numbers) number += static_cast<int>(rng.below(201)) - 100;
      player.settings.set_text(setting.key, table->text_of(numbers));
    }
  }
}

/// The best of the sums of terms after each move. None if a move ends the game.
std::optional<int> best_sum_after(const PlayerSpec& player, const Position& position) {
  int best = std::numeric_limits<int>::min();
  for (const Move move : position.legal_moves()) {
    if (position.after(move).outcome()) return std::nullopt;
    const Breakdown breakdown = breakdown_by(player, position.after(move));
    REQUIRE(breakdown.sum() == breakdown.score);
    best = std::max(best, -breakdown.sum());
  }
  return best;
}

TEST_CASE("the terms add up to the value that a search gives its leaves") {
  std::vector<const GameModule*> games{&test::reversi::game_module()};
  for (const GameModule* game : all_games()) games.push_back(game);
  for (const GameModule* game : games) {
    CAPTURE(game->id);
    Rng rng(1);
    int searched = 0;
    for (int round = 0; round < 200; ++round) {
      PlayerSpec player =
          game->parse_player(round % 4 < 2 ? "alphabeta:depth=1" : "minimax:depth=1");
      if (round % 2 == 1) scramble_weights(player, rng);
      const Position position = test::random_position(*game, rng, 1 + rng.below(round + 1));
      CAPTURE(position.text());
      const std::optional<int> expected = best_sum_after(player, position);
      if (!expected) continue;
      REQUIRE(test::decide(*game, position, player.text()).report.score ==
              Score::estimate(*expected));
      ++searched;
    }
    CHECK(searched >= 20);
  }
}

TEST_CASE("a term's heat adds up to the term, and every term turns up") {
  for (const GameModule* game : all_games()) {
    Rng rng(2);
    std::set<std::string> all;
    std::set<std::string> counted;
    for (int round = 0; round < 1500; ++round) {
      PlayerSpec player = game->parse_player("pvs");
      if (round % 10 == 0) scramble_weights(player, rng);
      const Position position = test::random_position(*game, rng, round % 20 == 0 ? 400 : 36);
      const Breakdown breakdown = breakdown_by(player, position);
      REQUIRE(breakdown.sum() == breakdown.score);
      for (const EvaluationTerm& term : breakdown.terms) {
        all.insert(term.name);
        if (term.value != 0) counted.insert(term.name);
        if (term.name == "Being Red" || term.name == "Limit") continue;
        double heat = 0;
        for (const auto& [cell, points] : term.cells) heat += points;
        INFO(term.name, " in ", position.text());
        REQUIRE(std::abs(heat - term.value) < 2);  // rounding
      }
    }
    CHECK(counted == all);
  }
}

TEST_CASE("the chess engine's terms add up to its evaluation, in endings too") {
  const GameModule& game = find_game("chess");
  for (const char* spec : {"engine", "engine:evaluation=classic", "engine:knowledge=40"}) {
    const PlayerSpec player = game.parse_player(spec);
    Rng rng(3);
    std::map<std::string, bool> counted;
    for (int round = 0; round < 300; ++round) {
      const Position position = test::random_position(game, rng, round % 2 == 0 ? 350 : 40);
      INFO(std::string(spec), " in ", position.text());
      const Breakdown breakdown = breakdown_by(player, position);
      REQUIRE(breakdown.sum() == breakdown.score);
      for (const EvaluationTerm& term : breakdown.terms) counted[term.name] |= term.value != 0;
    }
    CHECK(counted.contains("Known ending"));
    for (const auto& [name, seen] : counted) CHECK_MESSAGE(seen, name);
  }
}

TEST_CASE("the chess engine's search gives a quiet leaf the sum of its terms") {
  const GameModule& game = find_game("chess");
  for (const char* spec :
       {"engine:depth=1", "engine:depth=1,evaluation=classic", "engine:depth=1,knowledge=40"}) {
    for (const char* moves : {"", "a3", "Nf3 Nf6", "g3 b6 h3"}) {
      const Position position = game.start_position().after(moves);
      const Decision decision = test::decide(game, position, spec);
      const Position leaf = position.after(decision.move);
      const int sum = breakdown_by(game.parse_player(spec), leaf).sum();
      // The search fades a score as the fifty-move rule nears.
      const int faded = sum * (250 - leaf.state<chess::Board>().halfmove_clock()) / 250;
      CHECK(decision.report.score == Score::estimate(-faded));
    }
  }
}

TEST_CASE("heat lies on the cells that earn it") {
  const auto cells_of = [](const char* id, const char* moves, std::string_view name) {
    const GameModule& game = find_game(id);
    const auto terms =
        breakdown_by(game.parse_player("pvs:noise=0"), game.start_position().after(moves)).terms;
    return std::ranges::find(terms, name, &EvaluationTerm::name)->cells;
  };
  using Cells = std::map<int, double>;
  CHECK(cells_of("tictactoe", "152", "Two in a line") == Cells{{0, -2.5}, {1, -2.5}});
  CHECK(cells_of("connect4", "4", "Centre column").begin()->first == 38);
  CHECK(cells_of("chess", "e4 d5 exd5", "Doubled pawns") == Cells{{27, 12}});
}

TEST_CASE("an edited piece-square table steers the search, and survives the spec") {
  const GameModule& game = find_game("chess");
  const PlayerSpec edited = game.parse_player("alphabeta:depth=1,knight_squares=H3:+500 a1:-52");
  CHECK(edited.text() == "alphabeta:depth=1,knight_squares=h3:500");
  CHECK(game.parse_player(edited.text()) == edited);
  const auto move_after = [&](const char* moves, const std::string& spec) {
    const Position position = game.start_position().after(moves);
    return position.move_name(test::decide(game, position, spec).move);
  };
  CHECK(move_after("", edited.text()) == "Nh3");
  CHECK(move_after("e4", edited.text()) == "Nh6");
  CHECK(move_after("", "alphabeta:depth=1,knight_squares=") != "Nh3");

  // A search's table must not keep values from before the edit.
  PlayerInstance player;
  const Position start = game.start_position();
  player.decide(start, game.parse_player("pvs:depth=4"), {});
  CHECK(
      start.move_name(
          player.decide(start, game.parse_player("pvs:depth=2,knight_squares=h3:500"), {}).move) ==
      "Nh3");

  for (const char* bad : {"i9:5", "e4", "e4:1000", "e4:x", "e4:1.5"}) {
    CHECK_THROWS_WITH_AS(game.parse_player(std::string("pvs:rook_squares=") + bad),
                         doctest::Contains("from -999 to 999"), InputError);
  }
}

}  // namespace
}  // namespace ply
