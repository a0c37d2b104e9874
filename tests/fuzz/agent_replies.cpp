// What an agent or an evaluator may say to us.
#include <cmath>

#include "ai/outside/agent_protocol.hpp"
#include "ai/outside/console.hpp"
#include "ai/search/value.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "games/catalog.hpp"

namespace ply::fuzz {
namespace {

void require_printable(std::string_view text) {
  require(printable(text) == text, "whatever is shown of a program's words is printable");
}

void check_answer(const outside::Answer& answer, const Position& position) {
  require(!is_decisive(answer.score.value_or(0)), "a score is never taken for a proof");
  try {
    const Decision decision = outside::decision_of(answer, position);
    const SearchReport& report = decision.report;
    require(!report.line.empty() && report.line.front() == decision.move,
            "the line begins with the move");
    require_legal(position, report.line);
    require(report.depth >= 0 && std::isfinite(report.branching), "the figures are in range");
    require_printable(report.note);
  } catch (const EngineFailure& failure) {
    require(failure.reason() == Reason::IllegalMove, "only an illegal move spoils an answer");
    require_printable(failure.what());
  }
}

void fuzz_agent_replies(std::string_view input) {
  for (const std::string_view line : split(input, "\n")) {
    const auto answer = outside::read_answer(line);
    if (!answer) continue;
    for (const GameModule* game : all_games()) check_answer(*answer, game->start_position());
  }

  // The same bytes, as its error output.
  std::size_t shown = 0;
  const outside::ConsoleListener listener(
      [&](const std::string& /*program*/, const outside::ConsoleLine& line) {
        require_printable(line.text);
        ++shown;
      });
  outside::ConsoleWriter console("agent");
  console.print_stream(input.substr(0, input.size() / 2));
  console.print_stream(input.substr(input.size() / 2));
  console.flush();
  require(shown <= 2 * outside::ConsoleWriter::kLinesAtEachEnd + 1, "a flood is cut short");
}

const Target kAgentReplies("agent_replies", fuzz_agent_replies);

}  // namespace
}  // namespace ply::fuzz
