#include "engine/typesetter.hpp"

#include <cmath>

#include "engine/assets.hpp"

namespace ply::engine {
namespace {

constexpr SDL_Color kWhiteInk{255, 255, 255, 255};
constexpr const char* kEllipsis = "…";

int width_of(TTF_Font* font, const char* text) {
  int width = 0;
  TTF_SizeUTF8(font, text, &width, nullptr);
  return width;
}

std::string shortened(TTF_Font* font, const std::string& text, int max_width) {
  int characters = 0;
  TTF_MeasureUTF8(font, text.c_str(), std::max(1, max_width - width_of(font, kEllipsis)), nullptr,
                  &characters);
  std::string start;
  for (const char byte : text) {
    const bool begins_character = (byte & 0xc0) != 0x80;
    if (begins_character && characters-- == 0) break;
    start += byte;
  }
  return start + kEllipsis;
}

}  // namespace

Typesetter::Typesetter() {
  for (const Face face : {Face::Regular, Face::SemiBold, Face::Bold, Face::Title}) {
    const std::string path = font_path(face);
    SizedFont& font = fonts_[static_cast<std::size_t>(face)];
    std::size_t bytes = 0;
    font.file.reset(required(SDL_LoadFile(path.c_str(), &bytes), "open the font " + path));
    SDL_RWops* source = SDL_RWFromConstMem(font.file.get(), static_cast<int>(bytes));
    font.handle.reset(required(TTF_OpenFontRW(source, 1, 12), "open the font " + path));
    TTF_SetFontHinting(font.handle.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  }
}

TTF_Font* Typesetter::font(Face face, float size) {
  SizedFont& sized = fonts_[static_cast<std::size_t>(face)];
  if (sized.size != size) {
    // SDL_ttf takes whole points; at 18 dpi a point is a quarter of a pixel.
    TTF_SetFontSizeDPI(sized.handle.get(), static_cast<int>(std::lround(size * 4)), 18, 18);
    sized.size = size;
  }
  return sized.handle.get();
}

Surface Typesetter::line(const std::string& text, Face face, float size, int max_width) {
  TTF_Font* sized = font(face, size);
  const bool fits = max_width <= 0 || width_of(sized, text.c_str()) <= max_width;
  const std::string shown = fits ? text : shortened(sized, text, max_width);
  return Surface(TTF_RenderUTF8_Blended(sized, shown.c_str(), kWhiteInk));
}

Surface Typesetter::paragraph(const std::string& text, Face face, float size, int width) {
  return Surface(TTF_RenderUTF8_Blended_Wrapped(font(face, size), text.c_str(), kWhiteInk,
                                                static_cast<Uint32>(std::max(width, 1))));
}

int Typesetter::midline(Face face, float size) {
  TTF_Font* sized = font(face, size);
  int cap_height = 0;
  TTF_GlyphMetrics(sized, 'H', nullptr, nullptr, nullptr, &cap_height, nullptr);
  return TTF_FontAscent(sized) - cap_height / 2;
}

}  // namespace ply::engine
