#include "ai/outside/agent.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ai/limits.hpp"
#include "ai/outside/agent_program.hpp"
#include "ai/search/value.hpp"

namespace ply::outside {
namespace {

constexpr std::string_view kEvaluatorKey = "evaluator";
constexpr std::int64_t kEvaluatorMs = 1000;
constexpr std::int64_t kUsualPatienceMs = 2000;

double in_seconds(std::int64_t ms) { return static_cast<double>(ms) / 1000; }

class AgentPlayer final : public Player {
 public:
  explicit AgentPlayer(std::string game) : game_(std::move(game)) {}

  void prepare(const Settings& settings, const std::stop_token& /*stop*/) override {
    program_.look_again();
    get_ready(settings);
  }

  void new_game() override { program_.look_again(); }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    get_ready(settings);
    std::int64_t offered_ms = settings.integer("timeout_ms");
    std::int64_t most_ms = offered_ms;
    if (const auto& clock = control.clock) {
      const std::int64_t limit = settings.is_given("timeout_ms") ? offered_ms : kNoLimit;
      offered_ms = std::min(limit, clock->share_ms());
      most_ms = std::min(limit, clock->own_ms);
    }
    const Stopwatch stopwatch;
    const Answer answer = program_.ask({Question::Move, game_, offered_ms, control.seed}, position,
                                       {.seconds = in_seconds(most_ms),
                                        .patience = in_seconds(settings.integer("patience_ms")),
                                        .abandon = control.abandon,
                                        .on_waiting = progress_reporter(control, offered_ms)});
    try {
      Decision decision = decision_of(answer, position);
      decision.report.seconds = stopwatch.seconds();
      return decision;
    } catch (const EngineFailure& failure) {
      program_.fail(failure);
    }
  }

 private:
  void get_ready(const Settings& settings) {
    const std::string& command = settings.text("cmd");
    if (command.empty()) throw InputError("choose its program, as in agent:cmd=PATH");
    program_.get_ready(command, settings.text("args"));
  }

  static std::function<void(double)> progress_reporter(const SearchControl& control,
                                                       std::int64_t offered_ms) {
    if (!control.on_progress) return {};
    return [&control, offered_ms, next = 0.0](double seconds) mutable {
      constexpr double kSecondsApart = 0.05;
      if (seconds < next) return;
      next = seconds + kSecondsApart;
      SearchReport report;
      report.seconds = seconds;
      report.counts_only_nodes = true;
      report.searching_depth = 1;
      report.progress = std::min(1.0, seconds / in_seconds(std::max<std::int64_t>(offered_ms, 1)));
      control.on_progress(report);
    };
  }

  std::string game_;
  AgentProgram program_;
};

/// A generic search, which is handed the program that `evaluator` names, if it names one.
class EvaluatedSearch final : public Player {
 public:
  EvaluatedSearch(std::unique_ptr<Player> search, std::string game)
      : search_(std::move(search)), game_(std::move(game)) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override {
    get_ready(settings);
    search_->prepare(settings, stop);
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    get_ready(settings);
    if (!program_) return search_->decide(position, settings, control);
    SearchControl own = control;
    own.evaluate = [&](const Position& leaf) { return evaluate(leaf, control); };
    return search_->decide(position, with_evaluated_playouts(settings), own);
  }

  void new_game() override { search_->new_game(); }

  Breakdown breakdown(const Position& position, const Settings& settings) {
    get_ready(settings);
    const int score = std::clamp(evaluate(position, {}), -kLargestEstimate, kLargestEstimate);
    return {score, {{"Your evaluator", "What your program answers for this position.", score}}};
  }

 private:
  /// A playout to the end of the game would never ask the evaluator.
  static Settings with_evaluated_playouts(Settings settings) {
    constexpr std::string_view kKey = "playout_plies";
    if (settings.has(kKey) && !settings.is_given(kKey)) settings.set(kKey, std::int64_t{0});
    return settings;
  }

