#pragma once

#include <SDL_ttf.h>

#include <array>
#include <memory>
#include <string>

#include "engine/sdl.hpp"
#include "engine/text_style.hpp"

namespace ply::engine {

/// Sets white text with SDL_ttf. Sizes and widths are in pixels.
class Typesetter {
 public:
  Typesetter();

  /// Cut short with an ellipsis if wider than a positive `max_width`.
  Surface line(const std::string& text, Face face, float size, int max_width);
  Surface paragraph(const std::string& text, Face face, float size, int width);
  /// From the top of a line to the middle of its capitals.
  int midline(Face face, float size);

 private:
  struct SizedFont {
    /// In memory, since every change of size makes FreeType read the glyphs again.
    std::unique_ptr<void, void (*)(void*)> file{nullptr, SDL_free};
    std::unique_ptr<TTF_Font, void (*)(TTF_Font*)> handle{nullptr, TTF_CloseFont};
    float size = 0;
  };
  TTF_Font* font(Face face, float size);

  std::array<SizedFont, 4> fonts_;
};

}  // namespace ply::engine
