#include "terminal/suite.hpp"

#include <fmt/format.h>

#include <optional>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/binary_formats.hpp"
#include "terminal/lines.hpp"

namespace ply::cli {
namespace {

void add_suite_line(Suite& suite, const SuiteReader& read_line, std::string_view line, int number) {
  if (suite.cases.size() == kMaxSuitePositions) {
    throw InputError("too many positions; the limit is " + with_commas(kMaxSuitePositions));
  }
  try {
    suite.cases.push_back(read_line(line));
  } catch (const InputError&) {
    if (!suite.cases.empty() || !suite.notes.empty() || !reads_as_title(line)) throw;
    suite.notes.push_back("Skipped the title " + in_quotes(line));
    return;
  }
  SuiteCase& added = suite.cases.back();
  added.line = number;
  if (added.position.outcome()) {
    throw InputError("the game is already over in " + in_quotes(added.position.text()));
  }
}

}  // namespace

Suite parse_suite(std::string_view text, const SuiteReader& read_line) {
  storage::refuse_binary_format(text);
  check_plain_text(text);
  std::istringstream in{std::string(text)};
  LineReader lines(in, text.size());
  Suite suite;
  for (int number = 1; const auto whole = lines.next(); ++number) {
    const std::string_view line = trim(without_bom(*whole));
    if (split(line, " \t,;\"").empty() || line.find_first_of("#;%") == 0) continue;
    try {
      add_suite_line(suite, read_line, line, number);
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  if (suite.cases.empty()) throw InputError("it has no positions");
  return suite;
}

}  // namespace ply::cli
