#include <fmt/format.h>

#include "ai/limits.hpp"
#include "ai/outside/agent_protocol.hpp"
#include "ai/player_instance.hpp"
#include "apps/cli/commands/commands.hpp"
#include "arena/series.hpp"
#include "games/catalog.hpp"
#include "platform/process.hpp"
#include "terminal/json.hpp"

namespace ply::cli {
namespace {

constexpr const char* kInstantAgent = R"(import json, sys
for line in sys.stdin:
    sys.stdout.write(json.dumps({"move": json.loads(line)["legal_moves"][0]}) + "\n")
    sys.stdout.flush()
)";

double round_trips_per_second(int count, const auto& round_trip) {
  const Stopwatch stopwatch;
  for (int done = 0; done < count; ++done) round_trip();
  return count / stopwatch.seconds();
}

/// The bare pipe sends a line that is ready made, and does not look at the answer.
Json round_trip_row(const GameModule& game, const std::string& python, const BenchRun& run) {
  constexpr int kOpeningPlies = 4;
  const Position position =
      GameTree(game.start_position(), random_opening(game, kOpeningPlies, run.seed))
          .final_position();
  PlayerSpec spec(game.player_type("agent"));
  spec.settings.set("cmd", python);
  spec.settings.set("args", fmt::format("-c '{}'", kInstantAgent));
  PlayerInstance agent;
  const auto through_agent = [&] { agent.decide(position, spec, {.seed = run.seed}); };

  platform::Process pipe(python, {"-c", kInstantAgent});
  const outside::Request request{outside::Question::Move, game.id,
                                 spec.settings.integer("timeout_ms"), run.seed};
  const std::string line = outside::request_line(request, position) + '\n';
  const auto through_pipe = [&] {
    if (!pipe.bare_round_trip(line)) throw std::runtime_error("the agent's script has ended");
  };

  // The first answers include starting up.
  through_agent();
  through_pipe();
  const int count = run.quick ? 50 : 2000;
  std::vector<double> agent_rates;
  std::vector<double> pipe_rates;
  for (int round = 0; round < (run.quick ? 1 : 15); ++round) {
    agent_rates.push_back(round_trips_per_second(count, through_agent));
    pipe_rates.push_back(round_trips_per_second(count, through_pipe));
  }
  return {{"game", game.id},
          {"agent_per_second", static_cast<std::uint64_t>(median(agent_rates))},
          {"pipe_per_second", static_cast<std::uint64_t>(median(pipe_rates))},
          {"ratio", median(agent_rates) / median(pipe_rates)}};
}

Json measure_agent(const BenchRun& run) {
  Json rows = Json::array();
  const auto python = platform::find_python();
  if (!python) return rows;
  for (const GameModule* game : all_games()) {
    run.progress.show(static_cast<double>(rows.size()) / static_cast<double>(all_games().size()),
                      "agent " + game->id);
    rows.push_back(round_trip_row(*game, *python, run));
  }
  return rows;
}

}  // namespace

BenchSection agent_section() {
  return {
      .name = "agent",
      .title = "round trips a second to a script that answers at once; it needs python3",
      .columns = {{"game", "Game"},
                  {"agent_per_second", "As an agent", CellFormat::Count},
                  {"pipe_per_second", "Bare pipe", CellFormat::Count},
                  {"ratio", "Ratio", CellFormat::Ratio}},
      .measure = measure_agent,
      .order = 110,
  };
}

}  // namespace ply::cli
