#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace ply::platform {

/// Converts text from one encoding to another, a piece at a time.
class EncodingConverter {
 public:
  /// Whether `name` is an encoding that converts to and from UTF-8.
  static bool knows(const std::string& name);

  /// Throws std::system_error for an unknown encoding.
  EncodingConverter(const std::string& from, const std::string& to);

  /// Takes from `input` what fits in `room` bytes. What it gives lasts until the next call.
  std::string_view convert(std::string_view& input, std::size_t room = SIZE_MAX);
  /// Whether the input now starts with something that cannot be converted.
  bool stuck() const { return stuck_; }
  /// The output that convert() was holding back, at the end of the text.
  std::string_view finish();

 private:
  std::unique_ptr<void, int (*)(void*)> handle_;
  std::array<char, 1 << 16> buffer_{};
  bool stuck_ = false;
};

}  // namespace ply::platform
