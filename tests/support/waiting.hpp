#pragma once

#include <functional>

namespace ply::test {

/// Waits for news from the background, but only briefly: an animation or a game clock needs frames
/// and sends no news.
void await_news();

/// Calls `frame` until `done`, as the window's loop would, and fails the test after two minutes.
/// The result never depends on how the threads are scheduled.
void run_until(const std::function<void()>& frame, const std::function<bool()>& done);

}  // namespace ply::test
