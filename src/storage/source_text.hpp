#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

namespace ply::storage {

/// Stands for bytes that do not decode.
inline constexpr std::string_view kUndecoded = "\uFFFD";

/// Puts `text` in place of what lies between two offsets.
struct TextEdit {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

/// `edits` are in order, and do not overlap.
std::string edited(std::string_view text, std::span<const TextEdit> edits);

/// LF, CRLF and CR each count once.
std::size_t count_line_ends(std::string_view text, std::size_t begin, std::size_t end);

/// Throws InputError unless iconv knows it. An empty name means UTF-8.
void check_encoding(const std::string& name);

/// A file's bytes and their text in UTF-8, so that the text can be changed without touching any
/// other byte.
class SourceText {
 public:
  /// Throws as check_encoding() does. Once stopped, it is incomplete.
  SourceText(std::string bytes, const std::string& encoding, const std::stop_token& stop = {});

  std::string_view text() const { return text_ ? *text_ : bytes_; }
  const std::string& encoding() const { return encoding_; }
  /// Where in the text the first bytes that did not decode stand.
  std::optional<std::size_t> first_undecoded() const { return first_undecoded_; }

  /// The bytes after these edits to the text, whose line ends are made like the file's. Throws
  /// InputError when the encoding cannot hold them.
  std::string bytes_with(std::span<const TextEdit> edits) const;

 private:
  std::string bytes_;
  std::string encoding_;
  std::optional<std::string> text_;  // none while it is the same as the bytes
  std::optional<std::size_t> first_undecoded_;
};

}  // namespace ply::storage
