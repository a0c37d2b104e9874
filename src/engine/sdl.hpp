#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace ply::engine {

/// Throws SDL's last error unless `succeeded`. `action` completes "cannot ...".
inline void require(bool succeeded, const std::string& action) {
  if (!succeeded) throw std::runtime_error("cannot " + action + ": " + SDL_GetError());
}

template <class T>
T* required(T* result, const std::string& action) {
  require(result != nullptr, action);
  return result;
}

struct SdlDeleter {
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
};

using Surface = std::unique_ptr<SDL_Surface, SdlDeleter>;
using Texture = std::unique_ptr<SDL_Texture, SdlDeleter>;

}  // namespace ply::engine
