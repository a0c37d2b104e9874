#include "games/chess/pgn/conversion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/pgn/stretch.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/words.hpp"
#include "games/chess/pgn/writer.hpp"

namespace ply::chess::pgn {
namespace {

/// A comment on one line, without the commands that programs keep in it.
std::string prose_of(std::string_view comment) {
  std::string words;
  while (!comment.empty()) {
    const std::size_t open = comment.find("[%");
    const std::size_t close = comment.find(']', open);
    const bool command = close != std::string_view::npos;
    for (const std::string_view word : split(command ? comment.substr(0, open) : comment)) {
      append_words(words, word);
    }
    comment.remove_prefix(command ? close + 1 : comment.size());
  }
  return words;
}

/// From [%clk 1:02:03.4].
std::optional<double> clock_in(std::string_view comment) {
  constexpr std::string_view kCommand = "[%clk";
  constexpr double kLongestPart = 1e6;
  const std::size_t at = comment.find(kCommand);
  if (at == std::string_view::npos) return std::nullopt;
  comment.remove_prefix(at + kCommand.size());
  const auto parts = split(trim(comment.substr(0, comment.find(']'))), ":");
  if (parts.empty() || parts.size() > 3) return std::nullopt;
  double seconds = 0;
  for (const std::string_view part : parts) {
    const double number = parse_number<double>(part).value_or(-1);
    if (std::isnan(number) || number < 0 || number > kLongestPart) return std::nullopt;
    seconds = seconds * 60 + number;
  }
  return seconds;
}

std::string clock_command(double seconds) {
  const auto tenths = std::llround(seconds * 10);
  return fmt::format("[%clk {}:{:02}:{:02}.{}]", tenths / 36'000, tenths / 600 % 60,
                     tenths / 10 % 60, tenths % 10);
}

std::string marks_of(const NotedMove& noted) {
  std::string marks;
  for (const Glyph glyph : noted.glyphs) append_words(marks, sign_of(glyph));
  return marks;
}

void describe_line(Board board, const Line& line, std::string& text) {
  bool follows_move = false;
  const auto add = [&](std::string_view words) {
    if (words.empty()) return;
    if (!text.empty() && !text.ends_with('(')) text += ' ';
    text += words;
    follows_move = false;
  };
  const auto add_comment = [&](const std::string& comment) {
    if (const std::string prose = prose_of(comment); !prose.empty()) add('{' + prose + '}');
  };
  add_comment(line.opening_comment);
  for (const NotedMove& noted : line.moves) {
    if (board.side_to_move() == kWhite || !follows_move) add(number_text(board));
    add(move_text(board, noted.move));
    const std::string marks = marks_of(noted);
    text += marks.empty() || marks.starts_with('!') || marks.starts_with('?') ? marks : ' ' + marks;
    follows_move = true;
    add_comment(noted.comment);
    for (const Line& variation : noted.variations) {
      add("(");
      describe_line(board, variation, text);
      text += ')';
    }
    play_or_pass(board, noted.move);
  }
}

storage::MoveNotes notes_on(const Board& board, const NotedMove& noted) {
  storage::MoveNotes notes{marks_of(noted), prose_of(noted.comment), clock_in(noted.comment)};
  for (const Line& line : noted.variations) {
    describe_line(board, line, notes.variations.emplace_back());
    std::vector<Move>& moves = notes.variation_moves.emplace_back();
    for (const NotedMove& each : line.moves) {
      if (each.move == kNullMove) break;
      moves.push_back(each.move);
    }
  }
  return notes;
}

void add_clock_times(const storage::SavedClock& clock, Game& game) {
  game.tags.try_emplace("TimeControl", clock.control.text());
  // The readings end with the final position.
  const std::size_t timed = std::min(clock.seconds.size(), game.moves.size());
  for (std::size_t back = 1; back <= timed; ++back) {
    const std::size_t ply = game.moves.size() - back;
    const Side first = game.start.side_to_move();
    const Side mover = ply % 2 == 0 ? first : opponent(first);
    game.moves[ply].comment = clock_command(clock.seconds[clock.seconds.size() - back][mover]);
  }
}

}  // namespace

storage::LoadedGame loaded_game(const GameModule& chess, const ParsedGame& record) {
  const Game& game = record.game;
  const Stretch stretch = playable_stretch(game);
  storage::LoadedGame loaded{{.game = &chess, .start = parse_position(to_fen(stretch.start))}};
  loaded.game.tags = tag_list(record.tags);
  loaded.introduction =
      prose_of(stretch.first == 0 ? game.opening_comment : game.moves[stretch.first - 1].comment);
  Board board = stretch.start;
  for (const NotedMove& noted : stretch.moves) {
    loaded.game.moves.push_back(noted.move);
    loaded.notes.push_back(notes_on(board, noted));
    board.play(noted.move);
  }
  if (stretch.first + stretch.moves.size() == game.moves.size()) {
    if (!loaded.game.final_position().outcome()) loaded.game.verdict = game.outcome;
    append_words(loaded.notes.empty() ? loaded.introduction : loaded.notes.back().comment,
                 prose_of(game.closing_comment));
  }
  if (stretch.moves.size() < game.moves.size()) {
    loaded.warnings.push_back(fmt::format(
        "this game has a null move, which cannot be played; its longest part without one is "
        "shown: {} of {} plies, from move {}",
        stretch.moves.size(), game.moves.size(), stretch.start.move_number()));
  }
  return loaded;
}

Game exported_game(const storage::SavedGame& saved) {
  Game game{.tags = {saved.tags.begin(), saved.tags.end()},
            .start = saved.start.state<Board>(),
            .outcome = final_outcome(saved)};
  for (const Move move : saved.moves) game.moves.push_back({move});
  game.tags.try_emplace("Event", "Plyground game");
  game.tags.try_emplace("Date", today());
  for (const Side side : kSides) {
    if (saved.players[side].empty()) continue;
    game.tags.try_emplace(side == kWhite ? "White" : "Black", saved.players[side]);
  }
  game.tags["Termination"] = termination_of(game.outcome);
  if (game.tags.contains("PlyCount")) game.tags["PlyCount"] = std::to_string(game.moves.size());
  if (saved.clock) add_clock_times(*saved.clock, game);
  return game;
}

std::optional<Outcome> final_outcome(const storage::SavedGame& saved) {
  return saved.verdict ? saved.verdict : saved.final_position().outcome();
}

Tags tag_list(const std::vector<PlacedTag>& tags) {
  Tags list;
  std::map<std::string_view, std::size_t> places;
  for (const PlacedTag& tag : tags) {
    const auto [place, fresh] = places.try_emplace(tag.name, list.size());
    if (fresh) list.emplace_back(tag.name, std::string());
    list[place->second].second = tag.value;
  }
  return list;
}

}  // namespace ply::chess::pgn
