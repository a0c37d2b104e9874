#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "games/chess/commands/commands.hpp"
#include "games/chess/notation.hpp"

namespace ply::cli {
namespace {

/// What follows the four fields of the position, and any counters.
std::string_view epd_operations_of(std::string_view line) {
  constexpr std::size_t kFields = 4;
  const auto words = split(line, " \t;");
  for (std::size_t i = kFields; i < words.size(); ++i) {
    if (std::isalpha(static_cast<unsigned char>(words[i][0])) != 0) {
      return line.substr(words[i].data() - line.data());
    }
  }
  return {};
}

/// Cuts off the first operation. A semicolon in quotes does not end it.
std::string_view take_epd_operation(std::string_view& operations) {
  std::size_t end = 0;
  for (bool quoted = false; end < operations.size() && (quoted || operations[end] != ';'); ++end) {
    if (operations[end] == '"') quoted = !quoted;
  }
  const std::string_view operation = trim(operations.substr(0, end));
  operations.remove_prefix(std::min(end + 1, operations.size()));
  return operation;
}

std::string alternatives_text(const Position& position, std::span<const Move> moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(position.move_name(move));
  return join(names, " or ");
}

SuiteCase read_epd_case(std::string_view line) {
  SuiteCase test{chess::parse_position(line)};
  std::vector<Move> best;
  std::vector<Move> avoided;
  for (std::string_view operations = epd_operations_of(line); !operations.empty();) {
    const std::string_view operation = take_epd_operation(operations);
    const auto words = split(operation, " \t,\"");
    const std::string opcode = words.empty() ? "" : lower_case(words[0]);
    if (opcode == "id") {
      test.id = trim(operation.substr(opcode.size()));
      std::erase(test.id, '"');
    }
    if (opcode != "bm" && opcode != "am") continue;
    for (const std::string_view word : std::span(words).subspan(1)) {
      (opcode == "bm" ? best : avoided).push_back(test.position.parse_move(word));
    }
  }
  if (best.empty() && avoided.empty()) {
    throw InputError("it names no best move (bm) and none to avoid (am)");
  }
  test.expected = alternatives_text(test.position, best);
  if (!avoided.empty()) {
    test.expected += (best.empty() ? "not " : ", not ") + alternatives_text(test.position, avoided);
  }
  test.accepts = [best, avoided](Move move, const std::stop_token& /*stop*/) {
    return (best.empty() || std::ranges::count(best, move) > 0) &&
           std::ranges::count(avoided, move) == 0;
  };
  return test;
}

}  // namespace

SuiteReader chess_suite_reader() { return read_epd_case; }

}  // namespace ply::cli
