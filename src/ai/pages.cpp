#include "ai/pages.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "ai/player.hpp"

namespace ply {
namespace {

constexpr std::int64_t kModestMebibytes = 16;

std::atomic<std::int64_t>& mebibytes_left() {
  static std::atomic<std::int64_t> left =
      sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / std::int64_t{kMebibyte} * 2 / 3;
  return left;
}

}  // namespace

Pages::Pages(std::int64_t mebibytes, std::string_view key) {
  const std::size_t size = mebibytes * kMebibyte;
  const std::int64_t left = mebibytes_left().fetch_sub(mebibytes);
  void* start = MAP_FAILED;
  if (mebibytes <= left) {
    start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  }
  if (start == MAP_FAILED) {
    mebibytes_left() += mebibytes;
    const std::string reason = mebibytes <= left
                                   ? "the system will not give that much"
                                   : fmt::format("at most {} MiB can be had on this machine", left);
    throw MemoryLimitError(fmt::format("{}={} is too big for memory: {}", key, mebibytes, reason),
                           std::string(key), std::min(mebibytes, kModestMebibytes));
  }
#ifdef MADV_HUGEPAGE
  madvise(start, size, MADV_HUGEPAGE);
#endif
  bytes_ = {static_cast<std::byte*>(start), size};
}

Pages& Pages::operator=(Pages&& other) noexcept {
  release();
  bytes_ = std::exchange(other.bytes_, {});
  committed_ = std::exchange(other.committed_, 0);
  return *this;
}

void Pages::commit(const std::stop_token& stop) {
  constexpr std::size_t kSmallestPage = 4096;
  for (; committed_ < bytes_.size() && !stop.stop_requested(); committed_ += kSmallestPage) {
    volatile std::byte& first = bytes_[committed_];
    first = std::byte{first};
  }
}

void Pages::release() {
  mebibytes_left() += mebibytes();
  // In pieces, because other threads cannot map memory while one is being unmapped.
  while (!bytes_.empty()) {
    const std::size_t piece = std::min(bytes_.size(), 16 * kMebibyte);
    munmap(bytes_.data(), piece);
    bytes_ = bytes_.subspan(piece);
  }
}

}  // namespace ply
