#include "platform/resources.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace ply::platform {

std::int64_t physical_memory_bytes() {
  return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

std::span<std::byte> map_pages(std::size_t size) {
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return {};
#ifdef MADV_HUGEPAGE
  madvise(start, size, MADV_HUGEPAGE);
#endif
  return {static_cast<std::byte*>(start), size};
}

void unmap_pages(std::span<std::byte> pages) {
  // In pieces, because other threads cannot map memory while one is being unmapped.
  while (!pages.empty()) {
    const std::size_t piece = std::min(pages.size(), std::size_t{16} << 20);
    munmap(pages.data(), piece);
    pages = pages.subspan(piece);
  }
}

#ifdef __linux__

int usable_cores() {
  cpu_set_t allowed;
  // It fails only on a machine with more cores than the set holds.
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
}

void lower_thread_priority() {
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, 0, kNiceness);  // on Linux, a nice value belongs to one thread
}

#else

int usable_cores() { return std::max(1, static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN))); }

void lower_thread_priority() {
  const sched_param lowest{.sched_priority = sched_get_priority_min(SCHED_OTHER)};
  pthread_setschedparam(pthread_self(), SCHED_OTHER, &lowest);
}

#endif

}  // namespace ply::platform
