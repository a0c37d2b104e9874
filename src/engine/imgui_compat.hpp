#pragma once

#include <imgui.h>

#include <string>

#include "engine/input.hpp"
#include "engine/sdl.hpp"

/// Everything that differs between Dear ImGui 1.86, 1.90 and 1.92.
namespace ply::engine::compat {

/// Prepares the current context for `feed`.
void set_up();
void feed(const Input& input);

/// Adds a font that is `size` logical units from ascender to descender, and sharp at `scale`.
ImFont* add_font(const std::string& path, float size, float scale);
void push_font(ImFont* font);

/// The texture that holds ImGui's glyphs.
class FontAtlas {
 public:
  /// Drops the fonts, ready for `add_font` at a new scale.
  static void clear();
  /// Call once the fonts are added.
  void build(SDL_Renderer* renderer, float scale);
  /// Call before drawing each frame: newer versions add glyphs as they are needed.
  void update(SDL_Renderer* renderer);
  SDL_Texture* texture() const { return texture_.get(); }

 private:
  Texture texture_;
};

ImTextureID texture_id(SDL_Texture* texture);
SDL_Texture* texture_of(const ImDrawCmd& command);

}  // namespace ply::engine::compat
