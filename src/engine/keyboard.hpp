#pragma once

#include <SDL_keyboard.h>

#include "engine/input.hpp"

namespace ply::engine {

/// Whether the keyboard's present layout has Latin letters, unlike a Russian or a Greek one.
bool layout_is_latin();

/// What a key stands for. A layout that is not Latin is read as the US one, so that it has the
/// shortcuts. With Alt, which belongs to the desktop and to typing, no key stands for anything.
Key key_from(const SDL_Keysym& symbol, bool latin_layout);

}  // namespace ply::engine
