#include "terminal/lines.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::cli {

std::optional<std::string> LineReader::next() {
  std::string line;
  for (int byte = source_->sbumpc(); byte != EOF; byte = source_->sbumpc()) {
    if (std::exchange(after_return_, byte == '\r') && byte == '\n') continue;
    if (byte == '\r' || byte == '\n') {
      if (!std::exchange(skipping_, false)) return line;
    } else if (!skipping_) {
      line += static_cast<char>(byte);
      skipping_ = line.size() > longest_;
      if (skipping_) return line;
    }
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

bool reads_as_title(std::string_view line) {
  constexpr std::size_t kLongestWord = 32;
  const std::string_view word = split(line).front();
  return word.size() <= kLongestWord &&
         word.find_first_of("0123456789./") == std::string_view::npos;
}

void check_plain_text(std::string_view text) {
  if (std::ranges::count(text, 0) > 0)
    throw InputError("the input is not plain text; save it as UTF-8");
}

}  // namespace ply::cli
