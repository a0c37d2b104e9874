#include "apps/arcade/loop.hpp"

#include <chrono>
#include <thread>

namespace ply::arcade {

int run(engine::Window& window, ui::App& app, std::optional<float> seconds) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<float>;
  // For displays that do not hold a frame back themselves.
  constexpr std::chrono::milliseconds kShortestFrame{16};

  const auto start = Clock::now();
  auto last_frame = start;
  int frames = 0;
  for (; !app.quitting(); ++frames) {
    std::optional<float> wait = app.next_frame_in();
    if (wait) *wait -= Seconds(Clock::now() - last_frame).count();
    if (seconds) {
      const float left = *seconds - Seconds(Clock::now() - start).count();
      if (left <= 0) break;
      wait = std::min(wait.value_or(left), left);
    }
    const std::vector<engine::Event> events = window.wait(wait);
    const auto now = Clock::now();
    app.frame(events, Seconds(now - last_frame).count());
    app.render();
    window.present();
    last_frame = now;
    std::this_thread::sleep_until(now + kShortestFrame);
  }
  return frames;
}

}  // namespace ply::arcade
