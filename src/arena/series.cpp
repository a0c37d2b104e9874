#include "arena/series.hpp"

namespace ply {

Tournament Series::tournament() const {
  return {.game = game,
          .players = {player, rival},
          .games = games,
          .concurrency = concurrency,
          .seed = seed};
}

Tally play_series(const Series& series,
                  const std::function<void(const SeriesGame&, const Tally&)>& on_game,
                  const std::stop_token& stop) {
  const auto pass_on = [&](const SeriesGame& game, const Crosstable& table) {
    if (on_game) on_game(game, table.pairings.front().tally);
  };
  return play_tournament(series.tournament(), {.on_game = pass_on}, stop).pairings.front().tally;
}

}  // namespace ply
