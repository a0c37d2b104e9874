#include "apps/cli/line_reader.hpp"

#include <fmt/format.h>

#include <istream>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::cli {

LineReader::LineReader(std::istream& in, std::size_t longest)
    : in_(in.rdbuf()), longest_(longest) {}

std::optional<std::string> LineReader::next() {
  constexpr int kEnd = std::char_traits<char>::eof();
  if (std::exchange(after_return_, false) && in_->sgetc() == '\n') in_->sbumpc();
  if (in_->sgetc() == kEnd) return std::nullopt;
  ++number_;
  std::string line;
  for (int c = in_->sbumpc(); c != kEnd && c != '\n'; c = in_->sbumpc()) {
    after_return_ = c == '\r';
    if (after_return_) break;
    if (c == 0) throw InputError("the input is not plain text; save it as UTF-8");
    if (line.size() == longest_) {
      throw InputError(fmt::format("line {} is longer than the limit of {} bytes", number_,
                                   with_commas(longest_)));
    }
    line += static_cast<char>(c);
  }
  return std::string(without_bom(line));
}

}  // namespace ply::cli
