#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ply {

inline constexpr std::string_view kWhiteSpace = " \t\r\n";

std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
std::string lower_case(std::string_view text);
std::string capitalised(std::string text);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text,
                                    std::string_view separators = kWhiteSpace);
std::string join(std::span<const std::string> pieces, std::string_view separator = ", ");

/// A user's text for a message: in quotes, shortened when long, without control characters.
std::string in_quotes(std::string_view text);

/// With each %XX of an address turned back into its byte.
std::string percent_decoded(std::string_view text);

/// What parse_number() does for a fraction, which libc++'s from_chars may not take.
std::optional<double> parse_real(std::string_view text);

/// The number that the whole of `text` spells.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  if constexpr (std::is_floating_point_v<Number>) {
    return parse_real(text);
  } else {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
  }
}

/// "549,946"
std::string with_commas(std::uint64_t number);
/// "1 win", "2,000 wins"
std::string count_of(std::uint64_t count, std::string_view noun);
/// "+0.25", "−3" with a true minus, or "0.00" for what rounds to nothing.
std::string signed_text(double number, int decimals);
/// "9.4 M"
std::string abbreviated(double number);
/// The local day: "2026.03.14", as PGN has it, or with another separator.
std::string today(char separator = '.');

}  // namespace ply
