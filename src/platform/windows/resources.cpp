#include "platform/resources.hpp"

#include <algorithm>
#include <bit>

#include "platform/windows/win32.hpp"

namespace ply::platform {

std::int64_t physical_memory_bytes() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return static_cast<std::int64_t>(status.ullTotalPhys);
}

std::span<std::byte> map_pages(std::size_t size) {
  void* start = VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  return {static_cast<std::byte*>(start), start ? size : 0};
}

void unmap_pages(std::span<std::byte> pages) {
  if (!pages.empty()) VirtualFree(pages.data(), 0, MEM_RELEASE);
}

int usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR present = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
  return std::max(1, std::popcount(allowed));
}

void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

}  // namespace ply::platform
