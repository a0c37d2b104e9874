#include "games/chess/pgn/lexer.hpp"

#include <array>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "games/chess/move_text.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/source_text.hpp"

namespace ply::chess::pgn {
namespace {

using Kind = Token::Kind;
using storage::kUndecoded;

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kByteOrderMark = "\uFEFF";
constexpr std::string_view kEllipsis = "…";
constexpr std::size_t kLongestTagStart = 300;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }
bool is_blank(char c) { return c == ' ' || c == '\t'; }

template <class Test>
std::size_t end_of_run(std::string_view text, std::size_t at, Test test) {
  while (at < text.size() && test(text[at])) ++at;
  return at;
}

std::size_t line_length(std::string_view text) {
  return end_of_run(text, 0, [](char c) { return !is_line_end(c); });
}

/// Of the character that `text` starts with, if it only parts words. Otherwise 0.
std::size_t space_length(std::string_view text) {
  constexpr auto kWideSpaces =
      std::to_array<std::string_view>({"\u00A0", "\u2002", "\u2003", "\u2009", "\u200B", "\u202F",
                                       "\u3000", kByteOrderMark, kUndecoded, kEllipsis});
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return first <= ' ' || first == ',' ? 1 : 0;
  for (const std::string_view space : kWideSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

/// Where the value starts, if `text` starts with a bracket, a name and more on the same line.
std::optional<std::size_t> tag_value_start(std::string_view text) {
  if (!text.starts_with('[')) return std::nullopt;
  text = text.substr(0, kLongestTagStart);
  const std::size_t name = end_of_run(text, 1, is_blank);
  const std::size_t name_end = end_of_run(text, name, [](char c) {
    return static_cast<unsigned char>(c) > ' ' && c != '"' && c != '[' && c != ']' && c != '%';
  });
  const std::size_t value = end_of_run(text, name_end, is_blank);
  if (name == name_end || value == text.size()) return std::nullopt;
  return value > name_end || text[value] == '"' ? std::optional(value) : std::nullopt;
}

/// Programs forget to escape quotes, so only one that a bracket follows ends the value. Failing
/// that, the line does.
std::size_t tag_length(std::string_view text, std::size_t value) {
  const bool quoted = text[value] == '"';
  std::size_t at = value + (quoted ? 1 : 0);
  for (; at < text.size() && !is_line_end(text[at]); ++at) {
    if (!quoted && text[at] == ']') return at + 1;
    if (text[at] == '\\' && at + 1 < text.size() && !is_line_end(text[at + 1])) {
      ++at;
    } else if (text[at] == '"') {
      const std::size_t next = end_of_run(text, at + 1, is_blank);
      if (text.substr(next).starts_with(']')) return next + 1;
    }
  }
  return at;
}

/// The first line of `text`, after its own, that starts with a tag, or with "1." after a result.
std::size_t next_game_in(std::string_view text) {
  bool after_result = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view whole = text.substr(at, line_length(text.substr(at)));
    const std::string_view line = trim(without_bom(whole));
    if (const auto value = tag_value_start(line); value && line[*value] == '"') return at;
    if (after_result && line.starts_with("1.")) return at;
    if (!line.empty()) after_result = read_result(line.substr(line.rfind(' ') + 1)).has_value();
    at += whole.size() + 1;
  }
  return kNowhere;
}

/// A comment may quote tags. But if another opens after them, the first was never closed.
std::pair<Kind, std::size_t> brace_comment(std::string_view text) {
  for (std::size_t from = 0;;) {
    const std::size_t brace =
        end_of_run(text, from + 1, [](char c) { return c != '{' && c != '}'; });
    if (brace < text.size() && text[brace] == '}') return {Kind::Comment, brace + 1};
    const std::size_t game = next_game_in(text.substr(from, brace - from));
    if (game != kNowhere) return {Kind::UnclosedComment, from + game};
    if (brace == text.size()) return {Kind::UnclosedComment, brace};
    from = brace;
  }
}

/// As in "e8(Q)".
bool starts_with_promotion(std::string_view text) {
  return text.size() >= 3 && text[0] == '(' && text[2] == ')' &&
         std::string_view("QRBN").find(text[1]) != kNowhere;
}

/// Whether undecoded bytes between these two stand for a capture's sign or a dash. No move ends
/// with its first or second letter, or with half of a castling.
bool undecoded_joins(std::string_view before, std::string_view after) {
  if (before.size() <= 2 && is_letter(before.back())) return true;
  const auto is_ring = [](char c) { return c == '0' || c == 'O' || c == 'o'; };
  return is_ring(before.front()) && is_ring(before.back()) && !after.empty() &&
         is_ring(after.front());
}

std::size_t word_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size()) {
    const char c = text[at];
    const char last = text[at - 1];
    const std::string_view rest = text.substr(at);
    if (is_letter(c) || is_digit(c)) {
      ++at;
      continue;
    }
    if (rest.starts_with(kUndecoded) &&
        undecoded_joins(text.substr(0, at), rest.substr(kUndecoded.size()))) {
      at += kUndecoded.size();
    } else if (text[0] >= 'a' && (last == '1' || last == '8') &&
               rest.starts_with(kKnightAsNovelty)) {
      at += kKnightAsNovelty.size();
    } else if (is_digit(last) && starts_with_promotion(rest)) {
      at += 3;
    } else if (space_length(rest) > 0 || std::string_view("{}()[;$*").find(c) != kNowhere) {
      break;
    } else {
      ++at;
    }
  }
  return at;
}

