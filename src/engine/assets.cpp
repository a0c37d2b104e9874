#include "engine/assets.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <array>
#include <memory>

#include "engine/sdl.hpp"

namespace ply::engine {

std::string asset_path(std::string_view name) {
  const std::unique_ptr<char, void (*)(void*)> base(
      required(SDL_GetBasePath(), "find the program's folder"), SDL_free);
  return fmt::format("{}../share/plyground/{}", base.get(), name);
}

std::string font_path(Face face) {
  constexpr std::array kFiles{"fonts/Inter-Regular.otf", "fonts/Inter-SemiBold.otf",
                              "fonts/Inter-Bold.otf", "fonts/LeagueSpartan-Bold.otf"};
  return asset_path(kFiles[static_cast<std::size_t>(face)]);
}

}  // namespace ply::engine
