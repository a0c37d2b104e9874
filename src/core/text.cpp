#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cmath>
#include <cstdlib>

#include "core/printable.hpp"
#include "platform/environment.hpp"

namespace ply {

std::string_view trim(std::string_view text) {
  const auto first = text.find_first_not_of(kWhiteSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kWhiteSpace) - first + 1);
}

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view kBom = "\xEF\xBB\xBF";
  return text.starts_with(kBom) ? text.substr(kBom.size()) : text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  return fmt::to_string(fmt::join(pieces, separator));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 100;
  std::size_t length = std::min(text.size(), kLongest);
  // A UTF-8 character, of up to four bytes, is not cut in two.
  while (length < text.size() && length > kLongest - 3 && (text[length] & 0xC0) == 0x80) --length;
  return fmt::format("'{}{}'", printable(text.substr(0, length)),
                     length < text.size() ? "..." : "");
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escape = text.size() >= 3 && text[0] == '%' &&
                        std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
    decoded += escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

std::optional<double> parse_real(std::string_view text) {
  // strtod would also take hexadecimal, and space or a plus before the number.
  if (text.empty() || text.starts_with('+') ||
      text.find_first_of("xX \t\n\v\f\r") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string terminated(text);
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(terminated.c_str(), &end);
  if (errno != 0 || end != terminated.c_str() + terminated.size()) return std::nullopt;
  return number;
}

std::string with_commas(std::uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string signed_text(double number, int decimals) {
  std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
  if (digits.find_first_not_of("0.") == std::string::npos) return digits;
  return (number > 0 ? "+" : "−") + digits;
}

std::string abbreviated(double number) {
  if (number < 999.5) return fmt::format("{:.0f}", number);
  for (const char unit : {'k', 'M', 'G'}) {
    number /= 1000;
    if (number < 999.5) return fmt::format("{:.{}f} {}", number, number < 99.95 ? 1 : 0, unit);
  }
  return fmt::format("{:.1f} T", number / 1000);
}

std::string today(char separator) {
  const auto date = platform::local_date();
  return fmt::format("{1}{0}{2:02}{0}{3:02}", separator, int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace ply
