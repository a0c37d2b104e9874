#include <fmt/format.h>

#include <cstdio>
#include <stdexcept>

#include "app/window/benchmark.hpp"
#include "app/window/launch.hpp"
#include "app/window/loop.hpp"
#include "core/error.hpp"
#include "engine/assets.hpp"
#include "games/catalog.hpp"
#include "games/view/catalog.hpp"

namespace ply::app {
namespace {

void start(Launch launch) {
  constexpr float kBenchmarkSeconds = 4;
  const bool interactive = !launch.screenshot && !launch.benchmark;
  launch.window.vsync = interactive;
  engine::Window window(launch.window);
  if (interactive && !engine::Window::has_display()) {
    throw std::runtime_error(
        "there is no display to open a window on. Run it from a desktop, or use --screenshot, "
        "--benchmark or plyground-cli, which need none");
  }

  if (launch.data_dir.empty()) launch.data_dir = engine::user_data_folder();
  ui::App app(window, {.catalog = {all_games(), make_view, miniature_of},
                       .seed = launch.seed,
                       .data_dir = launch.data_dir,
                       .audible = interactive,
                       .wake = engine::Window::wake});
  if (launch.benchmark) {
    fmt::print("{}\n", benchmark(window, app, kBenchmarkSeconds, launch.players[Side::Second]));
    return;
  }
  set_up(app, launch);
  if (interactive) {
    run(window, app);
    return;
  }
  run(window, app, launch.screenshot_after);
  // ImGui lays a new window out over its first frames.
  for (int frame = 0; frame < 3; ++frame) app.frame({}, 0);
  app.render();
  window.save_png(*launch.screenshot);
}

int report(const std::exception& error, int status) {
  std::fprintf(stderr, "plyground: %s\n", error.what());
  return status;
}

}  // namespace
}  // namespace ply::app

int main(int argc, char** argv) {
  try {
    if (auto launch = ply::app::parse_launch(argc, argv)) ply::app::start(std::move(*launch));
    return 0;
  } catch (const ply::InputError& error) {
    return ply::app::report(error, 2);
  } catch (const std::exception& error) {
    return ply::app::report(error, 1);
  }
}
