#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ply::chess::pgn {

struct Token {
  enum class Kind : std::uint8_t {
    End,
    Tag,
    Number,
    Word,
    Nag,  // "$14"
    Comment,
    /// From a brace that nothing closes to where the next game seems to start.
    UnclosedComment,
    Open,
    Close,
    Result,
  };

  Kind kind = Kind::End;
  std::string_view text;  // with its brackets
  std::size_t offset = 0;
  /// The line ends between the last token and this. The start of the text counts as one.
  std::size_t breaks = 0;
  /// Whether bytes that did not decode stand right before or after it. They may be a space, or a
  /// part of it.
  bool after_undecoded = false;
  bool before_undecoded = false;

  std::size_t end() const { return offset + text.size(); }
};

/// Cuts UTF-8 text into tokens, in time that is linear in its length. A copy looks ahead.
class Lexer {
 public:
  Lexer(std::string_view text, std::size_t offset);

  const Token& token() const { return token_; }
  Token::Kind kind() const { return token_.kind; }
  void advance();
  Lexer ahead() const;

 private:
  std::size_t skip_space(std::size_t at);

  std::string_view text_;
  Token token_;
};

bool starts_line(std::string_view text, std::size_t offset);

struct TagText {
  std::string_view name;
  std::string value;
  bool quoted = false;
};

TagText read_tag(const Token& tag);
/// Without its braces or semicolon.
std::string_view comment_text(const Token& comment);

}  // namespace ply::chess::pgn
