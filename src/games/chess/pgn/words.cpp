#include "games/chess/pgn/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "games/chess/move_text.hpp"

namespace ply::chess::pgn {
namespace {

constexpr std::size_t kLongestWord = 64;

/// What typesetting makes of a move, and its plain form.
constexpr auto kTypeset = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"♔", "K"}, {"♕", "Q"},   {"♖", "R"},      {"♗", "B"},     {"♘", "N"},
     {"♙", ""},  {"♚", "K"},   {"♛", "Q"},      {"♜", "R"},     {"♝", "B"},
     {"♞", "N"}, {"♟", ""},    {"‐", "-"},      {"‑", "-"},     {"–", "-"},
     {"—", "-"}, {"−", "-"},   {"×", "x"},      {"†", "+"},     {"‡", "#"},
     {"…", "."}, {"½", "1/2"}, {"\uFFFD", "-"}, {"\uFE0E", ""}, {"\uFE0F", ""}});

constexpr auto kSigns = std::to_array<std::pair<std::string_view, Glyph>>(
    {{"!", 1},    {"?", 2},   {"!!", 3},  {"??", 4},   {"!?", 5},  {"?!", 6},
     {"□", 7},    {"=", 10},  {"∞", 13},  {"+/=", 14}, {"+=", 14}, {"⩲", 14},
     {"=/+", 15}, {"=+", 15}, {"⩱", 15},  {"+/-", 16}, {"±", 16},  {"-/+", 17},
     {"∓", 17},   {"+-", 18}, {"-+", 19}, {"N", 146}});

/// The words with which books end a game. Other words stay errors, as each could be a mistyped
/// move.
constexpr auto kEndingWords =
    std::to_array<std::string_view>({"white", "black", "resigns", "resigned", "wins", "mate",
                                     "checkmate", "stalemate", "draw", "drawn", "agreed"});

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
bool within(char c, char first, char last) { return c >= first && c <= last; }
bool is_letter_or_digit(char c) {
  return within(c, 'a', 'z') || within(c, 'A', 'Z') || within(c, '0', '9');
}

std::string plain_form(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const auto known = std::ranges::find_if(
        kTypeset, [text](const auto& form) { return text.starts_with(form.first); });
    plain += known == kTypeset.end() ? text.substr(0, 1) : known->second;
    text.remove_prefix(known == kTypeset.end() ? 1 : known->first.size());
  }
  return plain;
}

bool add_sign(std::string_view sign, std::vector<Glyph>& glyphs) {
  for (const auto& [known, glyph] : kSigns) {
    if (known != sign) continue;
    glyphs.push_back(glyph);
    return true;
  }
  return false;
}

/// Reads [check] [the move's worth] [the position's], as in "+!?+-". False if a part is unknown.
bool add_signs(std::string_view signs, std::vector<Glyph>& glyphs) {
  if (signs.empty() || add_sign(signs, glyphs)) return true;
  signs.remove_prefix(std::min(signs.find_first_not_of("+#.)"), signs.size()));
  const std::string_view worth = signs.substr(0, signs.find_first_not_of("!?"));
  if (!worth.empty()) add_sign(worth.substr(0, 2), glyphs);
  signs.remove_prefix(worth.size());
  return signs.empty() || signs == "-" || add_sign(signs, glyphs);
}

}  // namespace

WordParts read_word(std::string_view text) {
  // Zeros around an undecoded byte need not be castling: it could be a space between two numbers.
  if (text.size() > kLongestWord || text.starts_with("0\uFFFD")) return {.move = std::string(text)};
  const std::string plain = plain_form(text);
  std::size_t length = plain.size();
  while (length > 0 && !is_letter_or_digit(plain[length - 1])) --length;
  // More dashes rule a line, and "--+" marks a forfeit.
  if (plain.starts_with("--") && plain.find_first_not_of("!?", 2) == std::string::npos) length = 2;

  WordParts word{.move = plain.substr(0, length)};
  const std::string_view move = word.move;
  if (move == "Z0" || move == "0000" || plain == "@@@@") return {.move = "--"};
  if (std::ranges::count(kEndingWords, lower_case(move)) > 0) return {.remark = true};
  if (move == "e.p" || move == "ep" || move == "N") {
    add_sign(move, word.glyphs);
    word.move.clear();
  }
  word.remark = !add_signs(std::string_view(plain).substr(length), word.glyphs) && length == 0;
  return word;
}

