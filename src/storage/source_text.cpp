#include "storage/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/encoding.hpp"

namespace ply::storage {
namespace {

constexpr const char* kUtf8 = "UTF-8";

/// `text` in `encoding`, without a byte order mark. It stops at a character that the encoding
/// lacks.
std::string encoded(std::string_view text, const std::string& encoding) {
  platform::EncodingConverter converter(kUtf8, encoding);
  std::string_view primer = " ";  // draws out the byte order mark of an encoding that writes one
  converter.convert(primer);
  std::string bytes;
  while (!text.empty() && !converter.stuck()) bytes += converter.convert(text);
  return bytes += converter.finish();
}

/// Gives the text piece by piece, to `take(piece, decoded)`, until that returns false or `limit`
/// bytes are given. Returns how many of `bytes` that took.
template <class Take>
std::size_t decode(std::string_view bytes, const std::string& encoding, std::size_t limit,
                   Take take) {
  const std::size_t unit = std::max<std::size_t>(encoded(" ", encoding).size(), 1);
  platform::EncodingConverter converter(encoding, kUtf8);
  std::string_view rest = bytes;
  while (!rest.empty() && limit > 0) {
    const std::size_t before = rest.size();
    const std::string_view piece = converter.convert(rest, limit);
    limit -= piece.size();
    if (!take(piece, true)) break;
    if (converter.stuck() && limit >= kUndecoded.size()) {
      rest.remove_prefix(std::min(unit, rest.size()));
      limit -= kUndecoded.size();
      take(kUndecoded, false);
    }
    if (rest.size() == before && piece.empty()) break;
  }
  take(converter.finish(), true);
  return bytes.size() - rest.size();
}

std::string encoding_named(const std::string& name) {
  std::string encoding(trim(name).empty() ? kUtf8 : trim(name));
  if (platform::EncodingConverter::knows(encoding)) return encoding;
  throw InputError(fmt::format(
      "unknown encoding {}; give a name such as UTF-8, windows-1252 or UTF-16 (iconv -l lists them "
      "all)",
      in_quotes(encoding)));
}

/// "UTF-16" is read in the byte order that the file's mark gives, but written in the system's own.
std::string encoding_to_write(const std::string& encoding, std::string_view bytes) {
  if (lower_case(encoding) != "utf-16") return encoding;
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : encoding;
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t at = text.find_first_of("\r\n");
  if (at == std::string_view::npos || text[at] == '\n') return "\n";
  return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

}  // namespace

std::string edited(std::string_view text, std::span<const TextEdit> edits) {
  std::size_t most = text.size();
  for (const TextEdit& edit : edits) most += edit.text.size();
  std::string result;
  result.reserve(most);
  std::size_t done = 0;
  for (const TextEdit& edit : edits) {
    result += text.substr(done, edit.begin - done);
    result += edit.text;
    done = edit.end;
  }
  result += text.substr(done);
  return result;
}

std::size_t count_line_ends(std::string_view text, std::size_t begin, std::size_t end) {
  std::size_t count = 0;
  for (std::size_t at = begin; at < end; ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n'))) ++count;
  }
  return count;
}

void check_encoding(const std::string& name) { encoding_named(name); }

SourceText::SourceText(std::string bytes, const std::string& encoding, const std::stop_token& stop)
    : bytes_(std::move(bytes)), encoding_(encoding_named(encoding)) {
  std::size_t length = 0;
  decode(bytes_, encoding_, SIZE_MAX, [&](std::string_view piece, bool decoded) {
    if (!decoded && !first_undecoded_) first_undecoded_ = length;
    if (!text_ && bytes_.compare(length, piece.size(), piece) != 0) {
      text_.emplace().reserve(bytes_.size() + bytes_.size() / 8);
      text_->assign(bytes_, 0, length);
    }
    if (text_) *text_ += piece;
    length += piece.size();
    return !stop.stop_requested();
  });
  if (!text_ && length != bytes_.size()) text_ = bytes_.substr(0, length);
}

std::string SourceText::bytes_with(std::span<const TextEdit> edits) const {
  const auto in_bytes = [this](std::size_t offset) {
    if (!text_) return offset;
    return decode(bytes_, encoding_, offset, [](std::string_view, bool) { return true; });
  };
  const std::string_view line_end = line_end_of(text());
  const std::string encoding = encoding_to_write(encoding_, bytes_);
  std::vector<TextEdit> of_text;
  std::vector<TextEdit> of_bytes;
  for (const TextEdit& edit : edits) {
    std::string lines;
    for (const char& c : edit.text) lines += c == '\n' ? line_end : std::string_view(&c, 1);
    of_bytes.push_back({in_bytes(edit.begin), in_bytes(edit.end), encoded(lines, encoding)});
    of_text.push_back({edit.begin, edit.end, std::move(lines)});
  }
  SourceText result(edited(bytes_, of_bytes), encoding_);
  if (result.text() != edited(text(), of_text)) {
    throw InputError(fmt::format("the game cannot be written into this file as {}; name a new file",
                                 in_quotes(encoding_)));
  }
  return std::move(result.bytes_);
}

}  // namespace ply::storage
