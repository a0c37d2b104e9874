#include "rules/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

// Well above the longest game that the fifty-move rule allows.
constexpr std::size_t kMaxPlies = 20'000;

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The words of a list of moves, which may be a program's, as in ["e4", "e5"], or end in a result.
std::vector<std::string_view> words_of_list(std::string_view text) {
  text = trim(without_bom(text));
  for (const std::string_view brackets : {"[]", "()"}) {
    if (text.starts_with(brackets[0]) && text.ends_with(brackets[1])) {
      text = text.substr(1, text.size() - 2);
    }
  }
  auto words = split(text, " \t\r\n,\"'");
  constexpr auto kResults = std::to_array<std::string_view>({"1-0", "0-1", "1/2-1/2", "*"});
  if (!words.empty() && std::ranges::count(kResults, words.back()) > 0) words.pop_back();
  return words;
}

/// Without the "12." or "12..." that it may begin with. Where moves are digits too, a number could
/// be moves, so only the `expected` one is taken off.
std::string_view without_move_number(std::string_view word, std::string_view next,
                                     std::size_t expected) {
  const std::size_t dot = word.find('.');
  if (dot == std::string_view::npos) return word;
  const std::string_view number = word.substr(0, dot);
  const std::string_view rest =
      word.substr(std::min(word.find_first_not_of('.', dot), word.size()));
  const std::string_view move = rest.empty() ? next : rest;
  if (move.empty()) return expected > 1 && number == std::to_string(expected) ? rest : word;
  if (is_number(move) || move.find('.') != std::string_view::npos) {
    return number == std::to_string(expected) ? rest : word;
  }
  return is_number(number) ? rest : word;
}

bool names_move(const Position& position, std::string_view text) {
  try {
    position.parse_move(text);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Whether each character of a word is a move: "4453", or "ddec" where a letter names one.
bool is_run_of_moves(const Position& position, std::string_view word) {
  if (is_number(word)) return true;
  return std::ranges::all_of(word, [](unsigned char c) { return std::isalpha(c) != 0; }) &&
         names_move(position, word.substr(0, 1));
}

}  // namespace

Position Position::after(Move move) const {
  Position next(model_->after(move));
  if (move != Move::None) next.last_move_ = move;
  return next;
}

Position Position::after(std::string_view moves) const {
  Position position = *this;
  for (const Move move : parse_moves(moves)) position = position.after(move);
  return position;
}

std::vector<Move> Position::parse_moves(std::string_view moves) const {
  const auto words = words_of_list(moves);
  std::vector<Move> line;
  Position position = *this;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string_view word = without_move_number(words[i], i + 1 < words.size() ? words[i + 1] : "",
                                                static_cast<std::size_t>(position.ply()) / 2 + 1);
    const bool single_letters = word.size() > 1 && is_run_of_moves(position, word);
    while (!word.empty()) {
      const std::string_view text = word.substr(
          0, model_->first_move_length(word).value_or(single_letters ? 1 : word.size()));
      word.remove_prefix(text.size());
      if (const auto pass = position.forced_pass(); pass && !names_move(position, text)) {
        line.push_back(*pass);
        position = position.after(*pass);
      }
      if (line.size() >= kMaxPlies) {
        throw InputError(fmt::format("the moves are too many; the limit is {}", kMaxPlies));
      }
      try {
        line.push_back(position.parse_move(text));
      } catch (const InputError& error) {
        throw InputError(fmt::format("move {}: {}", line.size() + 1, error.what()));
      }
      position = position.after(line.back());
    }
  }
  return line;
}

std::string Position::move_id(Move move) const {
  return move == Move::None ? std::string(kNullMoveText) : model_->move_id(move);
}

std::string Position::move_name(Move move) const {
  return move == Move::None ? std::string(kNullMoveText) : model_->move_name(move);
}

std::string Position::line_name(std::span<const Move> line) const {
  std::vector<std::string> names;
  Position position = *this;
  for (const Move move : line) {
    names.push_back(position.move_name(move));
    position = position.after(move);
  }
  return join(names, " ");
}

Move Position::parse_move(std::string_view text) const {
  const auto legal = legal_moves();
  if (legal.empty()) throw InputError(in_quotes(text) + " cannot be played: the game is over");
  try {
    return model_->parse_move(text);
  } catch (const InputError& error) {
    std::vector<std::string> names;
    names.reserve(legal.size());
    for (const Move move : legal) names.push_back(move_name(move));
    std::ranges::sort(names);
    throw InputError(fmt::format("{}; the legal moves are {}", error.what(), join(names, " ")));
  }
}

}  // namespace ply
