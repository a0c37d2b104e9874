#include <fmt/format.h>

#include <cstdio>
#include <stdexcept>

#include "apps/arcade/benchmark.hpp"
#include "apps/arcade/browser.hpp"
#include "apps/arcade/launch.hpp"
#include "apps/arcade/loop.hpp"
#include "core/error.hpp"
#include "core/wake.hpp"
#include "platform/environment.hpp"
#include "platform/system.hpp"

namespace ply::arcade {
namespace {

void start(Launch launch) {
  constexpr float kBenchmarkSeconds = 4;
  const bool interactive = launch.interactive();
  launch.window.vsync = interactive;
  const ui::AppOptions options = options_of(launch);
  // A damaged settings file is left for the app to report.
  const auto stored =
      launch.size_given ? std::nullopt : storage::stored_window_size(options.data_dir);
  if (stored) {
    launch.window.width = stored->width;
    launch.window.height = stored->height;
  }
  launch.window.exact_size = launch.size_given || !interactive;
  engine::Window window(launch.window);
  if (interactive && !engine::Window::has_display()) {
    throw std::runtime_error(
        "there is no display to open a window on. Run it from a desktop, or use --screenshot, "
        "--benchmark or plyground-cli, which need none");
  }

  if (!launch.window.exact_size) window.fit_display();

  set_wake_function(engine::Window::wake);
  ui::App app(window, options);
  if (launch.benchmark) {
    fmt::print("{}\n", benchmark(window, app, kBenchmarkSeconds, launch.players[Side::Second]));
    return;
  }
  set_up(app, launch);
  if (interactive) {
    platform::leave_console();
    run(window, app);
    return;
  }
  while (app.files().busy() && !app.quitting()) run(window, app, 0.05f);
  if (!app.files().failure().empty()) throw InputError(std::string(app.files().failure()));
  run(window, app, launch.screenshot_after);
  // ImGui lays a new window out over its first frames.
  for (int frame = 0; frame < 3; ++frame) app.frame({}, 0);
  app.render();
  window.save_png(*launch.screenshot);
}

}  // namespace
}  // namespace ply::arcade

int main(int argc, char** argv) {
  ply::platform::prepare_program();
  try {
    if (auto launch = ply::arcade::parse_launch(argc, argv)) {
      if (ply::platform::kInBrowser) {
        ply::arcade::start_in_page(*launch);
      } else {
        ply::arcade::start(std::move(*launch));
      }
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "plyground: %s\n", error.what());
    ply::platform::show_failure(error.what());
    return dynamic_cast<const ply::InputError*>(&error) ? 2 : 1;
  }
}
