#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "games/othello/commands/commands.hpp"
#include "games/othello/notation.hpp"

namespace ply::cli {
namespace {

SuiteCase read_obf_case(std::string_view line) {
  line = line.substr(0, line.find_first_of("#%"));
  const std::size_t end = std::min(line.find(';'), line.size());
  const Position position = othello::parse_position(line.substr(0, end));
  std::map<Move, int> margins;
  for (const std::string_view field : split(line.substr(end), ";")) {
    const auto parts = split(field, ": \t,\"");
    if (parts.empty()) continue;
    const auto margin = parts.size() == 2 ? parse_number<int>(parts[1]) : std::nullopt;
    if (!margin || *margin < -othello::kSquareCount || *margin > othello::kSquareCount) {
      throw InputError(in_quotes(trim(field)) + " is not a move and its margin, as in 'G8:+18'");
    }
    if (!margins.emplace(position.parse_move(parts[0]), *margin).second) {
      throw InputError(in_quotes(parts[0]) + " is given twice");
    }
  }
  if (margins.empty()) {
    throw InputError(
        "no move follows the position; add the best with its margin, as in '; G8:+18'");
  }

  const int best =
      std::ranges::max_element(margins, {}, [](const auto& entry) { return entry.second; })->second;
  std::erase_if(margins, [best](const auto& entry) { return entry.second < best; });
  std::vector<std::string> names;
  names.reserve(margins.size());
  for (const auto& [move, margin] : margins) names.push_back(position.move_name(move));
  return {
      .position = position,
      .expected = fmt::format("{} ({:+})", join(names, " or "), best),
      .accepts = [margins](Move move, const std::stop_token&) { return margins.contains(move); }};
}

}  // namespace

SuiteReader othello_suite_reader() { return read_obf_case; }

}  // namespace ply::cli
