#include "terminal/lines.hpp"

#include <cstdio>
#include <limits>

#include "core/error.hpp"

namespace ply::cli {

std::optional<std::string> read_line(std::istream& in, std::size_t longest) {
  if (in.peek() == EOF) return std::nullopt;
  std::string line;
  if (in.peek() != '\n') {
    line.resize(longest + 2);  // one byte too many, and the zero that get() adds
    line.resize(in.get(line.data(), std::ssize(line)).gcount());
  }
  if (line.size() <= longest) in.ignore();
  return line;
}

void skip_line(std::istream& in) { in.ignore(std::numeric_limits<std::streamsize>::max(), '\n'); }

PlainText::PlainText(std::istream& source) : std::istream(this), source_(source.rdbuf()) {
  exceptions(badbit);  // or the stream would swallow what underflow() throws
}

int PlainText::underflow() {
  int next = source_->sbumpc();
  if (after_return_ && next == '\n') next = source_->sbumpc();
  if (next == EOF) return EOF;
  if (next == 0) throw InputError("the input is not plain text; save it as UTF-8");
  after_return_ = next == '\r';
  current_ = after_return_ ? '\n' : static_cast<char>(next);
  setg(&current_, &current_, &current_ + 1);
  return static_cast<unsigned char>(current_);
}

}  // namespace ply::cli
