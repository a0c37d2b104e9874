#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "engine/geometry.hpp"

namespace ply::engine {

/// A key that prints has the code of its lower-case ASCII character: see `key_of`.
enum class Key : std::uint8_t {
  None = 0,
  Backspace = '\b',
  Tab = '\t',
  Enter = '\r',
  Escape = 27,
  Space = ' ',
  Delete = 127,
  Left = 128,
  Right = 129,
  Up = 130,
  Down = 131,
  Home = 132,
  End = 133,
  PageUp = 134,
  PageDown = 135,
  F1 = 136,
  F11 = 137,
};

constexpr Key key_of(char character) { return static_cast<Key>(character); }

/// One thing the user did. Tests script these.
struct Event {
  enum class Kind : std::uint8_t {
    PointerMove,
    PointerDown,
    PointerUp,
    PointerLeave,
    SecondaryClick,
    SecondaryRelease,
    Wheel,  ///< `amount` is in notches, upwards.
    Swipe,  ///< A finger scrolls by `amount` pixels, downwards.
    Pinch,  ///< Two fingers move apart by the factor `amount`.
    KeyDown,
    KeyUp,
    Text,
    FileDrop,  ///< `text` is its path.
    TextDrop,
    FileChosen,  ///< In the browser's own dialog. `text` is its path.
    Notice,      ///< The web page has `text` to tell the user.
    Quit,
  };

  Kind kind = Kind::PointerMove;
  Vec2 pixel{};  ///< Where the pointer is, in the window's pixels.
  float amount = 0;
  Key key = Key::None;
  bool ctrl = false;
  bool shift = false;
  std::string text{};
  bool repeat = false;  ///< The key is down because it is being held.
};

/// What one frame sees: at most one button or key has changed since the frame before.
struct Input {
  static constexpr Vec2 kNowhere{-1e6f, -1e6f};

  Vec2 pointer = kNowhere;  ///< In logical units.
  bool pointer_moved = false;
  bool down = false;  ///< The primary button is held.
  bool pressed = false;
  bool released = false;
  bool secondary_down = false;
  bool secondary_pressed = false;
  bool secondary_released = false;
  float wheel = 0;
  float swipe = 0;  ///< In logical units.
  float pinch = 1;
  Key key = Key::None;          ///< Pressed this frame. Only the arrows, PgUp and PgDn also repeat.
  Key editing_key = Key::None;  ///< Another key that has repeated, for a text box alone.
  bool ctrl = false;
  bool shift = false;
  std::string text{};
};

/// Spreads events over frames, so that a click quicker than a frame is seen, and where it happened.
class InputQueue {
 public:
  void push(Event event) { events_.push_back(std::move(event)); }
  bool empty() const { return events_.empty(); }
  /// Takes the events up to and including the next change of a button or key.
  Input next(float scale);

 private:
  /// Returns whether later events must wait for the next frame.
  static bool apply(const Event& event, float scale, Input& input);

  std::deque<Event> events_;
  Input last_;
};

}  // namespace ply::engine
