#include "games/chess/pgn/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/source_text.hpp"
#include "storage/text_collection.hpp"

namespace ply::chess::pgn {
namespace {

constexpr std::size_t kMaxWarnings = 3;
constexpr std::size_t kLongestMoveShown = 24;

Move move_or_null(const Board& board, std::string_view text) {
  if (text != kNullMoveText) return parse_move(board, text);
  if (board.in_check()) throw InputError("a null move cannot answer a check");
  return Move::None;
}

/// Whether a piece's letter before `move` could give another move to the same square.
bool piece_could_be_meant(const Board& board, Move move) {
  return std::ranges::any_of(board.moves(), [&](Move other) {
    return to_of(other) == to_of(move) && board.moved_by(other) != PieceType::Pawn && other != move;
  });
}

/// What is wrong with a word that was not read as a move.
std::string problem_with(const Token& word, const Board& board, const InputError& error) {
  if (!board.has_moves()) return in_quotes(word.text) + " follows the end of the game";
  if (!word.after_undecoded && !word.before_undecoded &&
      word.text.find(storage::kUndecoded) == std::string_view::npos) {
    return error.what();
  }
  const std::string shown =
      fmt::format("{}{}{}", word.after_undecoded ? storage::kUndecoded : "", word.text,
                  word.before_undecoded ? storage::kUndecoded : "");
  return fmt::format("the move {} has bytes that did not decode; {}", in_quotes(shown),
                     storage::kEncodingAdvice);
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

TreeBuilder::TreeBuilder(ParsedGame& record, FaultLog faults) : record_(&record), faults_(faults) {
  const auto& start = record.game.start().state<Board>();
  branches_.push_back({.board = start, .before = start});
}

void TreeBuilder::take(const Token& token) {
  using enum Token::Kind;
  if (faults_.failed()) return;
  if (token.kind == UnclosedComment) {
    faults_.fail(token.offset, {.problem = "a comment's { is never closed"});
  } else if (branches_.back().text_depth > 0) {
    take_as_text(token);
  } else if (token.kind == Word || token.kind == Tag) {
    take_word(token);
  } else if (token.kind == Comment) {
    take_comment(token);
  } else if (token.kind == Nag) {
    if (const auto glyph = parse_number<Glyph>(token.text.substr(1))) add_glyph(*glyph);
  } else if (token.kind == Open) {
    open(token);
  } else if (token.kind == Close) {
    close(token);
  } else if (token.kind == Result) {
    // The result of a variation, which its players or its source may follow.
    add_comment(token.text);
    branches_.back().text_depth = 1;
  }
}

void TreeBuilder::finish() {
  if (!in_main_line()) {
    faults_.fail(branches_[1].opened_at, {.problem = "a variation's ( is never closed"});
  }
  if (record_->last) record_->last = branches_.front().board;
}

void TreeBuilder::take_as_text(const Token& token) {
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

void TreeBuilder::take_comment(const Token& token) {
  const std::string_view text = comment_text(token);
  if (token.text.starts_with('{') && text.find('{') != std::string_view::npos) {
    faults_.warn(token.offset, {.problem = "a comment holds a second {, so a } may be missing"});
  }
  add_comment(text);
}

void TreeBuilder::take_word(const Token& token) {
  const WordParts word = read_word(token.text);
  if (word.remark) add_comment(token.text);
  try {
    if (!word.move.empty()) play(word.move, token);
    for (const Glyph glyph : word.glyphs) add_glyph(glyph);
  } catch (const InputError& error) {
    Branch& branch = branches_.back();
    Fault fault{.number = number_text(branch.board),
                .move = std::string(token.text.substr(0, kLongestMoveShown)),
                .problem = problem_with(token, branch.board, error)};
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

void TreeBuilder::play(std::string_view move, const Token& token) {
  Branch& branch = branches_.back();
  const Move played = move_or_null(branch.board, move);
  if (token.after_undecoded && move.front() >= 'a' && piece_could_be_meant(branch.board, played)) {
    throw InputError("its piece letter may be missing");
  }
  if (in_main_line() && record_->plies == kMaxMainLinePlies) {
    faults_.fail(token.offset, past_limit("the game has too many plies", kMaxMainLinePlies));
  } else if (++plies_ > kMaxPliesWithVariations) {
    faults_.fail(token.offset, past_limit("the game and its variations have too many plies",
                                          kMaxPliesWithVariations));
  } else {
    if (in_main_line()) ++record_->plies;
    branch.node = record_->game.add(branch.node, played);
    if (!branch.lead_in.empty()) {
      record_->game.annotate(branch.node).lead_in = std::exchange(branch.lead_in, {});
    }
    branch.before = branch.board;
    play_or_pass(branch.board, played);
  }
}

void TreeBuilder::open(const Token& token) {
  if (branches_.size() > kMaxNesting) {
    faults_.fail(token.offset, past_limit("variations are nested too deeply", kMaxNesting));
    return;
  }
  const Branch& outer = branches_.back();
  const NodeId fork = record_->game.parent(outer.node);
  // With no move to stand in for, it can only be a remark.
  const std::size_t text_depth = outer.has_move() ? 0 : 1;
  branches_.push_back({fork, fork, {}, outer.before, outer.before, token.offset, text_depth});
}

void TreeBuilder::close(const Token& token) {
  if (in_main_line()) {
    faults_.fail(token.offset, {.problem = "a ) closes no variation"});
    return;
  }
  const std::string remark = std::move(branches_.back().lead_in);
  branches_.pop_back();
  add_comment(remark);
}

void TreeBuilder::add_comment(std::string_view text) {
  Branch& branch = branches_.back();
  if (!branch.has_move() && !in_main_line()) {
    append_words(branch.lead_in, text);
  } else if (!text.empty()) {
    Notes& notes = record_->game.annotate(branch.node);
    std::string words(text);
    auto& clock = notes.clocks[branch.before.side_to_move()];
    if (branch.has_move() && !clock) clock = take_clock(words);
    append_words(notes.comment, words);
  }
}

void TreeBuilder::add_glyph(Glyph glyph) {
  const Branch& branch = branches_.back();
  if (branch.has_move()) record_->game.annotate(branch.node).marks.push_back(glyph);
}

}  // namespace ply::chess::pgn