bool looks_like_move(std::string_view text) {
  constexpr std::size_t kLongestMove = 8;  // "e7xd8=Q" and one to spare
  const std::string written = read_word(text).move;
  if (has_foreign_letter(written)) return true;
  const std::string move = lower_case(written);
  if (move == "--" || move.starts_with("o-o") || move.starts_with("0-0")) return true;
  const std::size_t rank = move.find_last_of("0123456789");
  return move.size() <= kLongestMove && rank != std::string::npos && rank > 0 &&
         within(move[rank - 1], 'a', 'h') &&
         move.find_first_not_of("abcdefghknpqrx:-=(0123456789") == std::string::npos;
}

bool names_square(std::string_view text) {
  const auto is_square = [](char file, char rank) {
    return within(file, 'a', 'h') && within(rank, '1', '8');
  };
  return std::ranges::adjacent_find(text, is_square) != text.end();
}

std::optional<std::string_view> read_result(std::string_view text) {
  if (text.size() > kLongestWord) return std::nullopt;
  std::string plain = plain_form(text);
  std::erase(plain, ' ');
  if (plain.ends_with('.')) plain.pop_back();
  const std::string_view word = plain;
  if (word == "1-0" || word == "1:0") return "1-0";
  if (word == "0-1" || word == "0:1") return "0-1";
  if (word == "1/2-1/2" || word == "1/2:1/2" || word == "1/2" || word == "0.5-0.5")
    return "1/2-1/2";
  if (word == "*") return "*";
  return std::nullopt;
}

void append_words(std::string& text, std::string_view more) {
  const auto is_space = [](unsigned char c) { return c <= ' '; };
  for (std::size_t at = 0; at < more.size(); ++at) {
    const std::size_t first = at;
    while (at < more.size() && !is_space(more[at])) ++at;
    if (at == first) continue;
    if (!text.empty()) text += ' ';
    text += more.substr(first, at - first);
  }
}

std::optional<double> take_clock(std::string& comment) {
  constexpr std::string_view kCommand = "[%clk";
  constexpr double kLongestPart = 1e6;
  const std::string_view text = comment;
  const std::size_t open = text.find(kCommand);
  const std::size_t close = text.find(']', open);
  if (close == std::string_view::npos) return std::nullopt;
  const auto parts = split(trim(text.substr(0, close).substr(open + kCommand.size())), ":");
  if (parts.empty() || parts.size() > 3) return std::nullopt;
  double seconds = 0;
  for (const std::string_view part : parts) {
    const double number = parse_number<double>(part).value_or(-1);
    if (std::isnan(number) || number < 0 || number > kLongestPart) return std::nullopt;
    seconds = seconds * 60 + number;
  }
  std::string rest(trim(text.substr(0, open)));
  append_words(rest, text.substr(close + 1));
  comment = std::move(rest);
  return seconds;
}

std::string clock_command(double seconds) {
  const auto ms = std::llround(seconds * 1000);
  std::string fraction = fmt::format("{:03}", ms % 1000);
  while (fraction.size() > 1 && fraction.ends_with('0')) fraction.pop_back();
  return fmt::format("[%clk {}:{:02}:{:02}.{}]", ms / 3'600'000, ms / 60'000 % 60, ms / 1000 % 60,
                     fraction);
}

std::string number_text(const Board& board) {
  return fmt::format("{}{}", board.move_number(), board.side_to_move() == kWhite ? "." : "...");
}

}  // namespace ply::chess::pgn
