#include "games/chess/pgn/prose.hpp"

#include <algorithm>
#include <optional>

#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/words.hpp"

namespace ply::chess::pgn {
namespace {

bool is_move(const Token& token) {
  return token.kind == Token::Kind::Word && looks_like_move(token.text);
}

bool may_be_move(const Token& token) {
  return token.kind == Token::Kind::Word && (is_move(token) || names_square(token.text));
}

bool is_placement(const Token& token) {
  return token.kind == Token::Kind::Word && std::ranges::count(token.text, '/') == 7;
}

bool ends_prose(const Token& token) {
  using enum Token::Kind;
  return token.breaks > 0 || token.kind == End || token.kind == UnclosedComment ||
         is_true_tag(token);
}

}  // namespace

bool is_true_tag(const Token& token) {
  if (token.kind != Token::Kind::Tag) return false;
  const TagText tag = read_tag(token);
  return tag.quoted || known_tag(tag.name);
}

bool is_first_number(const Token& token) { return token.text == "1." || token.text == "1"; }

bool starts_moves(Lexer lexer) {
  using enum Token::Kind;
  const bool numbered = lexer.kind() == Number;
  if (numbered) lexer.advance();
  if (numbered && lexer.kind() == Comment) lexer.advance();
  if (!is_move(lexer.token())) return false;
  if (numbered) return true;
  if (lexer.token().text == "--") return false;  // a rule, or the start of a signature
  lexer.advance();
  return lexer.kind() != Word || is_move(lexer.token());
}

Prose skip_prose(Lexer& lexer) {
  std::optional<Lexer> first_number;
  bool moves_follow = false;
  int moves = 0;
  bool position = false;
  do {
    const Token& token = lexer.token();
    if (!moves_follow && token.text == "1.") first_number = lexer;
    moves_follow = moves_follow || (first_number && is_move(token));
    if (moves_follow && token.kind == Token::Kind::Result) {
      lexer = *first_number;
      return Prose::LeadsToGame;
    }
    moves += token.text != "--" && may_be_move(token) ? 1 : 0;
    position = position || is_placement(token);
    lexer.advance();
  } while (!ends_prose(lexer.token()));
  return moves > 1 || position ? Prose::Doubtful : Prose::Plain;
}

Lexer past_titles(Lexer lexer) {
  using enum Token::Kind;
  while (lexer.kind() == Word && lexer.token().breaks > 0) {
    Lexer next = lexer;
    do {
      const Token& token = next.token();
      const bool wordy =
          token.kind == Word || token.kind == Number || token.kind == Open || token.kind == Close;
      if (!wordy || may_be_move(token) || is_placement(token)) return lexer;
      next.advance();
    } while (!ends_prose(next.token()));
    lexer = next;
  }
  return lexer;
}

}  // namespace ply::chess::pgn
