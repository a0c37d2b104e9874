#include "platform/priority.hpp"

#include <sys/resource.h>

namespace ply::platform {

void lower_thread_priority() {
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, 0, kNiceness);  // on Linux, a nice value belongs to one thread
}

}  // namespace ply::platform
