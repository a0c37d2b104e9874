#include "match/worker.hpp"

#include <sys/resource.h>

#include <utility>

namespace ply {
namespace {

void give_way_to_the_frame() {
#ifdef __linux__  // where a nice value belongs to the calling thread, and to those that it starts
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, 0, kNiceness);
#endif
}

}  // namespace

Worker::Worker() : thread_([this](const std::stop_token& closing) { run(closing); }) {}

Worker::~Worker() {
  stop();
  thread_.request_stop();
  ring();
}

void Worker::start(Job job) {
  stop();
  stop_ = {};
  next_.put([job = std::move(job), token = stop_.get_token()] { job(token); });
  ring();
}

void Worker::ring() {
  ++bell_;
  bell_.notify_one();
}

void Worker::run(const std::stop_token& closing) {
  give_way_to_the_frame();
  while (true) {
    const std::uint32_t heard = bell_;
    if (closing.stop_requested()) return;
    if (const auto job = next_.take()) (*job)();
    bell_.wait(heard);
  }
}

}  // namespace ply
