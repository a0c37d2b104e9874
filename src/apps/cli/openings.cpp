#include "apps/cli/openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include "analysis/setup.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/file_formats.hpp"
#include "storage/export.hpp"
#include "storage/game_file.hpp"
#include "terminal/lines.hpp"

namespace ply::cli {
namespace {

void add_opening(Openings& openings, Position position) {
  if (position.outcome()) {
    throw InputError("the game is already over in " + in_quotes(position.text()));
  }
  if (openings.positions.size() == kMaxOpenings) {
    throw InputError("too many positions; the limit is " + with_commas(kMaxOpenings));
  }
  openings.positions.push_back(std::move(position));
}

/// Whether a line starts with a tag, such as `[White "`.
bool has_tag_line(std::string_view text) {
  return std::ranges::any_of(split(without_bom(text), "\r\n"), [](std::string_view line) {
    return trim(line).starts_with('[') && trim(line).ends_with("\"]");
  });
}

Openings openings_of_games(const GameModule& game, std::string_view text) {
  const auto book = file_formats().open_text(std::string(text), {});
  Openings openings;
  // Bytes that did not decode are in names or comments, or else they are a game's error.
  const auto skipped = book->general_warnings().subspan(book->misencoded() ? 1 : 0);
  openings.notes.assign(skipped.begin(), skipped.end());
  for (std::size_t index = 0; index < book->games().size(); ++index) {
    const GameTree line = book->load(index);
    try {
      const storage::GameSummary& summary = book->games()[index];
      if (summary.game != &game) throw InputError("it is not a game of " + game.title);
      if (line.main_line().size() != summary.plies) throw InputError("it has a null move");
      add_opening(openings, line.final_position());
    } catch (const InputError& error) {
      throw InputError(fmt::format("game {}: {}", index + 1, error.what()));
    }
  }
  return openings;
}

std::string_view before_comment(std::string_view line) {
  return trim(line.substr(0, line.find_first_of("#;")));
}

/// A game's notation may itself use the marks that begin a comment, as EPD does.
std::optional<Position> position_with_marks(const GameModule& game, std::string_view variant,
                                            std::string_view line) {
  for (const std::size_t end : {line.size(), line.rfind('#'), line.find('#')}) {
    const std::string_view part = trim(line.substr(0, end));
    if (part == before_comment(line)) break;
    try {
      return game.position_in(variant, part);
    } catch (const InputError&) {
      continue;
    }
  }
  return std::nullopt;
}

Position parse_opening(const GameModule& game, std::string_view variant, std::string_view line) {
  const std::string_view bare = before_comment(line);
  const auto words = split(bare, " \t,");
  if (words.empty()) throw InputError(in_quotes(line) + " is not a position");
  if (words.size() > 1 && words[0].size() > 1 &&
      words[0].find_first_not_of("0123456789") == std::string_view::npos) {
    throw InputError(in_quotes(bare) +
                     " could be moves alone, or moves and a score; write the moves as one word "
                     "and put anything else after a #");
  }
  const std::optional<Position> whole = position_with_marks(game, variant, line);
  try {
    const Position plain = analysis::read_game(game, bare, variant).final_position();
    // What follows a mark may add to what is known of the board, but never changes it.
    return whole && whole->hash() == plain.hash() ? *whole : plain;
  } catch (const InputError&) {
    if (whole) return *whole;
    throw;
  }
}

void add_opening_line(Openings& openings, const GameModule& game, std::string_view variant,
                      std::string_view line) {
  std::optional<Position> position;
  try {
    position = parse_opening(game, variant, line);
  } catch (const InputError&) {
    if (!openings.positions.empty() || !openings.notes.empty() || !reads_as_title(line)) throw;
    openings.notes.push_back("Skipped the title " + in_quotes(before_comment(line)));
    return;
  }
  add_opening(openings, std::move(*position));
}

Openings openings_of_lines(const GameModule& game, std::string_view variant,
                           std::string_view text) {
  std::istringstream in{std::string(text)};
  LineReader lines(in, text.size());
  Openings openings;
  for (int number = 1; const auto whole = lines.next(); ++number) {
    const std::string_view line = trim(without_bom(*whole));
    if (before_comment(line).empty()) continue;
    try {
      add_opening_line(openings, game, variant, line);
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  if (openings.positions.empty()) throw InputError("it has no positions");
  return openings;
}

}  // namespace

Openings parse_openings(const GameModule& game, std::string_view text, std::string_view name,
                        std::string_view variant) {
  check_plain_text(text);
  const bool games =
      storage::names_pgn(name) || storage::looks_like_game_file(text) || has_tag_line(text);
  return games ? openings_of_games(game, text) : openings_of_lines(game, variant, text);
}

}  // namespace ply::cli
