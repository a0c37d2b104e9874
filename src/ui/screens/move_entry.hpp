#pragma once

#include <string>

#include "engine/input.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// A box for typed moves, which stays open from move to move until Escape. It reads keys and not
/// text, so that it loses none between two moves, and leaves the arrows and Ctrl their work.
class MoveEntry {
 public:
  void toggle() { *this = MoveEntry(!open_); }
  /// It steps aside while nobody can move, so that the letters are commands again.
  bool active(const SessionView& view) const {
    return open_ && view.has_human() && !view.session().ending();
  }
  /// Takes the key out of `input` if it uses it. A move entered out of turn waits for its turn.
  void read(SessionView& view, engine::Input& input);
  void draw(const SessionView& view, Rect box) const;
  /// Why the last move was refused, until the next key. May be empty.
  const std::string& complaint() const { return complaint_; }

  explicit MoveEntry(bool open = false) : open_(open) {}

 private:
  bool take_key(const engine::Input& input);
  void play(SessionView& view);

  bool open_;
  bool entered_ = false;
  std::string text_;
  std::string complaint_;
  std::pair<std::uint64_t, std::size_t> place_;  // the game and the ply in the frame before
};

}  // namespace ply::ui
