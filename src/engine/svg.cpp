#include "engine/svg.hpp"

#include <SDL_image.h>

#include <cmath>
#include <string>

#include "engine/assets.hpp"

namespace ply::engine {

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
