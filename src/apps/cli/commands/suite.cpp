#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "ai/player_instance.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/files.hpp"
#include "games/commands/catalog.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/suite.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

SuiteReader suite_reader_of(const GameModule& game) {
  std::vector<std::string> ids;
  for (const GameCommands& each : all_game_commands()) {
    if (each.suite_reader == nullptr) continue;
    if (each.game == &game) return each.suite_reader();
    ids.push_back(each.game->id);
  }
  throw InputError(fmt::format("{} has no format of test suites; use {}", game.id, join(ids)));
}

Suite load_suite(const GameModule& game, const std::string& path) {
  const SuiteReader reader = suite_reader_of(game);
  return parse_file(path, kMaxSuiteMb, "suite",
                    [&](std::string_view text) { return parse_suite(text, reader); });
}

struct SuiteAttempt {
  Decision decision;
  std::string fault;  // why there is no move
  bool solved = false;
};

SuiteAttempt attempt_case(const SuiteCase& test, PlayerInstance& player, const PlayerSpec& spec,
                          const SearchControl& control) {
  try {
    player.new_game();
    player.prepare(spec, control.stop);
    const Decision decision = player.decide(test.position, spec, control);
    if (!test.position.is_legal(decision.move)) return {.fault = "it chose an illegal move"};
    return {.decision = decision, .solved = test.accepts(decision.move, control.stop)};
  } catch (const EngineFailure& failure) {
    return {.fault = failure.what()};
  }
}

Json attempt_json(const SuiteCase& test, const SuiteAttempt& attempt) {
  const SearchReport& report = attempt.decision.report;
  const bool moved = attempt.fault.empty();
  return {{"line", test.line},
          {"id", test.id.empty() ? Json() : Json(test.id)},
          {"position", test.position.text()},
          {"expected", test.expected},
          {"move", moved ? Json(test.position.move_id(attempt.decision.move)) : Json()},
          {"solved", attempt.solved},
          {"fault", moved ? Json() : Json(attempt.fault)},
          {"score", score_json(report.score)},
          {"depth", report.depth},
          {"nodes", report.counts.nodes},
          {"seconds", report.seconds}};
}

/// The results so far, as both kinds of output have them.
class SuiteResults {
 public:
  void add(const SuiteCase& test, const SuiteAttempt& attempt) {
    const SearchReport& report = attempt.decision.report;
    positions_.push_back(attempt_json(test, attempt));
    nodes_ += report.counts.nodes;
    seconds_ += report.seconds;
    if (attempt.solved) {
      ++solved_;
      return;
    }
    missed_.add(
        {std::to_string(test.line), test.id.empty() ? test.position.text() : test.id, test.expected,
         attempt.fault.empty() ? test.position.move_name(attempt.decision.move) : attempt.fault});
  }

  std::size_t total() const { return positions_.size(); }
  std::string tally() const { return fmt::format("{} of {}", solved_, total()); }

  void print(const Context& context, const PlayerSpec& spec) const {
    if (!context.json && solved_ < total()) context.out << missed_ << '\n';
    const double share = static_cast<double>(solved_) / static_cast<double>(total());
    print_result(context,
                 {{"solved", solved_},
                  {"total", total()},
                  {"positions", positions_},
                  {"nodes", nodes_},
                  {"seconds", seconds_},
                  {"player", spec.text()},
                  {"seed", context.seed}},
                 Table::of({{"Player", spec.caption()},
                            {"Solved", fmt::format("{} ({})", tally(), percent_text(share))},
                            {"Nodes", with_commas(nodes_)},
                            {"Time", duration_text(seconds_)}}));
  }

 private:
  Json positions_ = Json::array();
  Table missed_{{{"Line", Align::Right}, {"Missed"}, {"Expected"}, {"Played"}}};
  std::size_t solved_ = 0;
  std::uint64_t nodes_ = 0;
  double seconds_ = 0;
};

}  // namespace

void suite_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  std::string path;
  std::string spec_text;
  add_game_option(command, game_id);
  command.add_option("FILE", path, "A test position a line, in the game's usual format")
      ->required();
  add_player_option(command, "--player", spec_text);
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  const PlayerSpec spec = parse_ai(game, spec_text);
  const Suite suite = load_suite(game, path);
  for (const std::string& note : suite.notes) context.err << note << '\n';

  const Interruption interruption;
  const std::stop_token stop = interruption.token();
  ProgressBar bar(context);
  PlayerInstance player;
  SuiteResults results;
  for (const SuiteCase& test : suite.cases) {
    const SuiteAttempt attempt =
        attempt_case(test, player, spec, {.seed = context.seed, .stop = stop, .abandon = stop});
    if (interruption.requested()) break;  // a search that was cut short is no result
    results.add(test, attempt);
    bar.show(static_cast<double>(results.total()) / static_cast<double>(suite.cases.size()),
             results.tally() + " solved");
  }
  bar.wipe();
  if (results.total() > 0) results.print(context, spec);
  interruption.throw_if_requested(
      fmt::format("{} of {} positions", results.total(), suite.cases.size()));
}

}  // namespace ply::cli
