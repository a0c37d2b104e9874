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

/// The texture that holds ImGui's glyphs.
class FontAtlas {
 public:
  /// Replaces the font by one that is `size` logical units from ascender to descender, and sharp
  /// at `scale`.
  void load(SDL_Renderer* renderer, const std::string& path, float size, float scale);
  /// Call before drawing each frame: newer versions add glyphs as they are needed.
  void update(SDL_Renderer* renderer);
  SDL_Texture* texture() const { return texture_.get(); }

 private:
  Texture texture_;
};

ImTextureID texture_id(SDL_Texture* texture);
SDL_Texture* texture_of(const ImDrawCmd& command);

}  // namespace ply::engine::compat
