#include "games/chess/pgn/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "core/text.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/text_collection.hpp"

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

/// At most `bytes` of it, without cutting a UTF-8 character in two.
std::string_view leading_part(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  const std::size_t earliest = bytes - 3;
  while (bytes > earliest && (text[bytes] & 0xC0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

char printable(char c) { return std::iscntrl(static_cast<unsigned char>(c)) ? ' ' : c; }

std::string tag_section(const Game& game) {
  auto tags = game.tags;
  tags["Result"] = storage::result_text(game.outcome);
  tags.erase("SetUp");
  tags.erase("FEN");
  if (const std::string fen = to_fen(game.start); fen != to_fen(Board())) {
    tags["SetUp"] = "1";
    tags["FEN"] = fen;
  }
  std::string text;
  for (const auto& [name, unknown] : kRoster) {
    const auto tag = tags.extract(name);
    text += write_tag(name, tag ? tag.mapped() : unknown) + '\n';
  }
  for (const auto& [name, value] : tags) text += write_tag(name, value) + '\n';
  return text;
}

}  // namespace

void Movetext::add(std::string_view word) {
  const std::size_t length = opening_.size() + word.size();
  if (!line_.empty() && line_.size() + 1 + length > kLongestLine) {
    lines_ += std::exchange(line_, {}) + '\n';
  }
  // Readers skip a line that starts with a per cent sign.
  if (!line_.empty() || word.starts_with('%')) line_ += ' ';
  line_ += std::exchange(opening_, {});
  line_ += word;
  follows_move_ = false;
}

void Movetext::add_comment(std::string comment) {
  std::ranges::transform(comment, comment.begin(), printable);
  // PGN has no way to escape a brace.
  std::ranges::replace(comment, '{', '(');
  std::ranges::replace(comment, '}', ')');
  if (trim(comment).empty()) return;
  const std::string braced = fmt::format("{{{}}}", trim(comment));
  for (std::string_view word : split(braced)) {
    while (!word.empty()) {
      const std::string_view part = leading_part(word, kLongestLine - 1);
      add(part);
      word.remove_prefix(part.size());
    }
  }
}

void Movetext::add_move(const Board& board, Move move) {
  if (board.side_to_move() == kWhite || !follows_move_) add(number_text(board));
  add(move_text(board, move));
  follows_move_ = true;
}

void Movetext::add_moves(Board board, std::span<const NotedMove> moves) {
  for (const NotedMove& noted : moves) {
    add_move(board, noted.move);
    for (const Glyph glyph : noted.glyphs) add(fmt::format("${}", glyph));
    add_comment(noted.comment);
    for (const Line& variation : noted.variations) {
      open_variation();
      add_comment(variation.opening_comment);
      add_moves(board, variation.moves);
      close_variation();
    }
    play_or_pass(board, noted.move);
  }
}

void Movetext::open_variation() {
  opening_ = "(";
  follows_move_ = false;
}

void Movetext::close_variation() {
  if (line_.size() >= kLongestLine) {
    lines_.append(line_).push_back('\n');
    line_.clear();
  }
  line_ += ')';
  follows_move_ = false;
}

std::string write_tag(std::string_view name, std::string_view value) {
  std::string symbol(leading_part(name, kLongestTagValue));
  std::ranges::replace_if(symbol, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  if (symbol.starts_with('_')) symbol.front() = 'X';
  std::string escaped;
  for (const char c : leading_part(value, kLongestTagValue)) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += printable(c);
  }
  return fmt::format("[{} \"{}\"]", symbol, escaped);
}

std::string write(const Game& game) {
  Movetext movetext;
  movetext.add_comment(game.opening_comment);
  movetext.add_moves(game.start, game.moves);
  movetext.add_comment(game.closing_comment);
  movetext.add(storage::result_text(game.outcome));
  return fmt::format("{}\n{}\n\n", tag_section(game), movetext.text());
}

}  // namespace ply::chess::pgn
