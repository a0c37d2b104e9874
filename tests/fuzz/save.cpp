// The arcade's own file of games.
#include "fuzz/target.hpp"
#include "games/catalog.hpp"
#include "match/cabinet.hpp"
#include "match/saved/game_file.hpp"

namespace ply::fuzz {
namespace {

void check_saved_game(const saved::SavedGame& game) {
  require_legal(game.start, game.moves);
  const std::string text = saved::game_text(game);
  const saved::SavedGame again = saved::parse_game(text, all_games());
  require(again.moves == game.moves && again.verdict == game.verdict && again.tags == game.tags,
          "a game is saved and read back");

  // Without an update, no player is ever made.
  Cabinet cabinet(*game.game, 1);
  saved::restore(cabinet, game);
  for (const Side side : kSides) {
    const Settings& settings = cabinet.seat(side).player.settings;
    require(!settings.has("cmd") && !(settings.has("file") && settings.is_given("file")),
            "an opened game names no program and no file");
  }
  require(saved::capture(cabinet).moves == game.moves, "a restored game has its moves");
}

void fuzz_save(std::string_view input) {
  const auto entries = accepted([&] { return saved::parse_games(input, all_games()); });
  if (!entries) return;
  for (std::size_t index = 0; index < entries->size(); ++index) {
    const auto game =
        accepted([&] { return saved::parse_game((*entries)[index].text, all_games()); });
    if (!game) continue;
    check_saved_game(*game);
    const std::string changed = saved::with_game(input, index, *game);
    const auto after = saved::split_games(changed);
    require(after.size() == entries->size(), "saving one game keeps the number of games");
    for (std::size_t other = 0; other < after.size(); ++other) {
      require(other == index || after[other].text == (*entries)[other].text,
              "saving one game keeps the others");
    }
  }
}

const Target kSave("save", fuzz_save);

}  // namespace
}  // namespace ply::fuzz
