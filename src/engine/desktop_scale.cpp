#include "engine/desktop_scale.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "engine/sdl.hpp"

namespace ply::engine {
namespace {

/// Xlib, loaded as SDL loads it, so that the program also starts where there is none.
class Xlib {
 public:
  template <class Result, class... Arguments>
  Result call(const char* name, Arguments... arguments) const {
    void* function = required(SDL_LoadFunction(library_.get(), name), "use Xlib");
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
  }

 private:
  std::unique_ptr<void, void (*)(void*)> library_{
      required(SDL_LoadObject("libX11.so.6"), "load Xlib"), SDL_UnloadObject};
};

/// Xft.dpi, which desktops set, or else the X server's own figure; 0 if there is neither. SDL would
/// give the monitor's physical density, which says nothing of what its user has chosen.
float x11_dpi() {
  const Xlib xlib;
  void* display = xlib.call<void*, const char*>("XOpenDisplay", nullptr);
  if (!display) return 0;

  const char* chosen = xlib.call<char*>("XGetDefault", display, "Xft", "dpi");
  double dpi = chosen ? SDL_atof(chosen) : 0;
  const int screen = xlib.call<int>("XDefaultScreen", display);
  const int millimetres = xlib.call<int>("XDisplayWidthMM", display, screen);
  if (dpi <= 0 && millimetres > 0) {
    dpi = 25.4 * xlib.call<int>("XDisplayWidth", display, screen) / millimetres;
  }
  xlib.call<int>("XCloseDisplay", display);
  return static_cast<float>(dpi);
}

}  // namespace

float scale_for_dpi(float dpi) { return std::clamp(std::round(dpi / 96 * 4) / 4, 1.0f, 4.0f); }

float desktop_scale() {
  return std::string_view(SDL_GetCurrentVideoDriver()) == "x11" ? scale_for_dpi(x11_dpi()) : 1;
}

}  // namespace ply::engine
