#include "ui/files/opened_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "analysis/analysis_config.hpp"
#include "core/text.hpp"

namespace ply::ui {

std::string excerpt(std::string_view text, std::size_t most_bytes) {
  std::size_t end = std::min(text.size(), most_bytes);
  while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) --end;
  std::string start(text.substr(0, end));
  std::ranges::replace_if(start, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  constexpr std::string_view kUndecoded = "\uFFFD";  // The font has no glyph for it.
  for (auto at = start.find(kUndecoded); at != std::string::npos; at = start.find(kUndecoded, at)) {
    start.replace(at, kUndecoded.size(), 1, '?');
  }
  return end < text.size() ? start + "…" : start;
}

std::string as_sentence(std::string_view clause) {
  const std::string text = capitalised(excerpt(clause, 600));
  return text.empty() || text.ends_with('.') ? text : text + '.';
}

std::string_view result_figures(std::string_view result) {
  if (result == "1-0") return "1–0";
  if (result == "0-1") return "0–1";
  return result == "1/2-1/2" ? "½–½" : "";
}

std::string numbered_move(const GameModule& game, const GameCursor& cursor, std::size_t index) {
  const Position& before = cursor.position_at(index);
  std::string noun(game.analysis_config->move_noun);
  if (!noun.empty()) noun += ' ';
  return fmt::format("{}{} {}{}", before.ply() / 2 + 1,
                     before.side_to_move() == Side::First ? "." : "…", noun,
                     before.move_name(cursor.moves()[index]));
}

OpenedGame::OpenedGame(GameSource from)
    : source(std::move(from)),
      loaded(source.file.games->load(source.index)),
      tags(source.file.games->tags(source.index)) {}

std::size_t OpenedGame::shared_plies(const GameCursor& cursor) const {
  const auto& moves = loaded.game.moves;
  return std::ranges::mismatch(moves, cursor.moves()).in1 - moves.begin();
}

const storage::MoveNotes* OpenedGame::notes_on(const GameCursor& cursor, std::size_t index) const {
  return index < std::min(shared_plies(cursor), loaded.notes.size()) ? &loaded.notes[index]
                                                                     : nullptr;
}

std::string_view OpenedGame::variation_followed(const GameCursor& cursor) const {
  const std::size_t fork = shared_plies(cursor);
  if (fork >= std::min(loaded.notes.size(), cursor.ply())) return {};
  const auto played = cursor.moves().subspan(fork, cursor.ply() - fork);
  const storage::MoveNotes& notes = loaded.notes[fork];
  for (std::size_t i = 0; i < notes.variations.size(); ++i) {
    const auto& line = notes.variation_moves[i];
    if (std::ranges::mismatch(played, line).in1 == played.end()) return notes.variations[i];
  }
  return {};
}

std::string OpenedGame::player(Side side) const {
  const std::string& name = source.summary().players[side];
  return name.empty() || name == "?" ? loaded.game.game->side_names[side] : excerpt(name);
}

std::string_view OpenedGame::tag(std::string_view name) const {
  const auto found = std::ranges::find(tags, name, &Tags::value_type::first);
  const std::string_view value = found == tags.end() ? std::string_view() : found->second;
  return value.find_first_not_of("?.- ") == std::string_view::npos ? std::string_view() : value;
}

std::string OpenedGame::caption(Side side) const {
  const std::string& name = loaded.game.game->side_names[side];
  const std::string_view rating = tag(name + "Elo");
  return rating.empty() ? name : fmt::format("{} · {}", name, excerpt(rating, 8));
}

std::optional<double> OpenedGame::clock(const GameCursor& cursor, Side side) const {
  const std::size_t known = std::min({cursor.ply(), shared_plies(cursor), loaded.notes.size()});
  if (const auto& kept = loaded.game.clock) {
    const std::size_t back = loaded.game.moves.size() - known;
    if (back < kept->seconds.size()) return kept->seconds[kept->seconds.size() - 1 - back][side];
  }
  for (std::size_t index = known; index-- > 0;) {
    if (cursor.position_at(index).side_to_move() == side) return loaded.notes[index].clock_seconds;
  }
  return std::nullopt;
}

std::string_view OpenedGame::points(Side side) const {
  const std::string& result = source.summary().result;
  if (result == "1/2-1/2") return "½";
  if (result_figures(result).empty()) return {};
  return (result == "1-0") == (side == Side::First) ? "1" : "0";
}

std::string OpenedGame::result_in_words() const {
  for (const Side side : kSides) {
    if (points(side) == "1") return loaded.game.game->side_names[side] + " won";
  }
  return points(Side::First).empty() ? "Unfinished" : "Drawn";
}

storage::SavedGame OpenedGame::as_shown(const GameCursor& cursor) const {
  return strays(cursor) ? storage::capture(*loaded.game.game, cursor) : loaded.game;
}

storage::SavedGame OpenedGame::up_to_cursor(const GameCursor& cursor) const {
  storage::SavedGame game = loaded.game;
  const std::size_t kept = std::min(cursor.ply(), shared_plies(cursor));
  if (game.clock) {
    auto& readings = game.clock->seconds;
    readings.resize(readings.size() - std::min(readings.size(), game.moves.size() - kept));
  }
  game.moves = cursor.so_far().main_line();
  game.verdict.reset();
  game.cursor.reset();
  return game;
}

GameCursor OpenedGame::following(std::size_t index, std::size_t variation) const {
  std::vector<Move> moves = loaded.game.moves;
  moves.resize(index);
  std::ranges::copy(loaded.notes[index].variation_moves[variation], std::back_inserter(moves));
  GameCursor cursor(loaded.game.start, moves);
  cursor.seek(index + 1);
  return cursor;
}

}  // namespace ply::ui
