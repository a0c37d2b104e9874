#include "apps/cli/openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "terminal/lines.hpp"

namespace ply::cli {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool all_digits(std::string_view word) {
  return word.find_first_not_of(kDigits) == std::string_view::npos;
}

/// EPD is the first four fields of a FEN and then operations; some files keep the counters too.
std::string without_operations(std::string_view line) {
  constexpr std::size_t kEpdFields = 4;
  const auto words = split(line);
  std::vector<std::string> fields;
  for (const std::string_view word : words) {
    const bool is_opcode = std::isalpha(static_cast<unsigned char>(word.front())) != 0;
    if (fields.size() >= kEpdFields && is_opcode) break;
    fields.emplace_back(word);
  }
  return join(fields, " ");
}

/// "1. e4 e5 2.Nf3" becomes "e4 e5 Nf3".
std::string without_move_numbers(std::string_view line) {
  std::vector<std::string> moves;
  for (std::string_view word : split(line)) {
    const auto number_end = word.find_first_not_of(kDigits);
    if (number_end > 0 && number_end < word.size() && word[number_end] == '.') {
      word.remove_prefix(std::min(word.find_first_not_of('.', number_end), word.size()));
    }
    moves.emplace_back(word);
  }
  return join(moves, " ");
}

Position parse_opening(const GameModule& game, std::string_view line) {
  const auto words = split(line, " \t,");
  if (words.empty()) throw InputError(in_quotes(line) + " is not a position");
  const std::string_view first = words.front();
  if (first.find('/') != std::string_view::npos) {
    return game.parse_position(without_operations(line));
  }
  if (words.size() > 1 && first.size() > 1 && all_digits(first)) {
    throw InputError(in_quotes(line) +
                     " could be moves alone, or moves and a score; write the moves as one word "
                     "and put anything else after a #");
  }
  // In every game a move has a digit, so a single word without one must be a board.
  const bool is_board = words.size() == 1 && first.find_first_of(kDigits) == std::string_view::npos;
  if (is_board) return game.parse_position(line);
  return game.start_position().after(without_move_numbers(line));
}

/// Whether a line starts with a plain word, and so is not a mistyped position.
bool reads_as_title(std::string_view line) {
  return split(line).front().find_first_of("0123456789./") == std::string_view::npos;
}

void add_opening(Openings& openings, const GameModule& game, std::string_view line) {
  try {
    openings.positions.push_back(parse_opening(game, line));
  } catch (const InputError&) {
    if (!openings.positions.empty() || openings.title || !reads_as_title(line)) throw;
    openings.title = line;
    return;
  }
  if (openings.positions.back().outcome()) {
    throw InputError("the game is already over in " + in_quotes(line));
  }
  if (openings.positions.size() > kMaxOpenings) {
    throw InputError("too many positions; the limit is " + with_commas(kMaxOpenings));
  }
}

}  // namespace

Openings parse_openings(const GameModule& game, std::string_view text) {
  check_plain_text(text);
  std::istringstream in{std::string(text)};
  LineReader lines(in, text.size());
  Openings openings;
  for (int number = 1; const auto whole = lines.next(); ++number) {
    const auto line =
        trim(without_bom(std::string_view(*whole).substr(0, whole->find_first_of("#;"))));
    if (line.empty()) continue;
    try {
      add_opening(openings, game, line);
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  if (openings.positions.empty()) throw InputError("it has no positions");
  return openings;
}

}  // namespace ply::cli
