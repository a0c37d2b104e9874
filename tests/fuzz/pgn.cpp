// A file of games, which is opened, played on and saved.
#include "fuzz/target.hpp"
#include "games/file_formats.hpp"
#include "rules/game_cursor.hpp"

namespace ply::fuzz {
namespace {

void check_played_on(const storage::Collection& file, std::size_t index, std::size_t choice) {
  const auto loaded = accepted([&] { return file.load(index); });
  if (!loaded) return;
  require_legal(loaded->start(), loaded->main_line());
  file.warnings_about(index);
  if (const auto text = accepted([&] { return file_formats().text_of(*loaded); })) {
    const auto exported = file_formats().open_text(*text, {});
    require(exported->games().size() == 1 &&
                exported->games()[0].position == loaded->final_position().text(),
            "an exported game reads back");
  }

  GameCursor cursor(*loaded);
  cursor.seek(choice % (cursor.moves().size() + 1));
  const std::vector<Move> legal = cursor.position().legal_moves();
  if (legal.empty()) return;
  cursor.play(legal[choice % legal.size()]);
  const GameTree& game = cursor.tree();
  const auto bytes = accepted([&] { return file.with_replaced(index, game); });
  if (!bytes) return;
  const auto again = file_formats().open_text(*bytes, {});
  require(again->games().size() >= file.games().size(), "saving drops no game");
  require(!again->games()[index].error, "a saved game reads back");
  for (std::size_t other = 0; other < file.games().size(); ++other) {
    require(other == index || again->games()[other].position == file.games()[other].position,
            "saving leaves the other games alone");
  }
}

void fuzz_pgn(std::string_view input) {
  const auto file = accepted([&] { return file_formats().open_text(std::string(input), {}); });
  if (!file) return;
  const std::size_t index = input.size() % (*file)->games().size();
  (*file)->tags(index);
  check_played_on(**file, index, input.size() / 3);
}

const Target kPgn("pgn", fuzz_pgn);

}  // namespace
}  // namespace ply::fuzz
