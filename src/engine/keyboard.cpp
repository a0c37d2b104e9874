#include "engine/keyboard.hpp"

#include <array>
#include <string_view>

namespace ply::engine {
namespace {

/// By scancode, from SDL_SCANCODE_A.
constexpr std::string_view kUsLayout =
    "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";
static_assert(kUsLayout.size() == SDL_SCANCODE_SLASH - SDL_SCANCODE_A + 1);

/// By scancode, from SDL_SCANCODE_KP_1.
constexpr std::string_view kKeypadDigits = "1234567890.";
constexpr std::array kKeypadMoves{Key::End,    Key::Down,  Key::PageDown, Key::Left,
                                  Key::None,   Key::Right, Key::Home,     Key::Up,
                                  Key::PageUp, Key::None,  Key::Delete};
static_assert(kKeypadMoves.size() == SDL_SCANCODE_KP_PERIOD - SDL_SCANCODE_KP_1 + 1);

Key named_key(SDL_Keycode code) {
  switch (code) {
    case SDLK_KP_ENTER: return Key::Enter;
    case SDLK_LEFT: return Key::Left;
    case SDLK_RIGHT: return Key::Right;
    case SDLK_UP: return Key::Up;
    case SDLK_DOWN: return Key::Down;
    case SDLK_HOME: return Key::Home;
    case SDLK_END: return Key::End;
    case SDLK_PAGEUP: return Key::PageUp;
    case SDLK_PAGEDOWN: return Key::PageDown;
    case SDLK_F1: return Key::F1;
    case SDLK_F11: return Key::F11;
    default: return code < 128 ? static_cast<Key>(code) : Key::None;
  }
}

}  // namespace

bool layout_is_latin() {
  for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_Z; ++place) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place));
    if (code >= SDLK_a && code <= SDLK_z) return true;
  }
  return false;
}

Key key_from(const SDL_Keysym& symbol, bool latin_layout) {
  if ((symbol.mod & (KMOD_ALT | KMOD_MODE)) != 0) return Key::None;
  const SDL_Scancode place = symbol.scancode;
  if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_PERIOD) {
    const std::size_t index = place - SDL_SCANCODE_KP_1;
    const bool digits = (symbol.mod & (KMOD_NUM | KMOD_SHIFT)) == KMOD_NUM;
    return digits ? key_of(kKeypadDigits[index]) : kKeypadMoves[index];
  }
  if (!latin_layout && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH) {
    return key_of(kUsLayout[place - SDL_SCANCODE_A]);
  }
  return named_key(symbol.sym);
}

}  // namespace ply::engine
