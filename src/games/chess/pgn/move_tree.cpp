#include "games/chess/pgn/move_tree.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/source_text.hpp"

namespace ply::chess::pgn {
namespace {

constexpr std::size_t kMaxWarnings = 3;
constexpr std::size_t kLongestMoveShown = 24;

Move move_or_null(const Board& board, std::string_view text) {
  if (text != "--") return parse_move(board, text);
  if (board.in_check()) throw InputError("a null move cannot answer a check");
  return kNullMove;
}

Fault past_limit(std::string_view what, std::size_t limit) {
  return {.problem = fmt::format("{}; the limit is {}", what, with_commas(limit))};
}

}  // namespace

void FaultLog::fail(std::size_t offset, Fault fault) {
  if (failed()) return;
  fault.line = line_of(offset);
  record_->error = std::move(fault);
}

void FaultLog::warn(std::size_t offset, Fault fault) {
  if (record_->warnings.size() == kMaxWarnings) return;
  fault.line = line_of(offset);
  record_->warnings.push_back(std::move(fault));
}

std::size_t FaultLog::line_of(std::size_t offset) const {
  return record_->place.line + storage::count_line_ends(text_, record_->place.offset, offset);
}

MoveTree::MoveTree(ParsedGame& record, FaultLog faults) : record_(&record), faults_(faults) {
  const Board& start = record.game.start;
  branches_.push_back({.line = {record.game.opening_comment}, .board = start, .before = start});
}

void MoveTree::take(const Token& token) {
  using enum Token::Kind;
  if (faults_.failed()) return;
  if (token.kind == UnclosedComment) {
    faults_.fail(token.offset, {.problem = "a comment's { is never closed"});
  } else if (branches_.back().text_depth > 0) {
    take_as_text(token);
  } else if (token.kind == Word || token.kind == Tag) {
    take_word(token);
  } else if (token.kind == Number) {
    number_at_ = token.offset;
  } else if (token.kind == Comment) {
    take_comment(token);
  } else if (token.kind == Nag) {
    if (const auto glyph = parse_number<Glyph>(token.text.substr(1))) add_glyph(*glyph);
  } else if (token.kind == Open) {
    open(token);
  } else if (token.kind == Close) {
    close(token);
  } else {
    // The result of a variation, which its players or its source may follow.
    add_comment(token.text);
    branches_.back().text_depth = 1;
  }
}

void MoveTree::finish() {
  if (!in_main_line()) {
    faults_.fail(branches_[1].opened_at, {.problem = "a variation's ( is never closed"});
  }
  Branch& main = branches_.front();
  record_->game.opening_comment = std::move(main.line.opening_comment);
  record_->game.moves = std::move(main.line.moves);
  if (record_->last) record_->last = main.board;
}

void MoveTree::take_as_text(const Token& token) {
  std::size_t& depth = branches_.back().text_depth;
  if (token.kind == Token::Kind::Open) ++depth;
  if (token.kind == Token::Kind::Close && --depth == 0) {
    close(token);
    return;
  }
  if (depth + branches_.size() > kMaxNesting + 2) {
    faults_.fail(token.offset, past_limit("variations are nested too deeply", kMaxNesting));
  }
  add_comment(token.kind == Token::Kind::Comment ? comment_text(token) : token.text);
}

void MoveTree::take_comment(const Token& token) {
  const std::string_view text = comment_text(token);
  if (token.text.starts_with('{') && text.find('{') != std::string_view::npos) {
    faults_.warn(token.offset, {.problem = "a comment holds a second {, so a } may be missing"});
  }
  add_comment(text);
}

void MoveTree::take_word(const Token& token) {
  const WordParts word = read_word(token.text);
  if (word.remark) add_comment(token.text);
  try {
    if (!word.move.empty()) play(word.move, token);
    for (const Glyph glyph : word.glyphs) add_glyph(glyph);
  } catch (const InputError& error) {
    Branch& branch = branches_.back();
    Fault fault{.number = number_text(branch.board),
                .move = std::string(token.text.substr(0, kLongestMoveShown)),
                .problem = branch.board.has_moves()
                               ? error.what()
                               : in_quotes(token.text) + " follows the end of the game"};
    if (in_main_line()) {
      faults_.fail(token.offset, std::move(fault));
      return;
    }
    fault.problem += "; the rest of this variation is kept as a comment";
    faults_.warn(token.offset, std::move(fault));
    branch.text_depth = 1;
    add_comment(token.text);
  }
}

void MoveTree::play(std::string_view move, const Token& token) {
  Branch& branch = branches_.back();
  const Move played = move_or_null(branch.board, move);
  if (in_main_line() && branch.line.moves.size() == kMaxMainLinePlies) {
    faults_.fail(token.offset, past_limit("the game has too many plies", kMaxMainLinePlies));
  } else if (++plies_ > kMaxPliesWithVariations) {
    faults_.fail(token.offset, past_limit("the game and its variations have too many plies",
                                          kMaxPliesWithVariations));
  } else {
    if (in_main_line()) record_->move_starts.push_back(number_at_.value_or(token.offset));
    branch.line.moves.push_back({played});
    branch.before = branch.board;
    play_or_pass(branch.board, played);
  }
  number_at_.reset();
}

void MoveTree::open(const Token& token) {
  if (branches_.size() > kMaxNesting) {
    faults_.fail(token.offset, past_limit("variations are nested too deeply", kMaxNesting));
    return;
  }
  const Board board = branches_.back().before;
  // With no move to stand in for, it can only be a remark.
  const std::size_t text_depth = branches_.back().line.moves.empty() ? 1 : 0;
  branches_.push_back(
      {.board = board, .before = board, .opened_at = token.offset, .text_depth = text_depth});
}

void MoveTree::close(const Token& token) {
  if (in_main_line()) {
    faults_.fail(token.offset, {.problem = "a ) closes no variation"});
    return;
  }
  Line line = std::move(branches_.back().line);
  branches_.pop_back();
  number_at_.reset();
  if (line.moves.empty()) {
    add_comment(line.opening_comment);
  } else {
    branches_.back().line.moves.back().variations.push_back(std::move(line));
  }
}

void MoveTree::add_comment(std::string_view text) {
  Line& line = branches_.back().line;
  append_words(line.moves.empty() ? line.opening_comment : line.moves.back().comment, text);
}

void MoveTree::add_glyph(Glyph glyph) {
  std::vector<NotedMove>& moves = branches_.back().line.moves;
  if (!moves.empty()) moves.back().glyphs.push_back(glyph);
}

}  // namespace ply::chess::pgn
