#include "platform/resources.hpp"

#include <emscripten/heap.h>
#include <emscripten/threading.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace ply::platform {

std::int64_t physical_memory_bytes() {
  // Memory that a page has once used is never given back, so a part is left for the gaps.
  return static_cast<std::int64_t>(emscripten_get_heap_max()) / 4 * 3;
}

std::span<std::byte> map_pages(std::size_t size) {
  constexpr std::size_t kPageBytes = 4096;
  void* start = nullptr;
  if (posix_memalign(&start, kPageBytes, size) != 0) return {};
  std::memset(start, 0, size);
  return {static_cast<std::byte*>(start), size};
}

void unmap_pages(std::span<std::byte> pages) { std::free(pages.data()); }

int usable_cores() {
  constexpr int kMostWorkers = 16;  // each is a JavaScript engine of its own
  return std::clamp(emscripten_num_logical_cores(), 1, kMostWorkers);
}

// A page cannot set priorities. Browsers favour the thread that draws.
void lower_thread_priority() {}

}  // namespace ply::platform
