#pragma once

#ifdef __EMSCRIPTEN__
#include <semaphore.h>
#else
#include <semaphore>
#endif

namespace ply::platform {

#ifdef __EMSCRIPTEN__

/// Emscripten's std::counting_semaphore waits by polling, which would keep an idle tab busy.
class Semaphore {
 public:
  explicit Semaphore(unsigned count) noexcept { sem_init(&semaphore_, 0, count); }
  ~Semaphore() { sem_destroy(&semaphore_); }
  Semaphore(const Semaphore&) = delete;
  Semaphore& operator=(const Semaphore&) = delete;

  void acquire() { sem_wait(&semaphore_); }
  void release() { sem_post(&semaphore_); }

 private:
  sem_t semaphore_{};
};

#else

using Semaphore = std::counting_semaphore<>;

#endif

}  // namespace ply::platform
