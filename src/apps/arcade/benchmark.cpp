#include "apps/arcade/benchmark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <stdexcept>
#include <thread>

#include "apps/arcade/loop.hpp"
#include "games/catalog.hpp"

namespace ply::arcade {
namespace {

/// What a made-up user does in a frame, given its number.
using Script = std::vector<engine::Event> (*)(std::size_t frame, engine::Vec2 middle_pixel);

/// Milliseconds a frame, sorted.
std::vector<float> time_frames(engine::Window& window, ui::App& app, float seconds,
                               Script script = nullptr) {
  using Clock = std::chrono::steady_clock;
  std::vector<float> times;
  float dt = 0;
  const auto end = Clock::now() + std::chrono::duration<double>(seconds);
  while (times.empty() || Clock::now() < end) {
    const auto start = Clock::now();
    std::vector<engine::Event> events = window.wait(0.0f);
    if (script) events = script(times.size(), window.bounds().centre() * window.scale());
    app.frame(events, dt);
    app.render();
    window.present();
    dt = std::chrono::duration<float>(Clock::now() - start).count();
    times.push_back(dt * 1000);
  }
  std::ranges::sort(times);
  return times;
}

/// Steps through the search several times a second, and zooms out and back in meanwhile.
std::vector<engine::Event> explore_tree(std::size_t frame, engine::Vec2 middle_pixel) {
  using Kind = engine::Event::Kind;
  constexpr std::size_t kBeat = 16;
  if (frame % kBeat == 0) return {{.kind = Kind::KeyDown, .key = engine::Key::Enter}};
  if (frame % kBeat != kBeat / 2) return {};
  const float notches = frame / kBeat % 6 < 3 ? -1 : 1;
  return {{Kind::PointerMove, middle_pixel}, {Kind::Wheel, middle_pixel, notches}};
}

std::string percentiles(const std::vector<float>& sorted) {
  const auto at = [&](std::size_t percent) { return sorted[(sorted.size() - 1) * percent / 100]; };
  return fmt::format(R"({{"p50_ms": {:.3f}, "p99_ms": {:.3f}, "max_ms": {:.3f}}})", at(50), at(99),
                     at(100));
}

}  // namespace

const GameModule& benchmark_game() {
  for (const GameModule* game : all_games()) {
    if (!game->benchmark_opening.empty()) return *game;
  }
  throw std::logic_error("no game has an opening for the benchmark");
}

std::string benchmark(engine::Window& window, ui::App& app, float seconds,
                      const std::optional<std::string>& spec) {
  const GameModule& game = benchmark_game();
  const PlayerSpec endless = game.parse_player("pvs:depth=40");
  const PlayerSpec watched = spec ? game.parse_player(*spec) : endless;
  const Position start = game.start_position();
  const GameTree opening(start, start.parse_moves(game.benchmark_opening));
  app.open(game, ui::Mode::Play);
  GameSession& shown = app.view().session();
  shown.load(opening);

  // One reply fills the overlay with statistics, so that idle frames draw as much as busy ones.
  shown.set_player(Side::Second, game.parse_player("pvs:depth=6"));
  while (!shown.human_to_move() && !app.quitting()) run(window, app, 0.1f);
  run(window, app, seconds / 4);
  const std::vector<float> idle = time_frames(window, app, seconds);

  app.overlay().show_tree({game.parse_player("pvs:nodes=200000"), shown.position()});
  do {
    run(window, app, 0.1f);
  } while (app.overlay().tree_nodes() == 0 && !app.quitting());
  const std::vector<float> tree = time_frames(window, app, seconds, explore_tree);
  const std::size_t tree_nodes = app.overlay().tree_nodes();
  app.overlay().restore_board();

  Notices unread;
  std::deque<GameSession> others;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
    GameSession& other = others.emplace_back(game, core, unread);
    other.load(opening);
    other.set_player(Side::Second, endless);
    other.update(0);
  }
  shown.set_player(Side::Second, watched);
  shown.load(opening);
  const std::vector<float> thinking = time_frames(window, app, seconds);
  return fmt::format(R"({{"idle": {}, "thinking": {}, "tree": {}, "tree_nodes": {}}})",
                     percentiles(idle), percentiles(thinking), percentiles(tree), tree_nodes);
}

}  // namespace ply::arcade
