#include "engine/assets.hpp"

#include <SDL_image.h>

#include <SDL.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <memory>

namespace ply::engine {

std::string asset_path(std::string_view name) {
  const std::unique_ptr<char, void (*)(void*)> base(
      required(SDL_GetBasePath(), "find the program's folder"), SDL_free);
  return fmt::format("{}{}/{}", base.get(), PLYGROUND_ASSETS, name);
}

std::string font_path(Face face) {
  constexpr std::array kFiles{"fonts/Inter-Regular.otf", "fonts/Inter-SemiBold.otf",
                              "fonts/Inter-Bold.otf", "fonts/LeagueSpartan-Bold.otf"};
  return asset_path(kFiles[static_cast<std::size_t>(face)]);
}

Surface rasterise_svg(std::string_view asset, Vec2 size) {
  const std::string path = asset_path(asset);
  SDL_RWops* file = required(SDL_RWFromFile(path.c_str(), "rb"), "open the image " + path);
  Surface surface(IMG_LoadSizedSVG_RW(file, static_cast<int>(std::lround(size.x)),
                                      static_cast<int>(std::lround(size.y))));
  SDL_RWclose(file);
  require(surface != nullptr, "read the image " + path);
  return surface;
}

}  // namespace ply::engine
