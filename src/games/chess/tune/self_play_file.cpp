#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/engine/search/tactics.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/tune/self_play.hpp"

namespace ply::chess::engine {
namespace {

constexpr std::string_view kFormat = "plyground-chess-games";
constexpr std::array<std::string_view, 3> kResults{"0-1", "1/2-1/2", "1-0"};

using Words = std::span<const std::string_view>;

template <class Number>
Number number_in(std::string_view word) {
  const auto number = parse_number<Number>(word);
  if (!number) throw InputError(in_quotes(word) + " is not a whole number in range");
  return *number;
}

/// Takes a line off the front of `text`.
std::vector<std::string_view> take_words(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return split(line);
}

/// Runs `read`, and says in any refusal where it was reading.
template <class Read>
std::invoke_result_t<Read> naming(std::string_view part, std::size_t number, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} {}: {}", part, number, error.what()));
  }
}

SelfPlayOptions parse_header(Words words) {
  if (words.front() != kFormat) throw InputError(fmt::format("it must begin with '{}'", kFormat));
  if (words.size() < 2 || (words[1] != "1" && words[1] != "2")) {
    throw InputError("only versions 1 and 2 can be read");
  }
  if (words.size() != 6 || words[2] != "seed" || words[4] != "nodes" ||
      number_in<int>(words[5]) < 1) {
    throw InputError("'seed N nodes N' must follow the version");
  }
  return {number_in<std::uint64_t>(words[3]), number_in<int>(words[5])};
}

/// The last word is the result.
SelfPlayGame parse_game(Words words) {
  const auto result = std::ranges::find(kResults, words.back());
  if (result == kResults.end()) throw InputError("a game must end with 1-0, 0-1 or 1/2-1/2");
  if (words.size() > UINT16_MAX) throw InputError("the game is too long");
  SelfPlayGame game{.result = static_cast<double>(result - kResults.begin()) / 2};

  Board board;
  for (const std::string_view word : words.first(words.size() - 1)) {
    const std::size_t colon = word.find(':');
    const Move move = parse_move(board, word.substr(0, colon));
    board.play(move);
    if (colon != std::string_view::npos) {
      game.turns.push_back({move, number_in<std::int16_t>(word.substr(colon + 1))});
    } else if (game.turns.empty()) {
      game.opening.push_back(move);
    } else {
      throw InputError(in_quotes(word) + " lacks its value");
    }
  }
  return game;
}

/// Version 1 has a line of text for each game.
void parse_lines(std::string_view text, SelfPlayFile& file, int number) {
  for (; !text.empty(); ++number) {
    const bool unended = text.find('\n') == std::string_view::npos;
    const std::vector<std::string_view> words = take_words(text);
    if (words.empty() || (unended && std::ranges::count(kResults, words.back()) == 0)) continue;
    file.games.push_back(naming("line", number, [&] { return parse_game(words); }));
  }
}

/// None when the bytes end before the game does.
std::optional<SelfPlayGame> take_game(std::string_view& bytes) {
  constexpr std::size_t kLeadingBytes = 5;
  if (bytes.size() < kLeadingBytes) return std::nullopt;
  const auto half_points = take_bytes<std::uint8_t>(bytes);
  if (half_points > 2) throw InputError("its result is unknown");
  const std::size_t opening = take_bytes<std::uint16_t>(bytes);
  const std::size_t turns = take_bytes<std::uint16_t>(bytes);

  Board board;
  const auto take_move = [&] {
    const auto move = static_cast<Move>(take_bytes<std::uint16_t>(bytes));
    if (!is_legal(board, move)) throw InputError("it has an illegal move");
    board.play(move);
    return move;
  };
  // The moves of a game that seems cut short are checked too, lest a damaged count hide the rest.
  SelfPlayGame game{.result = half_points / 2.0};
  game.turns.reserve(turns);
  while (game.opening.size() < opening) {
    if (bytes.size() < 2) return std::nullopt;
    game.opening.push_back(take_move());
  }
  while (game.turns.size() < turns) {
    if (bytes.size() < 4) return std::nullopt;
    game.turns.push_back({take_move(), take_bytes<std::int16_t>(bytes)});
  }
  return game;
}

}  // namespace

std::string header_line(const SelfPlayOptions& terms) {
  return fmt::format("{} 2 seed {} nodes {}\n", kFormat, terms.seed, terms.nodes);
}

std::string game_bytes(const SelfPlayGame& game) {
  std::string bytes;
  append_bytes(bytes, static_cast<std::uint8_t>(2 * game.result));
  append_bytes(bytes, static_cast<std::uint16_t>(game.opening.size()));
  append_bytes(bytes, static_cast<std::uint16_t>(game.turns.size()));
  for (const Move move : game.opening) append_bytes(bytes, static_cast<std::uint16_t>(move));
  for (const auto& turn : game.turns) {
    append_bytes(bytes, static_cast<std::uint16_t>(turn.move));
    append_bytes(bytes, turn.value);
  }
  return bytes;
}

SelfPlayFile parse_self_play(std::string_view text) {
  text = without_bom(text);
  std::vector<std::string_view> header;
  int line = 0;
  for (; header.empty(); ++line) {
    if (text.empty()) throw InputError("it is empty");
    header = take_words(text);
  }
  SelfPlayFile file{naming("line", line, [&] { return parse_header(header); })};
  if (header[1] == "1") {
    parse_lines(text, file, line + 1);
    return file;
  }
  while (auto game = naming("game", file.games.size() + 1, [&] { return take_game(text); })) {
    file.games.push_back(std::move(*game));
  }
  return file;
}

SelfPlayFile read_self_play(const std::string& path) {
  return parse_file(path, kMaxSelfPlayMb, "games file", parse_self_play);
}

}  // namespace ply::chess::engine
