#include "games/chess/module/module.hpp"

#include "games/chess/chess960.hpp"
#include "games/chess/domain.hpp"
#include "games/chess/engine/levels.hpp"
#include "games/chess/engine/player.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/outside/players.hpp"
#include "platform/system.hpp"
#include "play/levels.hpp"
#include "play/standard_players.hpp"

namespace ply::chess {
namespace {

void add_rated_levels(GameModule& game) {
  std::vector<std::string> presets;
  std::vector<int> ratings;
  for (int level = 1; level <= engine::kLevelCount; ++level) {
    presets.push_back("engine:" + engine::level_options(level));
    ratings.push_back(engine::level_rating(level));
  }
  add_levels(game, std::move(presets), 3);
  add_ratings(game, {std::move(ratings),
                     {.min = engine::kLowestRating, .max = engine::kHighestRating},
                     [](int rating) { return "engine:" + engine::rating_options(rating); }});
}

void describe_game(GameModule& game) {
  game.id = "chess";
  game.title = "Chess";
  game.tagline = "Ten levels, either colour";
  game.side_names = {"White", "Black"};
  game.rules = rules_in_words();
  game.ends_by_agreement = true;
  game.start_position = start_position;
  game.parse_position = parse_position;
  game.variants = {{.id = std::string(kChess960Id),
                    .title = "Chess960",
                    .help = "The first rank is shuffled. To castle, move the king onto its rook.",
                    .starts = kChess960Starts,
                    .usual_start = kUsualStart,
                    .start_position = chess960_start,
                    .parse_position = [](std::string_view text) {
                      return parse_position_under(Rules::Chess960, text);
                    }}};
  game.analysis_config = &analysis_config();
  game.score_scale = 300;
  game.score_style = ScoreStyle::Pawns;
  game.opening_plies = 4;
  game.benchmark_opening = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O";
  game.demo_players = {"pvs:timeout_ms=500", "deepening:depth=4,noise=15"};
  game.lobby_player = "pvs:depth=2,noise=25,table=off";

  add_standard_players<Domain>(game, {.tree_depth = 3,
                                      .alphabeta_depth = 4,
                                      .textbook_timeout_ms = 10'000,
                                      .deepening_timeout_ms = 1000,
                                      .table_mb = 16});
  game.players.push_back(engine::engine_type());
  if (platform::kRunsPrograms) add_outside_players(game);
  add_rated_levels(game);
}

}  // namespace

const GameModule& game_module() {
  static const GameModule game(describe_game);
  return game;
}

}  // namespace ply::chess
