#include "engine/window.hpp"

#include <SDL_image.h>
#include <SDL_ttf.h>

#include <limits>
#include <string_view>

#include "engine/assets.hpp"
#include "engine/desktop_scale.hpp"
#include "engine/keyboard.hpp"
#include "engine/page_events.hpp"
#include "engine/sdl.hpp"
#include "platform/environment.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"

namespace ply::engine {
namespace {

/// Beyond this size the interface is magnified rather than spread out.
constexpr Vec2 kRoomyLayout{1280, 800};
/// In the browser the page sets the size, in pixels, and SDL must not.
constexpr Uint32 kWindowFlags =
    platform::kInBrowser ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
constexpr float kAnyScale = std::numeric_limits<float>::max();

std::optional<Event> translate(const SDL_Event& event, float density) {
  using enum Event::Kind;
  const auto at = [density](int x, int y) {
    return Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} * density;
  };
  switch (event.type) {
    case SDL_QUIT: return Event{.kind = Quit};
    case SDL_MOUSEMOTION: return Event{PointerMove, at(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      const bool down = event.type == SDL_MOUSEBUTTONDOWN;
      const Vec2 pixel = at(event.button.x, event.button.y);
      if (event.button.button == SDL_BUTTON_LEFT)
        return Event{down ? PointerDown : PointerUp, pixel};
      if (event.button.button == SDL_BUTTON_RIGHT)
        return Event{down ? SecondaryClick : SecondaryRelease, pixel};
      return std::nullopt;
    }
    case SDL_MOUSEWHEEL: return Event{.kind = Wheel, .amount = event.wheel.preciseY};
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return Event{.kind = event.type == SDL_KEYDOWN ? KeyDown : KeyUp,
                   .key = key_from(event.key.keysym, layout_is_latin()),
                   .ctrl = (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                   .shift = (event.key.keysym.mod & KMOD_SHIFT) != 0,
                   .repeat = event.key.repeat != 0};
    case SDL_TEXTINPUT: return Event{.kind = Text, .text = event.text.text};
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const std::unique_ptr<char, void (*)(void*)> text(event.drop.file, SDL_free);
      if (!text) return std::nullopt;
      return Event{.kind = event.type == SDL_DROPFILE ? FileDrop : TextDrop, .text = text.get()};
    }
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE) return Event{.kind = PointerLeave};
      return std::nullopt;
    default: return std::nullopt;
  }
}

int times(int length, float factor) {
  return static_cast<int>(std::lround(static_cast<float>(length) * factor));
}

SDL_Window* open_window(const WindowOptions& options, float desktop_scale) {
  const float factor = options.exact_size ? 1 : desktop_scale;
  const Surface icon = rasterise_svg("art/icon.svg", {128, 128});
  SDL_Window* window = required(
      SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                       times(options.width, factor), times(options.height, factor), kWindowFlags),
      "open a window");
  SDL_SetWindowIcon(window, icon.get());
  return window;
}

SDL_Renderer* open_renderer(SDL_Window* window, Uint32 flags) {
  return required(SDL_CreateRenderer(window, -1, flags), "draw in the window");
}

/// Whether OpenGL runs on the CPU. False if the user has named a renderer, whose choice stands.
bool gpu_is_emulated() {
  constexpr unsigned kGlRenderer = 0x1F01;
  if (!SDL_GL_GetCurrentContext() || SDL_GetHint(SDL_HINT_RENDER_DRIVER)) return false;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  return std::string_view(get_string(kGlRenderer)).starts_with("llvmpipe");
}

}  // namespace

float interface_scale(Vec2 pixels, float display_scale, float zoom) {
  const auto fitting = [pixels](Vec2 layout, float steps) {
    return std::floor(std::min(pixels.x / layout.x, pixels.y / layout.y) * steps) / steps;
  };
  const float wanted = zoom * std::max(display_scale, fitting(kRoomyLayout, 8));
  return std::max(0.25f, std::min(wanted, fitting(kSmallestLayout, 16)));
}

Window::Libraries::Libraries() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetMainReady();
  require(SDL_Init(SDL_INIT_VIDEO) == 0, "open the display");
  require(TTF_Init() == 0, "start SDL_ttf");
  SDL_StopTextInput();
}

Window::Libraries::~Libraries() {
  TTF_Quit();
  SDL_Quit();
}

Window::Window(const WindowOptions& options)
    : display_scale_(options.scale),
      desktop_scale_(std::min(desktop_scale(), std::max(options.scale.value_or(kAnyScale), 1.0f))),
      window_(open_window(options, desktop_scale_), SDL_DestroyWindow),
      renderer_(open_renderer(window_.get(), options.vsync ? SDL_RENDERER_PRESENTVSYNC : 0),
                SDL_DestroyRenderer) {
  // Without a GPU, SDL's own software renderer is several times quicker than emulated OpenGL.
  if (gpu_is_emulated()) {
    renderer_.reset();
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    window_.reset(open_window(options, desktop_scale_));
    renderer_.reset(open_renderer(window_.get(), SDL_RENDERER_SOFTWARE));
  }
  if constexpr (platform::kInBrowser) platform::page::take_over_input();
}

