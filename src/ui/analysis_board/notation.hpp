#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/session_view.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// A game's whole tree as running text: the main line, its comments, and each variation indented
/// below the move that it replaces. It is laid out only when the tree changes, and only the rows in
/// sight are drawn.
class Notation {
 public:
  /// `scroll` names the scroll area that `column` is in, which is made to follow the cursor.
  /// Returns the move that was clicked.
  std::optional<NodeId> draw(const SessionView& view, Column& column, std::string_view scroll);

 private:
  struct Item {
    enum class Kind : std::uint8_t { Move, Comment, Result };

    Kind kind;
    NodeId node;
    std::string text;  // for a move, only its number, if that is shown
    Side mover = Side::First;
    float x = 0;
    float width = 0;
  };
  struct Row {
    int depth = 0;
    bool begins_line = false;
    /// A bit for each level of indentation whose line runs on below this row.
    unsigned guides = 0;
    std::vector<Item> items{};
  };
  /// A line that is still to be laid out.
  struct Line {
    NodeId first;
    int ply;
    int depth;
    bool begins;  // false where it resumes after its variations
  };

  void update(const GameSession& session, float width);
  void name_new_moves(const GameTree& game);
  void lay_out(const GameTree& game);
  void lay_out_line(const GameTree& game, Line line, std::vector<Line>& pending);
  void add_move(const GameTree& game, NodeId node, int ply, bool numbered);
  /// Returns whether there was anything to show.
  bool add_comment(NodeId node, const std::string& comment);
  void add(Item item);
  void start_row(int depth, bool begins_line);
  void connect_guides();
  /// Adds up the widths of single letters, since measuring a text costs as much as drawing it.
  float width_of(std::string_view text, const TextStyle& style);

  void draw_move(const SessionView& view, const Item& item, int depth, Rect cell, float glow);

  const GameSession* session_ = nullptr;
  std::uint64_t game_number_ = 0;
  std::optional<std::uint64_t> revision_;
  float width_ = 0;
  std::optional<NodeId> followed_;

  std::vector<std::string> names_;  // by node
  std::vector<Row> rows_;
  float pen_ = 0;  // where the last row's next item goes
  std::map<std::pair<Face, std::string>, float> letter_widths_;  // at a size of 1
};

}  // namespace ply::ui
