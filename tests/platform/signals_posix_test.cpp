#include "platform/signals.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace ply::platform {

TEST_CASE("an interrupt can be waited for, and the wait can be stopped") {
  const auto earlier = std::signal(SIGHUP, SIG_DFL);
  const Signals signals;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::raise(signal);
    CHECK(signals.wait_for_interrupt({}));
  }
  const std::stop_source stop;
  stop.request_stop();
  CHECK_FALSE(signals.wait_for_interrupt(stop.get_token()));
  std::signal(SIGHUP, earlier);
}

TEST_CASE("a hangup that is ignored, as under nohup, is no interrupt") {
  const auto earlier = std::signal(SIGHUP, SIG_IGN);
  const Signals signals;
  std::raise(SIGHUP);
  const std::stop_source stop;
  stop.request_stop();
  CHECK_FALSE(signals.wait_for_interrupt(stop.get_token()));
  std::signal(SIGHUP, earlier);
}

TEST_CASE("each resumption is counted once") {
  Signals signals;
  CHECK(signals.suspensions() == 0);
  std::raise(SIGCONT);
  CHECK(signals.suspensions() == 1);
  CHECK(signals.suspensions() == 1);
}

}  // namespace ply::platform
