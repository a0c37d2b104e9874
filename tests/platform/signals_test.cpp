#include "platform/signals.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace ply::platform {

TEST_CASE("an interrupt can be waited for, and the wait can be stopped") {
  const Signals signals;
  for (const int signal : {SIGINT, SIGTERM}) {
    std::raise(signal);
    CHECK(signals.wait_for_interrupt({}));
  }
  const std::stop_source stop;
  stop.request_stop();
  CHECK_FALSE(signals.wait_for_interrupt(stop.get_token()));
}

TEST_CASE("each resumption is counted once") {
  Signals signals;
  CHECK(signals.suspensions() == 0);
  std::raise(SIGCONT);
  CHECK(signals.suspensions() == 1);
  CHECK(signals.suspensions() == 1);
}

}  // namespace ply::platform
