#include "games/chess/pgn/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "core/text.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/move_text.hpp"

namespace ply::chess::pgn {
namespace {

constexpr std::size_t kLongestLine = 79;
constexpr std::size_t kLongestTagValue = 255;

/// The tags that every game starts with, in this order, and their values when unknown.
constexpr auto kRoster = std::to_array<std::pair<const char*, const char*>>({{"Event", "?"},
                                                                             {"Site", "?"},
                                                                             {"Date", "????.??.??"},
                                                                             {"Round", "?"},
                                                                             {"White", "?"},
                                                                             {"Black", "?"},
                                                                             {"Result", "*"}});

std::string_view result_token(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return outcome->winner == kWhite ? "1-0" : "0-1";
}

std::string_view termination_of(const std::optional<Outcome>& outcome) {
  if (!outcome) return "unterminated";
  switch (outcome->reason) {
    case Reason::OutOfTime: return "time forfeit";
    case Reason::IllegalMove: return "rules infraction";
    case Reason::EngineFailure: return "abandoned";
    case Reason::Adjudication: return "adjudication";
    default: return "normal";
  }
}

/// At most `bytes` of it, without cutting a UTF-8 character in two.
std::string_view leading_part(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  const std::size_t earliest = bytes - 3;
  while (bytes > earliest && (text[bytes] & 0xC0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

char printable(char c) { return std::iscntrl(static_cast<unsigned char>(c)) ? ' ' : c; }

std::string tag_line(std::string_view name, std::string_view value) {
  std::string escaped;
  for (const char c : leading_part(value, kLongestTagValue)) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += printable(c);
  }
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string tag_section(const Game& game) {
  auto tags = game.tags;
  tags["Result"] = result_token(game.outcome);
  tags["Termination"] = termination_of(game.outcome);
  tags.erase("SetUp");
  tags.erase("FEN");
  if (const std::string fen = to_fen(game.start); fen != to_fen(Board())) {
    tags["SetUp"] = "1";
    tags["FEN"] = fen;
  }
  std::string text;
  for (const auto& [name, unknown] : kRoster) {
    const auto tag = tags.extract(name);
    text += tag_line(name, tag ? tag.mapped() : unknown);
  }
  for (const auto& [name, value] : tags) text += tag_line(name, value);
  return text;
}

/// Fills lines with words.
class Movetext {
 public:
  void add(std::string_view word) {
    if (!line_.empty() && line_.size() + 1 + word.size() > kLongestLine) {
      lines_ += std::exchange(line_, {}) + '\n';
    }
    // Readers skip a line that starts with a per cent sign.
    if (!line_.empty() || word.starts_with('%')) line_ += ' ';
    line_ += word;
  }

  /// False when there is nothing to say.
  bool add_comment(std::string comment) {
    std::ranges::transform(comment, comment.begin(), printable);
    // PGN has no way to escape a brace.
    std::ranges::replace(comment, '{', '(');
    std::ranges::replace(comment, '}', ')');
    if (trim(comment).empty()) return false;
    const std::string braced = fmt::format("{{{}}}", trim(comment));
    for (std::string_view word : split(braced)) {
      while (!word.empty()) {
        const std::string_view part = leading_part(word, kLongestLine - 1);
        add(part);
        word.remove_prefix(part.size());
      }
    }
    return true;
  }

  std::string text() const { return lines_ + line_ + '\n'; }

 private:
  std::string lines_;
  std::string line_;
};

std::string move_section(const Game& game) {
  Movetext movetext;
  Board board = game.start;
  bool follows_move = false;
  for (const auto& [move, comment] : game.moves) {
    const bool white = board.side_to_move() == kWhite;
    if (white || !follows_move) {
      movetext.add(fmt::format("{}{}", board.move_number(), white ? "." : "..."));
    }
    movetext.add(to_san(board, move));
    follows_move = !movetext.add_comment(comment);
    board.play(move);
  }
  movetext.add_comment(game.closing_comment);
  movetext.add(result_token(game.outcome));
  return movetext.text();
}

}  // namespace

std::string write(const Game& game) {
  return fmt::format("{}\n{}\n", tag_section(game), move_section(game));
}

std::string date_of(std::time_t time) {
  std::tm day{};
  localtime_r(&time, &day);
  return fmt::format("{:04}.{:02}.{:02}", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

}  // namespace ply::chess::pgn
