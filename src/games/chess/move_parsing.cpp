#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/move_text.hpp"

namespace ply::chess {
namespace {

using Candidates = MoveList<Board::kMaxMoves>;

constexpr std::size_t kMaxMoveLength = 32;
constexpr const char* kEnglishLetters =
    "another language's piece letters; write K, Q, R, B and N, and no capital for a pawn";

/// English letters that stand for another piece in French, Spanish and Italian, in Finnish, in
/// Romanian, in Hungarian and in Turkish.
constexpr auto kFalseFriends = std::to_array<std::pair<char, char>>(
    {{'R', 'K'}, {'R', 'N'}, {'N', 'B'}, {'B', 'R'}, {'K', 'R'}});

/// What a text says about its move.
struct Pattern {
  Bitboard from = kAllSquares;
  Square to = 0;
  PieceType promotion = PieceType::None;
  /// "Kg1" is not a way to write castling, but "e1g1" is.
  bool names_origin = false;
  /// Set for "O-O" and "O-O-O", which say nothing else.
  std::optional<Wing> wing;
};

/// A move's text, cut down to the characters that tell moves apart.
struct Spelling {
  std::string letters;  // in lower case
  bool capture = false;
  /// The first letter is a capital while the last file is not, so it is meant as a piece.
  bool capitalised = false;
};

Spelling spelling_of(std::string_view text) {
  constexpr std::string_view kDecoration = "xX:-=/()+#!?. ";
  std::string english(text);
  if (const std::size_t at = text.find(kKnightAsNovelty); at != std::string_view::npos) {
    english.replace(at, kKnightAsNovelty.size(), "N");
  }
  std::string kept;
  for (const char letter : english) {
    if (kDecoration.find(letter) == std::string_view::npos) kept += letter;
  }
  Spelling spelling{lower_case(kept), text.find_first_of("xX:") != std::string_view::npos};
  if (spelling.letters.ends_with("ep")) spelling.letters.resize(kept.size() - 2);
  const std::size_t rank = kept.find_last_of("12345678");
  spelling.capitalised =
      rank != std::string::npos && rank > 0 && kept[0] < 'a' && kept[rank - 1] >= 'a';
  return spelling;
}

std::optional<Wing> castling_wing(std::string_view letters) {
  if (letters == "oo" || letters == "00") return Wing::King;
  if (letters == "ooo" || letters == "000") return Wing::Queen;
  return std::nullopt;
}

/// The squares meant by "", "g", "1" or "g1".
std::optional<Bitboard> origins_named(std::string_view text) {
  if (text.empty()) return kAllSquares;
  if (const auto square = square_named(text)) return bit(*square);
  if (text.size() > 1) return std::nullopt;
  if (on_board(text[0] - 'a', 0)) return file_squares(text[0] - 'a');
  if (on_board(0, text[0] - '1')) return rank_squares(text[0] - '1');
  return std::nullopt;
}

/// Reads [origin] destination [promotion]; `type` is that of the piece letter before them, if any.
std::optional<Pattern> read_pattern(const Board& board, std::string_view text,
                                    std::optional<PieceType> type, bool capture) {
  Pattern pattern;
  if (const auto piece = text.empty() ? std::nullopt : piece_lettered(text.back())) {
    pattern.promotion = piece->type;
    text.remove_suffix(1);
  }
  if (text.size() < 2) return std::nullopt;
  const std::string_view origin = text.substr(0, text.size() - 2);
  const auto from = origins_named(origin);
  const auto to = square_named(text.substr(origin.size()));
  if (!from || !to) return std::nullopt;

  pattern.from = *from;
  pattern.to = *to;
  pattern.names_origin = origin.size() == 2;
  if (type || !pattern.names_origin) pattern.from &= board.pieces(type.value_or(PieceType::Pawn));
  // "dd4" is no way to write a pawn's push, but a queen's move in German.
  if (!type && origin.size() == 1 && origin[0] == text[1]) return std::nullopt;
  // A bare square is a pawn's push, never its capture.
  if (!type && origin.empty() && !capture) pattern.from &= file_squares(file_of(*to));
  return pattern;
}

/// A promotion fits a pattern that names no piece, so that the message can ask for one.
bool fits(const Pattern& pattern, Move move) {
  if (pattern.wing) return kind_of(move) == MoveKind::Castling && wing_of(move) == pattern.wing;
  if (!contains(pattern.from, from_of(move))) return false;
  if (pattern.promotion != PieceType::None && pattern.promotion != promotion_of(move)) return false;
  if (kind_of(move) != MoveKind::Castling) return to_of(move) == pattern.to;
  // Programs write castling as the king's own move, or as the king taking its rook. In Chess960 a
  // single step is always a plain move.
  const Castling castling = castling_of(move);
  const bool leaps = std::abs(castling.king_to - castling.king_from) > 1;
  return pattern.names_origin &&
         (pattern.to == castling.rook_from || (leaps && pattern.to == castling.king_to));
}

Candidates moves_fitting(const Board& board, const Pattern& pattern) {
  Candidates found;
  for (const Move move : board.moves()) {
    if (fits(pattern, move)) found.push_back(move);
  }
  return found;
}

std::optional<Pattern> pattern_of(const Board& board, const Spelling& spelling) {
  const std::string_view letters = spelling.letters;
  if (letters.empty()) return std::nullopt;
  if (const auto wing = castling_wing(letters)) return Pattern{.wing = wing};

  const auto plain = read_pattern(board, letters, std::nullopt, spelling.capture);
  const auto piece = piece_lettered(letters[0]);
  if (!piece) return plain;
  const auto lettered = read_pattern(board, letters.substr(1), piece->type, spelling.capture);
  if (!plain || !lettered) return plain ? plain : lettered;

  // The text starts with a "b" that could be the bishop or the file.
  if (spelling.capitalised) return lettered;
  if (plain->names_origin) return plain;
  const bool pawn_captures = file_of(plain->to) != 1 && !moves_fitting(board, *plain).empty();
  return pawn_captures ? plain : lettered;
}

bool is_foreign_piece(std::string_view name) {
  const auto first = static_cast<unsigned char>(name[0]);
  if (name.size() == 1) return std::isalpha(first) != 0 && !piece_lettered(name[0]);
  // These bytes begin the Latin letters with accents, Greek and Cyrillic. A Russian king has two.
  return (first >= 0xC3 && first <= 0xD3 && name.size() <= 4) || name == "Kp" || name == "Kr";
}

/// Whether a legal move fits the word with `letter` in place of its first.
bool fits_with_letter(const Board& board, std::string_view word, char letter) {
  const auto pattern = pattern_of(board, spelling_of(letter + std::string(word.substr(1))));
  return pattern && !moves_fitting(board, *pattern).empty();
}

/// P is a pawn in English, but a knight in Dutch.
bool could_be_dutch_knight(const Board& board, std::string_view word) {
  return (word.starts_with('P') || word.starts_with('p')) && fits_with_letter(board, word, 'N');
}

bool is_legal_in_another_language(const Board& board, std::string_view word) {
  return std::ranges::any_of(kFalseFriends, [&](const auto& letters) {
    return word.starts_with(letters.first) && fits_with_letter(board, word, letters.second);
  });
}

std::string san_list(const Board& board, const Candidates& moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(to_san(board, move));
  std::ranges::sort(names);
  return join(names, " or ");
}

}  // namespace

bool has_foreign_letter(std::string_view text) {
  const std::size_t rank = text.find_last_of("12345678");
  if (rank == std::string_view::npos || rank == 0 || !on_board(text[rank - 1] - 'a', 0))
    return false;
  const std::string_view before = text.substr(0, rank - 1);
  const std::string_view piece =
      before.substr(0, before.find_last_not_of("abcdefgh12345678x:-") + 1);
  if (!piece.empty()) return is_foreign_piece(piece);
  const auto promotion = split(text.substr(rank + 1), "=/()+#!?");
  return (text[rank] == '1' || text[rank] == '8') && promotion.size() == 1 &&
         (promotion[0] == "P" || is_foreign_piece(promotion[0]));
}

Move parse_move(const Board& board, std::string_view text) {
  const std::string_view word = trim(text);
  if (word.size() <= kMaxMoveLength &&
      (has_foreign_letter(word) || could_be_dutch_knight(board, word))) {
    throw InputError(in_quotes(text) + " seems to use " + kEnglishLetters);
  }
  const auto pattern =
      word.size() <= kMaxMoveLength ? pattern_of(board, spelling_of(word)) : std::nullopt;
  if (!pattern) throw InputError(in_quotes(text) + " is not a move such as Nf3 or g1f3");

  const Candidates found = moves_fitting(board, *pattern);
  if (found.size() == 1) return found[0];
  if (found.empty() && is_legal_in_another_language(board, word)) {
    throw InputError(in_quotes(text) + " is not a legal move, unless it uses " + kEnglishLetters);
  }
  if (found.empty()) throw InputError(in_quotes(text) + " is not a legal move");
  const bool lacks_piece = promotion_of(found[0]) != pattern->promotion;
  throw InputError(in_quotes(text) +
                   (lacks_piece ? " needs a piece to promote to: " : " is ambiguous: ") +
                   san_list(board, found));
}

}  // namespace ply::chess
