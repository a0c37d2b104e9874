#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

namespace ply::cli {

/// Gives lines that end in LF, CRLF or CR. It never reads ahead, so that another program can ask
/// and be answered line by line.
class LineReader {
 public:
  LineReader(std::istream& in, std::size_t longest);

  /// Without its end or a byte order mark. Throws InputError for a line that is too long or not
  /// text.
  std::optional<std::string> next();
  /// That of the last line, from 1.
  int number() const { return number_; }

 private:
  std::streambuf* in_;
  std::size_t longest_;
  int number_ = 0;
  bool after_return_ = false;
};

}  // namespace ply::cli
