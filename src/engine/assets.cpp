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

std::string user_data_folder() {
  // SDL_GetPrefPath would make the folder, and give no path on a disk that is read-only.
  const char* data = SDL_getenv("XDG_DATA_HOME");
  if (data && *data == '/') return fmt::format("{}/plyground", data);
  const char* home = SDL_getenv("HOME");
  return home && *home ? fmt::format("{}/.local/share/plyground", home) : "";
}

std::string font_path(Face face) {
  constexpr std::array kFiles{"fonts/Inter-Regular.otf", "fonts/Inter-SemiBold.otf",
                              "fonts/Inter-Bold.otf", "fonts/LeagueSpartan-Bold.otf"};
  return asset_path(kFiles[static_cast<std::size_t>(face)]);
}

}  // namespace ply::engine
