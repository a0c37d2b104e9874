#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stop_token>
#include <string_view>
#include <type_traits>

namespace ply {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// A large block of zeroed memory for a table or a tree, on huge pages where the system has them.
/// All blocks together may take two thirds of the machine's memory.
class Pages {
 public:
  Pages() = default;
  /// Instant at any size, as the system supplies each page when it is first touched.
  /// Throws a MemoryLimitError of the setting `key`.
  Pages(std::int64_t mebibytes, std::string_view key);
  Pages(Pages&& other) noexcept { *this = std::move(other); }
  Pages& operator=(Pages&& other) noexcept;
  ~Pages() { release(); }

  std::int64_t mebibytes() const { return static_cast<std::int64_t>(bytes_.size() / kMebibyte); }

  /// Touches every page now, so that a timed search does not stall on them. A stopped call is
  /// carried on by the next.
  void commit(const std::stop_token& stop = {});

  template <class T>
    requires std::is_trivially_destructible_v<T>
  std::span<T> as() const {
    return {reinterpret_cast<T*>(bytes_.data()), bytes_.size() / sizeof(T)};
  }

 private:
  void release();

  std::span<std::byte> bytes_;
  std::size_t committed_ = 0;
};

}  // namespace ply
