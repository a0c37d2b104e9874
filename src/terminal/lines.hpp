#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace ply::cli {

/// std::getline with a limit. A result longer than `longest` is the start of a line that is too
/// long, whose rest is left for skip_line().
std::optional<std::string> read_line(std::istream& in, std::size_t longest);
void skip_line(std::istream& in);

/// Passes a stream on with CRLF and CR turned into LF, and throws InputError at a zero byte.
/// It never reads ahead, so that another program can ask and be answered line by line.
class PlainText : private std::streambuf, public std::istream {
 public:
  explicit PlainText(std::istream& source);

 private:
  int underflow() override;

  std::streambuf* source_;
  char current_ = 0;
  bool after_return_ = false;
};

}  // namespace ply::cli
