#include "match/saved/json_outline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::saved {
namespace {

/// Visits the brackets and commas that are outside strings.
class Punctuation {
 public:
  explicit Punctuation(std::string_view json) : json_(json) {}

  /// False at the end.
  bool advance() {
    while (next_ < json_.size()) {
      const char mark = json_[next_++];
      if (mark == '"') skip_string();
      if (mark == '{' || mark == '[') {
        if (++depth_ <= kMaxNesting) return true;
        throw InputError(fmt::format("it is nested too deeply; the limit is {}", kMaxNesting));
      }
      if (mark == '}' || mark == ']') depth_ = std::max(depth_ - 1, 0);
      if (mark == '}' || mark == ']' || mark == ',') return true;
    }
    return false;
  }

  char mark() const { return json_[offset()]; }
  std::size_t offset() const { return next_ - 1; }
  /// The brackets that are open after this mark.
  int depth() const { return depth_; }
  std::string_view last_string() const { return last_string_; }

 private:
  /// No string spans lines, so a lost quote spoils only its own.
  void skip_string() {
    const std::size_t first = next_;
    while (next_ < json_.size() && json_[next_] != '"' && json_[next_] != '\n') {
      next_ += json_[next_] == '\\' ? 2 : 1;
    }
    last_string_ = json_.substr(first, next_++ - first);
  }

  std::string_view json_;
  std::size_t next_ = 0;
  int depth_ = 0;
  std::string_view last_string_;
};

}  // namespace

void check_nesting(std::string_view json) {
  for (Punctuation marks(json); marks.advance();) continue;
}

std::optional<ListOutline> outline_list(std::string_view json, std::string_view key,
                                        std::size_t most_items) {
  constexpr int kListDepth = 2;
  Punctuation marks(json);
  do {
    if (!marks.advance()) return std::nullopt;
  } while (marks.mark() != '[' || marks.depth() != kListDepth || marks.last_string() != key);

  ListOutline outline{.rest = std::string(json.substr(0, marks.offset() + 1))};
  std::size_t from = marks.offset() + 1;
  std::size_t line = 1;
  std::size_t counted = 0;  // how far `line` has come
  const auto add_item = [&](std::size_t to, bool even_if_empty) {
    std::string_view text = trim(json.substr(from, to - from));
    if (text.empty() && !even_if_empty) return;
    if (text.empty()) text = json.substr(to, 0);
    if (outline.items.size() == most_items) {
      throw InputError(
          fmt::format("it has too many {}; the limit is {}", key, with_commas(most_items)));
    }
    const auto start = static_cast<std::size_t>(text.data() - json.data());
    line += std::ranges::count(json.substr(counted, start - counted), '\n');
    counted = start;
    outline.items.push_back({text, line});
  };

  while (marks.advance()) {
    const bool closed = marks.depth() < kListDepth;
    if (!closed && (marks.depth() != kListDepth || marks.mark() != ',')) continue;
    add_item(marks.offset(), false);
    from = marks.offset() + 1;
    if (!closed) continue;
    outline.rest += json.substr(marks.offset());
    return outline;
  }
  add_item(json.size(), true);
  outline.rest += "]}";
  return outline;
}

}  // namespace ply::saved
