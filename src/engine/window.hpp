#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/colour.hpp"
#include "engine/geometry.hpp"
#include "engine/input.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace ply::engine {

/// Screens must fit this many logical units, and may be given more.
inline constexpr Vec2 kSmallestLayout{1024, 600};

/// Pixels per logical unit: the display's own scale, raised in a large window so that the interface
/// grows with it, times `zoom`, and lowered where the smallest layout would not fit.
float interface_scale(Vec2 pixels, float display_scale, float zoom = 1);

struct WindowOptions {
  std::string title = "Plyground";
  int width = 1280;
  int height = 800;
  bool exact_size = false;       ///< Otherwise the size is multiplied by the desktop's scale.
  std::optional<float> scale{};  ///< Stands in for the display's own scale.
  bool vsync = true;
};

/// SDL, its window and its renderer. Failures throw std::runtime_error.
class Window {
 public:
  explicit Window(const WindowOptions& options = {});
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// False when SDL found no display and draws into memory.
  static bool has_display();
  Vec2 pixels() const;
  float scale() const { return scale_with(zoom_); }
  /// Magnifies the interface, as far as the smallest layout fits.
  void set_zoom(float zoom) { zoom_ = zoom; }
  float scale_with(float zoom) const;
  /// In logical units.
  Rect bounds() const;
  /// The size in the units that `resize` takes, in which it looks alike at any desktop scale. None
  /// in full screen, or in the browser.
  std::optional<std::pair<int, int>> windowed_size() const;
  /// Shrinks and centres a window that is larger than its display.
  void fit_display();
  void resize(int width, int height);
  void toggle_fullscreen();

  /// Sleeps until something happens or `seconds` pass (without limit if none), then returns the
  /// events so far, which may be none. In the browser it never sleeps.
  std::vector<Event> wait(std::optional<float> seconds);
  /// Text events come only while this is on. An input method then takes keys for itself.
  static void set_text_input(bool on);
  /// Ends a `wait`. Any thread may call it.
  static void wake();

  /// What has been rendered and not yet presented, row by row.
  std::vector<Colour> read_pixels() const;
  void save_png(const std::string& path) const;
  void present();
  SDL_Renderer* renderer() const { return renderer_.get(); }

 private:
  struct Libraries {
    Libraries();
    ~Libraries();
  };
  float pixel_density() const;

  Libraries libraries_;
  std::optional<float> display_scale_;
  float desktop_scale_;  // at most the scale that the options ask for
  float zoom_ = 1;
  bool left_alt_held_ = false;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
};

}  // namespace ply::engine
