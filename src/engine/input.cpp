#include "engine/input.hpp"

namespace ply::engine {
namespace {

bool navigates(Key key) {
  return (key >= Key::Left && key <= Key::Down) || key == Key::PageUp || key == Key::PageDown;
}

void take_key(const Event& event, Input& input) {
  if (!event.repeat || navigates(event.key)) {
    input.key = event.key;
  } else if (event.key != Key::Enter && event.key != Key::Escape) {
    input.editing_key = event.key;
  }
}

}  // namespace

Input InputQueue::next(float scale) {
  Input input{.pointer = last_.pointer,
              .down = last_.down,
              .secondary_down = last_.secondary_down,
              .ctrl = last_.ctrl,
              .shift = last_.shift};
  for (bool full = false; !full && !events_.empty(); events_.pop_front()) {
    full = apply(events_.front(), scale, input);
  }
  input.pointer_moved = input.pointer != last_.pointer;
  last_ = input;
  return input;
}

bool InputQueue::apply(const Event& event, float scale, Input& input) {
  using enum Event::Kind;
  switch (event.kind) {
    case PointerMove: input.pointer = event.pixel / scale; return false;
    case PointerLeave:
      if (!input.down) input.pointer = Input::kNowhere;
      return false;
    case PointerDown:
    case PointerUp:
      input.pointer = event.pixel / scale;
      input.pressed = input.down = event.kind == PointerDown;
      input.released = !input.down;
      return true;
    case SecondaryClick:
    case SecondaryRelease:
      input.pointer = event.pixel / scale;
      input.secondary_pressed = input.secondary_down = event.kind == SecondaryClick;
      input.secondary_released = !input.secondary_down;
      return true;
    case Wheel: input.wheel += event.amount; return false;
    case Swipe: input.swipe += event.amount / scale; return false;
    case Pinch: input.pinch *= event.amount; return false;
    case KeyDown:
    case KeyUp:
      if (event.kind == KeyDown) take_key(event, input);
      input.ctrl = event.ctrl;
      input.shift = event.shift;
      return true;
    case Text: input.text += event.text; return false;
    case FileDrop:
    case TextDrop:
    case FileChosen:
    case Notice:
    case Quit: return false;
  }
  return false;
}

}  // namespace ply::engine
