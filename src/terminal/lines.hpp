#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace ply::cli {

/// std::getline with a limit, for lines that end in LF, CRLF or CR. It never reads ahead, so that
/// another program can ask and be answered line by line.
class LineReader {
 public:
  LineReader(std::istream& in, std::size_t longest) : source_(in.rdbuf()), longest_(longest) {}

  /// A result longer than `longest` is the start of a line that is too long. Its rest is skipped.
  std::optional<std::string> next();

 private:
  std::streambuf* source_;
  std::size_t longest_;
  bool after_return_ = false;
  bool skipping_ = false;
};

/// Whether a line that is not blank starts with a plain word, and so is not a mistyped position.
bool reads_as_title(std::string_view line);

/// Throws InputError if there is a zero byte, as in UTF-16.
void check_plain_text(std::string_view text);

}  // namespace ply::cli
