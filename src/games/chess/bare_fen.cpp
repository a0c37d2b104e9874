#include "games/chess/bare_fen.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/square.hpp"

namespace ply::chess {
namespace {

constexpr std::size_t kEpdFields = 4;

/// What addresses and word processors make of a FEN's characters, and the plain forms.
constexpr auto kFenStandIns = std::to_array<std::pair<std::string_view, char>>({{"_", ' '},
                                                                                {"+", ' '},
                                                                                {"\u00A0", ' '},
                                                                                {"–", '-'},
                                                                                {"—", '-'},
                                                                                {"−", '-'},
                                                                                {"“", '"'},
                                                                                {"”", '"'},
                                                                                {"‘", '\''},
                                                                                {"’", '\''}});

std::string without_stand_ins(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto known = std::ranges::find_if(
        kFenStandIns, [text](const auto& form) { return text.starts_with(form.first); });
    plain += known == kFenStandIns.end() ? text[0] : known->second;
    text.remove_prefix(known == kFenStandIns.end() ? 1 : known->first.size());
  }
  return plain;
}

/// Takes off `opening`, in any letter case, and `closing`, if the text has both.
bool unwrap(std::string_view& text, std::string_view opening, std::string_view closing = {}) {
  const std::size_t wrapping = opening.size() + closing.size();
  if (text.size() < wrapping || lower_case(text.substr(0, opening.size())) != opening ||
      !text.ends_with(closing)) {
    return false;
  }
  text = trim(text.substr(opening.size(), text.size() - wrapping));
  return true;
}

std::string_view without_label_or_quotes(std::string_view text) {
  constexpr std::string_view kSetUpTag = R"([SetUp "1"])";
  unwrap(text, lower_case(kSetUpTag));
  unwrap(text, "", kSetUpTag);
  unwrap(text, "[", "]");
  unwrap(text, "position");
  if (unwrap(text, "fen")) unwrap(text, ":");
  for (const std::string_view quote : {"\"", "'", "`"}) unwrap(text, quote, quote);
  unwrap(text, "<", ">");
  return text;
}

/// With or without its scheme: a host's name has a dot, which no rank has.
bool is_web_address(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return false;
  const std::string_view head = text.substr(0, slash);
  return head.ends_with(':') ||
         (head.find('.') != std::string_view::npos && head.find(' ') == std::string_view::npos &&
          std::isalpha(static_cast<unsigned char>(head.back())) != 0);
}

/// The end of the path, or a value in the query.
std::string_view fen_in_address(std::string_view address) {
  for (std::string_view part : split(address, "?&#=")) {
    if (part.ends_with('/')) part.remove_suffix(1);
    const auto segments = split(part, "/");
    if (segments.size() < kRanks) continue;
    return {segments[segments.size() - kRanks].begin(), part.end()};
  }
  throw InputError("the address " + in_quotes(address) +
                   " holds no FEN; copy the FEN or the PGN from its page");
}

/// Moves after a FEN must not pass for operations, or they would be dropped unseen.
bool are_epd_operations(std::string_view text) {
  constexpr auto kOpcodes = std::to_array<std::string_view>(
      {"acd", "am", "bm", "c0", "ce", "dm", "eco", "fmvn", "hmvc", "id", "pv"});
  const auto words = split(text);
  if (words.empty() || words[0] == "moves") return false;
  if (text.find_first_of("\r\n") != std::string_view::npos) return false;
  return text.find(';') != std::string_view::npos ||
         std::ranges::count(kOpcodes, lower_case(words[0])) > 0;
}

/// Puts the operands of hmvc and fmvn in the places of a FEN's two counters.
void take_counters(std::string_view operations, std::vector<std::string>& fields) {
  std::string unquoted;
  bool quoted = false;
  for (const char letter : operations) {
    if (letter == '"') quoted = !quoted;
    if (!quoted) unquoted += letter;
  }
  for (const std::string_view operation : split(unquoted, ";")) {
    const auto words = split(operation);
    const std::string opcode = words.size() < 2 ? "" : lower_case(words[0]);
    if (opcode != "hmvc" && opcode != "fmvn") continue;
    const std::size_t place = kEpdFields + (opcode == "fmvn" ? 1 : 0);
    while (fields.size() <= place) fields.emplace_back(fields.size() < kEpdFields ? "-" : "0");
    fields[place] = words[1];
  }
}

std::string without_epd_operations(std::string_view line) {
  std::size_t end = std::min(line.find(';'), line.size());
  std::vector<std::string> fields;
  for (const std::string_view word : split(line.substr(0, end))) {
    if (fields.size() >= kEpdFields && std::isalpha(static_cast<unsigned char>(word[0])) != 0) {
      end = static_cast<std::size_t>(word.data() - line.data());
      break;
    }
    fields.emplace_back(word);
  }
  if (!are_epd_operations(line.substr(end))) return std::string(line);
  take_counters(line.substr(end), fields);
  return join(fields, " ");
}

}  // namespace

std::string bare_fen(std::string_view text) {
  const std::string plain = without_stand_ins(percent_decoded(without_bom(text)));
  const std::string_view inner = without_label_or_quotes(trim(plain));
  return without_epd_operations(is_web_address(inner) ? fen_in_address(inner) : inner);
}

bool looks_like_fen(std::string_view text) {
  const std::string decoded = percent_decoded(text);
  // A drawn game's result has two slashes.
  return std::ranges::count(decoded, '/') > 2 || is_web_address(decoded);
}

}  // namespace ply::chess
