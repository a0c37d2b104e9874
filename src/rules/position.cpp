#include "rules/position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

// Well above the longest game that the fifty-move rule allows.
constexpr std::size_t kMaxPlies = 20'000;

/// Words are moves, but for a run of digits, in which each digit is one.
std::vector<std::string_view> split_moves(std::string_view text) {
  std::vector<std::string_view> moves;
  for (const std::string_view word : split(text, " \t\r\n,")) {
    if (word.find_first_not_of("0123456789") != std::string_view::npos) {
      moves.push_back(word);
      continue;
    }
    for (std::size_t i = 0; i < word.size(); ++i) moves.push_back(word.substr(i, 1));
  }
  return moves;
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
  const auto words = split_moves(moves);
  if (words.size() > kMaxPlies) {
    throw InputError(
        fmt::format("{} moves are too many; the limit is {}", words.size(), kMaxPlies));
  }
  std::vector<Move> line;
  Position position = *this;
  for (const std::string_view word : words) {
    try {
      line.push_back(position.parse_move(word));
    } catch (const InputError& error) {
      throw InputError(fmt::format("move {}: {}", line.size() + 1, error.what()));
    }
    position = position.after(line.back());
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
