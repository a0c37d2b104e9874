#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/tune/self_play.hpp"

namespace ply::chess::engine {
namespace {

constexpr std::string_view kFormat = "plyground-chess-games";
constexpr std::string_view kVersion = "1";
constexpr std::array<std::string_view, 3> kResults{"0-1", "1/2-1/2", "1-0"};

using Words = std::span<const std::string_view>;

template <class Number>
Number number_in(std::string_view word) {
  const auto number = parse_number<Number>(word);
  if (!number) throw InputError(in_quotes(word) + " is not a whole number in range");
  return *number;
}

SelfPlayOptions parse_header(Words words) {
  if (words.front() != kFormat) throw InputError(fmt::format("it must begin with '{}'", kFormat));
  if (words.size() < 2 || words[1] != kVersion) {
    throw InputError(fmt::format("only version {} can be read", kVersion));
  }
  if (words.size() != 6 || words[2] != "seed" || words[4] != "nodes" ||
      number_in<int>(words[5]) < 1) {
    throw InputError("'seed N nodes N' must follow the version");
  }
  return {number_in<std::uint64_t>(words[3]), number_in<int>(words[5])};
}

/// The last word is the result.
SelfPlayGame parse_game(Words words) {
  const auto* const result = std::ranges::find(kResults, words.back());
  if (result == kResults.end()) throw InputError("a game must end with 1-0, 0-1 or 1/2-1/2");
  SelfPlayGame game{.result = static_cast<double>(result - kResults.begin()) / 2};

  Board board;
  for (const std::string_view word : words.first(words.size() - 1)) {
    const std::size_t colon = word.find(':');
    const Move move = parse_move(board, word.substr(0, colon));
    board.play(move);
    if (colon != std::string_view::npos) {
      game.turns.push_back({move, number_in<int>(word.substr(colon + 1))});
    } else if (game.turns.empty()) {
      game.opening.push_back(move);
    } else {
      throw InputError(in_quotes(word) + " lacks its value");
    }
  }
  return game;
}

}  // namespace

std::string header_line(const SelfPlayOptions& terms) {
  return fmt::format("{} {} seed {} nodes {}\n", kFormat, kVersion, terms.seed, terms.nodes);
}

std::string game_line(const SelfPlayGame& game) {
  std::string line;
  for (const Move move : game.opening) line += to_uci(move) + ' ';
  for (const auto& turn : game.turns) line += fmt::format("{}:{} ", to_uci(turn.move), turn.value);
  return fmt::format("{}{}\n", line, kResults[static_cast<std::size_t>(2 * game.result)]);
}

SelfPlayFile parse_self_play(std::string_view text) {
  std::optional<SelfPlayFile> file;
  text = without_bom(text);
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = text.find('\n');
    const bool unended = end == std::string_view::npos;
    const std::vector<std::string_view> words = split(text.substr(0, end));
    text.remove_prefix(unended ? text.size() : end + 1);
    if (words.empty()) continue;
    try {
      if (!file) {
        file = {parse_header(words)};
      } else if (!unended || std::ranges::count(kResults, words.back()) > 0) {
        file->games.push_back(parse_game(words));
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  if (!file) throw InputError("it is empty");
  return std::move(*file);
}

SelfPlayFile read_self_play(const std::string& path) {
  const std::string text = read_file(path, kMaxSelfPlayMb);
  try {
    return parse_self_play(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad games file {}: {}", in_quotes(path), error.what()));
  }
}

}  // namespace ply::chess::engine