bool Window::has_display() {
  // A driver without a display counts as one if the user asked for it by name.
  const std::string asked = platform::environment_variable("SDL_VIDEODRIVER");
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver != "offscreen" && driver != "dummy") || driver == asked;
}

Vec2 Window::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  return {static_cast<float>(width), static_cast<float>(height)};
}

float Window::pixel_density() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return pixels().x / static_cast<float>(std::max(width, 1));
}

float Window::scale_with(float zoom) const {
  return interface_scale(pixels(), display_scale_.value_or(pixel_density() * desktop_scale_), zoom);
}

Rect Window::bounds() const { return Rect::between({}, pixels() / scale()); }

std::optional<std::pair<int, int>> Window::windowed_size() const {
  if (platform::kInBrowser || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0)
    return std::nullopt;
  std::pair<int, int> size;
  SDL_GetWindowSize(window_.get(), &size.first, &size.second);
  return std::pair(times(size.first, 1 / desktop_scale_), times(size.second, 1 / desktop_scale_));
}

void Window::fit_display() {
  SDL_Rect room{};
  if (!windowed_size() ||
      SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &room) != 0) {
    return;
  }
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  // Room is left for a title bar, which not every desktop measures before it shows the window.
  const int title_bar = times(40, desktop_scale_);
  if (width <= room.w && height + (platform::kOnWindows ? 2 * title_bar : 0) <= room.h) return;
  width = std::min(width, room.w);
  height = std::min(height, room.h - title_bar);
  SDL_SetWindowSize(window_.get(), width, height);
  SDL_SetWindowPosition(window_.get(), room.x + (room.w - width) / 2,
                        room.y + (room.h + title_bar - height) / 2);
}

void Window::resize(int width, int height) {
  SDL_SetWindowSize(window_.get(), times(width, desktop_scale_), times(height, desktop_scale_));
}

void Window::toggle_fullscreen() {
  if constexpr (platform::kInBrowser) {
    platform::page::toggle_fullscreen();
  } else {
    const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  }
}

std::vector<Event> Window::wait(std::optional<float> seconds) {
  if constexpr (platform::kInBrowser) {
    const platform::page::Canvas canvas = platform::page::canvas();
    desktop_scale_ = canvas.scale;
    if (pixels() != Vec2{static_cast<float>(canvas.width), static_cast<float>(canvas.height)}) {
      SDL_SetWindowSize(window_.get(), canvas.width, canvas.height);
    }
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return page_events(platform::page::take_events());
  }
  SDL_WaitEventTimeout(nullptr, seconds ? static_cast<int>(std::max(0.0f, *seconds) * 1000) : -1);
  std::vector<Event> events;
  for (SDL_Event raw{}; SDL_PollEvent(&raw);) {
    // X11 types the letter of Alt+letter. The right Alt is left alone, as many layouts type with
    // it.
    if (raw.type == SDL_KEYDOWN || raw.type == SDL_KEYUP) {
      left_alt_held_ = (raw.key.keysym.mod & KMOD_LALT) != 0;
    }
    if (raw.type == SDL_TEXTINPUT && left_alt_held_) continue;
    if (auto event = translate(raw, pixel_density())) events.push_back(std::move(*event));
  }
  return events;
}

void Window::set_text_input(bool on) {
  if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if constexpr (platform::kInBrowser) platform::page::set_text_input(on);
  if (on) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

void Window::wake() {
  if constexpr (platform::kInBrowser) {
    platform::page::request_frame();
  } else {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
  }
}

std::vector<Colour> Window::read_pixels() const {
  const Vec2 size = pixels();
  const auto width = static_cast<int>(size.x);
  std::vector<Colour> image(static_cast<std::size_t>(width) * static_cast<std::size_t>(size.y));
  require(SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, image.data(),
                               4 * width) == 0,
          "read the window");
  for (Colour& pixel : image) pixel.a = 255;
  return image;
}

void Window::save_png(const std::string& path) const {
  std::vector<Colour> image = read_pixels();
  const auto width = static_cast<int>(pixels().x);
  const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(
      image.data(), width, static_cast<int>(pixels().y), 32, 4 * width, SDL_PIXELFORMAT_RGBA32));
  require(surface && IMG_SavePNG(surface.get(), path.c_str()) == 0, "save " + path);
}

void Window::present() { SDL_RenderPresent(renderer_.get()); }

}  // namespace ply::engine
