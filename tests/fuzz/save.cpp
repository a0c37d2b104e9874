// The arcade's own file of games.
#include "fuzz/target.hpp"
#include "games/catalog.hpp"
#include "play/game_session.hpp"
#include "storage/game_file.hpp"
#include "storage/restore.hpp"

namespace ply::fuzz {
namespace {

void check_saved_game(const GameTree& game) {
  require_legal(game.start(), game.main_line());
  if (const auto text = accepted([&] { return storage::game_text(game); })) {
    const GameTree again = storage::parse_game(*text, all_games());
    require(again.main_line() == game.main_line() && again.next_id() == game.next_id() &&
                again.outcome() == game.outcome(),
            "a game is saved and read back");
  }

  // Without an update, no player is ever made.
  Notices session_notices;
  GameSession session(find_game(game.info().game), 1, session_notices);
  storage::restore(session, game);
  for (const Side side : kSides) {
    const Settings& settings = session.seat(side).player.settings;
    require(!settings.has("cmd") && session.seat(side).player.own_program().empty() &&
                !(settings.has("file") && settings.is_given("file")),
            "an opened game names no program and no file");
  }
  require(session.record().main_line() == game.main_line(), "a restored game has its moves");
}

void fuzz_save(std::string_view input) {
  const auto entries = accepted([&] { return storage::split_games(input); });
  if (!entries) return;
  for (std::size_t index = 0; index < entries->size(); ++index) {
    const auto game =
        accepted([&] { return storage::parse_game((*entries)[index].text, all_games()); });
    if (!game) continue;
    check_saved_game(*game);
    const auto edits = accepted([&] { return storage::edits_to_store(input, index, *game); });
    if (!edits) continue;
    const std::string changed = storage::edited(input, *edits);
    const auto after = storage::split_games(changed);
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