  void get_ready(const Settings& settings) {
    const std::string& path = settings.text(kEvaluatorKey);
    if (path.empty()) {
      program_.reset();
      return;
    }
    if (!program_) program_.emplace();
    program_->look_again();
    // The table holds the values of the program as it was.
    if (program_->get_ready(path)) search_->new_game();
  }

  int evaluate(const Position& leaf, const SearchControl& control) {
    // Only the ordering of moves looks at a finished game, which is no question for an evaluation.
    if (const auto outcome = leaf.outcome()) {
      if (!outcome->winner) return 0;
      return outcome->winner == leaf.side_to_move() ? kLargestEstimate : -kLargestEstimate;
    }
    try {
      return program_
          ->ask({Question::Evaluate, game_, kEvaluatorMs, control.seed}, leaf,
                {in_seconds(kEvaluatorMs), in_seconds(kUsualPatienceMs), control.abandon})
          .score.value_or(0);
    } catch (const AgentFailure& failure) {
      throw AgentFailure(failure.reason(), fmt::format("its evaluator failed: {}", failure.what()));
    }
  }

  std::unique_ptr<Player> search_;
  std::string game_;
  std::optional<AgentProgram> program_;
};

SettingTable agent_settings() {
  SettingTable table{
      {"cmd", "Program",
       "A Python file, or any program that can be run. It runs with your rights, and is reloaded "
       "when the file changes.",
       FreeText{.names_program = true}, std::string()}};
  append(
      table,
      {{"timeout_ms", "Time",
        "The time that it is offered for a move, as time_ms. Unless this is given, a game's "
        "clock decides.",
        IntegerRange{.min = 0, .max = 3'600'000, .unit = Unit::Milliseconds, .logarithmic = true},
        std::int64_t{1000}},
       {"patience_ms", "Patience",
        "How far it may overrun its time before it counts as hung, and loses. Its first answer "
        "may be twice as late.",
        IntegerRange{.min = 50, .max = 600'000, .unit = Unit::Milliseconds, .logarithmic = true},
        kUsualPatienceMs},
       {"args", "Arguments",
        "What follows the program's name on a command line. Put quotes around an argument that "
        "has spaces.",
        FreeText{}, std::string()}},
      "Time and arguments");
  return table;
}

}  // namespace

PlayerType agent_type(const std::string& game) {
  return {.name = "agent",
          .label = "Your own agent",
          .help =
              "A program that you write, in any language. It reads a line of JSON that holds "
              "the position, and prints a line that holds its move.",
          .settings = agent_settings(),
          .create = [game] { return std::make_unique<AgentPlayer>(game); },
          .title =
              [](const Settings& settings) {
                const std::string stem = program_stem(settings.text("cmd"));
                return stem.empty() ? "Your own agent" : stem;
              }};
}

void add_evaluator(PlayerType& search, const std::string& game) {
  search.settings.push_back(
      {std::string(kEvaluatorKey), "Evaluator",
       std::string("A program of yours that scores positions in place of the built-in evaluation. "
                   "It runs with your rights, and is reloaded when the file changes.") +
           (Settings(search.settings).has("playout_plies")
                ? " Unless the playout length is given, it takes the place of the playouts."
                : ""),
       FreeText{.names_program = true}, std::string(), "Your own evaluation"});
  search.create = [create = search.create, game] {
    return std::make_unique<EvaluatedSearch>(create(), game);
  };
  search.evaluate = [built_in = search.evaluate, create = search.create, game](
                        const Position& position, const Settings& settings) {
    if (settings.text(kEvaluatorKey).empty()) return built_in(position, settings);
    return EvaluatedSearch(create(), game).breakdown(position, settings);
  };
  search.title = [label = search.label](const Settings& settings) {
    const std::string stem = program_stem(settings.text(kEvaluatorKey));
    return stem.empty() ? label : fmt::format("{} with {}", label, stem);
  };
}

}  // namespace ply::outside
