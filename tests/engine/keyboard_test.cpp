#include "engine/keyboard.hpp"

#include <SDL.h>
#include <doctest/doctest.h>
#include <imgui.h>

#include <array>

#include "engine/gui.hpp"
#include "engine/window.hpp"

namespace ply::engine {
namespace {

Key key_at(SDL_Scancode place, SDL_Keycode code, bool latin_layout, Uint16 modifiers = 0) {
  return key_from({.scancode = place, .sym = code, .mod = modifiers}, latin_layout);
}

TEST_CASE("a layout without Latin letters is read as the US one, and any other as itself") {
  CHECK(key_at(SDL_SCANCODE_S, U'ы', false, KMOD_LCTRL) == key_of('s'));
  CHECK(key_at(SDL_SCANCODE_N, U'ν', false) == key_of('n'));
  CHECK(key_at(SDL_SCANCODE_LEFTBRACKET, U'х', false) == key_of('['));
  CHECK(key_at(SDL_SCANCODE_PERIOD, U'ю', false) == key_of('.'));
  CHECK(key_at(SDL_SCANCODE_W, '\'', false) == key_of('w'));  // Hebrew
  CHECK(key_at(SDL_SCANCODE_RETURN, SDLK_RETURN, false) == Key::Enter);
  CHECK(key_at(SDL_SCANCODE_LEFT, SDLK_LEFT, false) == Key::Left);

  CHECK(key_at(SDL_SCANCODE_W, 'z', true) == key_of('z'));          // AZERTY
  CHECK(key_at(SDL_SCANCODE_SEMICOLON, 's', true) == key_of('s'));  // Dvorak
  CHECK(key_at(SDL_SCANCODE_W, U'é', true) == Key::None);           // BÉPO
}

TEST_CASE("the keypad has digits with Num Lock, and arrows without it") {
  CHECK(key_at(SDL_SCANCODE_KP_4, SDLK_KP_4, true, KMOD_NUM) == key_of('4'));
  CHECK(key_at(SDL_SCANCODE_KP_4, SDLK_KP_4, true) == Key::Left);
  CHECK(key_at(SDL_SCANCODE_KP_9, SDLK_KP_9, true) == Key::PageUp);
  CHECK(key_at(SDL_SCANCODE_KP_5, SDLK_KP_5, true) == Key::None);
  CHECK(key_at(SDL_SCANCODE_KP_6, SDLK_KP_6, true, KMOD_NUM | KMOD_LSHIFT) == Key::Right);
}

TEST_CASE("with Alt, a key does nothing") {
  for (const Uint16 alt : {KMOD_LALT, KMOD_RALT, KMOD_MODE}) {
    CHECK(key_at(SDL_SCANCODE_G, 'g', true, alt) == Key::None);
  }
}

TEST_CASE("a held key repeats only to navigate, or in a text box") {
  const auto held = [](Key key) {
    InputQueue queue;
    queue.push({.kind = Event::Kind::KeyDown, .key = key, .repeat = true});
    return queue.next(1);
  };
  for (const Key key : {Key::Left, Key::Right, Key::Up, Key::Down, Key::PageUp, Key::PageDown}) {
    CHECK(held(key).key == key);
  }
  for (const Key key : {Key::Delete, Key::Backspace, Key::Space, key_of('4'), key_of('z')}) {
    CHECK((held(key).key == Key::None && held(key).editing_key == key));
  }
  for (const Key key : {Key::Enter, Key::Escape}) {
    CHECK((held(key).key == Key::None && held(key).editing_key == Key::None));
  }
}

TEST_CASE("text input is on only while a text box is active, and Backspace repeats there") {
  Window window({.width = 320, .height = 200});
  Gui gui(window);
  std::array<char, 8> text{};
  const auto frames = [&](bool with_box, const Input& first = {}) {
    for (int frame = 0; frame < 4; ++frame) {
      gui.begin_frame(frame == 0 ? first : Input{}, 0.01f);
      if (with_box) {
        ImGui::InputText("text", text.data(), text.size());
        if (!ImGui::IsItemActive()) ImGui::SetKeyboardFocusHere(-1);
      }
      gui.end_frame();
    }
    return SDL_IsTextInputActive() == SDL_TRUE;
  };
  CHECK_FALSE(frames(false));
  frames(true);
  CHECK(frames(true, {.text = "abc"}));
  frames(true, {.editing_key = Key::Backspace});
  CHECK(std::string(text.data()) == "ab");
  CHECK_FALSE(frames(false));
}

}  // namespace
}  // namespace ply::engine
