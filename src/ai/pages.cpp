#include "ai/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "ai/player.hpp"
#include "platform/resources.hpp"

namespace ply {
namespace {

constexpr std::int64_t kModestMebibytes = 16;

std::atomic<std::int64_t>& mebibytes_left() {
  static std::atomic<std::int64_t> left =
      platform::physical_memory_bytes() / std::int64_t{kMebibyte} * 2 / 3;
  return left;
}

}  // namespace

Pages::Pages(std::int64_t mebibytes, std::string_view key) {
  const std::int64_t left = mebibytes_left().fetch_sub(mebibytes);
  if (mebibytes <= left)
    bytes_ = platform::map_pages(static_cast<std::size_t>(mebibytes) * kMebibyte);
  if (bytes_.empty()) {
    mebibytes_left() += mebibytes;
    const std::string reason = mebibytes <= left
                                   ? "the system will not give that much"
                                   : fmt::format("at most {} MiB can be had on this machine", left);
    throw MemoryLimitError(fmt::format("{}={} is too big for memory: {}", key, mebibytes, reason),
                           std::string(key), std::min(mebibytes, kModestMebibytes));
  }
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
  platform::unmap_pages(std::exchange(bytes_, {}));
}

}  // namespace ply