std::pair<Kind, std::size_t> word_or_number(std::string_view text) {
  for (const std::string_view result :
       {"1 - 0", "0 - 1", "1/2 - 1/2", "0.5-0.5", "1\uFFFD0", "0\uFFFD1"}) {
    if (text.starts_with(result)) return {Kind::Result, result.size()};
  }
  const std::size_t digits = end_of_run(text, 0, is_digit);
  if (digits > 0 && digits < text.size() && (text[digits] == '.' || is_letter(text[digits]))) {
    return {Kind::Number, end_of_run(text, digits, [](char c) { return c == '.'; })};
  }
  const std::size_t length = word_length(text);
  // Castling and the null move may be written with nothing but zeros.
  if (length == digits && !text.starts_with("00")) return {Kind::Number, length};
  const bool result = !is_letter(text.front()) && read_result(text.substr(0, length));
  return {result ? Kind::Result : Kind::Word, length};
}

std::pair<Kind, std::size_t> first_token(std::string_view text) {
  if (text.empty()) return {Kind::End, 0};
  if (const auto value = tag_value_start(text)) return {Kind::Tag, tag_length(text, *value)};
  switch (text.front()) {
    case '{': return brace_comment(text);
    case ';': return {Kind::Comment, line_length(text)};
    case '(': return {Kind::Open, 1};
    case ')': return {Kind::Close, 1};
    case '*': return {Kind::Result, 1};
    case '$': return {Kind::Nag, end_of_run(text, 1, is_digit)};
    default: return word_or_number(text);
  }
}

}  // namespace

Lexer::Lexer(std::string_view text, std::size_t offset) : text_(text), token_{.offset = offset} {
  advance();
  ++token_.breaks;
}

void Lexer::advance() {
  token_.breaks = token_.kind == Kind::UnclosedComment ? 1 : 0;
  token_.offset = skip_space(token_.end());
  const auto [kind, length] = first_token(text_.substr(token_.offset));
  token_.kind = kind;
  token_.text = text_.substr(token_.offset, length);
  token_.after_undecoded = text_.substr(0, token_.offset).ends_with(kUndecoded);
  token_.before_undecoded = text_.substr(token_.end()).starts_with(kUndecoded);
}

Lexer Lexer::ahead() const {
  Lexer next = *this;
  next.advance();
  return next;
}

std::size_t Lexer::skip_space(std::size_t at) {
  while (at < text_.size()) {
    if (text_[at] == '%' &&
        (starts_line(text_, at) || text_.substr(0, at).ends_with(kByteOrderMark))) {
      at += line_length(text_.substr(at));
      continue;
    }
    const std::size_t length = text_[at] == '.' ? 1 : space_length(text_.substr(at));
    if (length == 0) break;
    if (is_line_end(text_[at])) token_.breaks += storage::count_line_ends(text_, at, at + 1);
    at += length;
  }
  return at;
}

bool starts_line(std::string_view text, std::size_t offset) {
  return offset == 0 || is_line_end(text[offset - 1]);
}

TagText read_tag(const Token& tag) {
  const std::size_t start = tag_value_start(tag.text).value_or(tag.text.size());
  TagText read{.name = trim(tag.text.substr(1, start - 1))};
  std::string_view value = trim(tag.text.substr(start));
  if (value.ends_with(']')) value = trim(value.substr(0, value.size() - 1));
  read.quoted = value.starts_with('"');
  if (read.quoted) value.remove_prefix(1);
  if (read.quoted && value.ends_with('"')) value.remove_suffix(1);
  for (std::size_t at = 0; at < value.size(); ++at) {
    const std::string_view pair = value.substr(at, 2);
    if (pair == R"(\")" || pair == R"(\\)") ++at;
    read.value += value[at];
  }
  return read;
}

std::string_view comment_text(const Token& comment) {
  std::string_view text = comment.text.substr(1);
  if (comment.text.starts_with('{')) text.remove_suffix(1);
  return trim(text);
}

}  // namespace ply::chess::pgn
