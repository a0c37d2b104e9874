#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/pgn/lexer.hpp"
#include "games/chess/pgn/parsed_game.hpp"

namespace ply::chess::pgn {

/// Notes what is wrong with a record, and on which line of the text.
class FaultLog {
 public:
  FaultLog(std::string_view text, ParsedGame& record) : text_(text), record_(&record) {}

  bool failed() const { return record_->error.has_value(); }
  /// Only the first error is kept.
  void fail(std::size_t offset, Fault fault);
  void warn(std::size_t offset, Fault fault);

 private:
  std::size_t line_of(std::size_t offset) const;

  std::string_view text_;
  ParsedGame* record_;
};

/// Builds a game's tree from its tokens. A bad move ends the main line with an error. In a
/// variation it gives a warning, and the rest of that variation is kept as a comment.
class TreeBuilder {
 public:
  TreeBuilder(ParsedGame& record, FaultLog faults);

  /// Does nothing after an error.
  void take(const Token& token);
  /// Tells the record where the main line ends.
  void finish();

 private:
  struct Branch {
    NodeId fork = NodeId::Root;  // the node that the line starts from
    NodeId node = NodeId::Root;  // the line's last move, or else `fork`
    std::string lead_in;         // a variation's comments before its first move
    Board board;
    Board before;  // the board before the last move
    std::size_t opened_at = 0;
    /// Once the line is only text: its parentheses that are open, its own included.
    std::size_t text_depth = 0;

    bool has_move() const { return node != fork; }
  };

  bool in_main_line() const { return branches_.size() == 1; }
  void take_as_text(const Token& token);
  void take_comment(const Token& token);
  void take_word(const Token& token);
  void play(std::string_view move, const Token& token);
  void open(const Token& token);
  void close(const Token& token);
  void add_comment(std::string_view text);
  void add_glyph(Glyph glyph);

  ParsedGame* record_;
  FaultLog faults_;
  std::vector<Branch> branches_;  // the main line, then each variation that is open
  std::size_t plies_ = 0;
};

}  // namespace ply::chess::pgn
