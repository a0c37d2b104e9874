#include "storage/json_outline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::storage {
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

constexpr int kListDepth = 2;

/// Goes to the bracket that opens the top-level `key`'s list. False if there is none.
bool enter_list(Punctuation& marks, std::string_view key) {
  while (marks.advance()) {
    if (marks.mark() == '[' && marks.depth() == kListDepth && marks.last_string() == key)
      return true;
  }
  return false;
}

/// Gathers parts of the document, in order, with their lines.
class ItemList {
 public:
  ItemList(std::string_view json, std::string_view key, std::size_t most_items)
      : json_(json), key_(key), most_items_(most_items) {}

  void add(std::string_view text) {
    if (items_.size() == most_items_) {
      throw InputError(
          fmt::format("it has too many {}; the limit is {}", key_, with_commas(most_items_)));
    }
    const auto start = static_cast<std::size_t>(text.data() - json_.data());
    line_ += std::ranges::count(json_.substr(counted_, start - counted_), '\n');
    counted_ = start;
    items_.push_back({text, line_});
  }

  std::vector<ListItem> take() { return std::move(items_); }

 private:
  std::string_view json_;
  std::string_view key_;
  std::size_t most_items_;
  std::vector<ListItem> items_;
  std::size_t line_ = 1;
  std::size_t counted_ = 0;  // how far line_ has come
};

}  // namespace

void check_nesting(std::string_view json) {
  for (Punctuation marks(json); marks.advance();) continue;
}

std::optional<ListOutline> outline_list(std::string_view json, std::string_view key,
                                        std::size_t most_items) {
  Punctuation marks(json);
  if (!enter_list(marks, key)) return std::nullopt;
  std::size_t from = marks.offset() + 1;
  const std::string_view head = json.substr(0, from);

  ItemList list(json, key, most_items);
  while (marks.advance()) {
    const bool closed = marks.depth() < kListDepth;
    if (!closed && (marks.depth() != kListDepth || marks.mark() != ',')) continue;
    const std::string_view text = trim(json.substr(from, marks.offset() - from));
    if (!text.empty()) list.add(text);
    from = marks.offset() + 1;
    if (closed) {
      return ListOutline{list.take(), fmt::format("{}{}", head, json.substr(marks.offset()))};
    }
  }
  const std::string_view text = trim(json.substr(from));
  list.add(text.empty() ? json.substr(json.size()) : text);
  return ListOutline{list.take(), fmt::format("{}]}}", head)};
}

std::optional<ListOutline> outline_lines(std::string_view json, std::string_view key,
                                         std::size_t most_items) {
  Punctuation marks(json);
  if (!enter_list(marks, key)) return std::nullopt;
  const std::size_t from = marks.offset() + 1;
  const std::size_t to = json.rfind('\n', json.find_last_not_of(kWhiteSpace));
  if (to == std::string_view::npos || to < from || trim(json.substr(to)) != "]}") {
    return std::nullopt;
  }
  const auto line_at = [json](std::size_t at) { return json.substr(at, json.find('\n', at) - at); };
  if (!trim(line_at(from)).empty()) return std::nullopt;

  ItemList list(json, key, most_items);
  for (std::size_t at = from; at < to; at += line_at(at).size() + 1) {
    std::string_view text = trim(line_at(at));
    if (text.ends_with(',')) text = trim(text.substr(0, text.size() - 1));
    if (!text.empty()) list.add(text);
  }
  return ListOutline{list.take(), fmt::format("{}]}}", json.substr(0, from))};
}

}  // namespace ply::storage
