#include <fmt/format.h>

#include <ostream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/tuning/evaluation_fitting.hpp"
#include "games/connect4/tuning/order_fitting.hpp"
#include "terminal/json.hpp"
#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

struct Connect4TuneOptions {
  std::optional<std::string> out;
  std::optional<int> positions;
  bool order = false;
};

void bind_connect4_tune(CLI::App& command, Connect4TuneOptions& options) {
  command.add_option("--out", options.out, "Write the fitted weights there, as C++")
      ->type_name("FILE");
  add_integer(command, "--positions", options.positions, 100, 10'000'000,
              "How many random positions to fit to");
  command.add_flag("--order", options.order, "Fit the solver's move order, not the evaluation");
}

void tune_solver_order(const Connect4TuneOptions& options, const Context& context) {
  if (!options.out) throw InputError("--order needs --out FILE for the weights");
  const int positions = options.positions.value_or(350'000);
  {
    ProgressBar bar(context);
    const auto weights = connect4::fit_order(positions, context.seed,
                                             [&](double done) { bar.show(done, "searching"); });
    write_file(*options.out, connect4::order_weights_source(weights));
  }
  if (context.json) {
    print_json(context.out, {{"positions", positions}, {"seed", context.seed}});
  } else {
    context.out << fmt::format("Fitted the order on {} positions.\n", with_commas(positions));
  }
}

void tune_connect4_evaluation(const Connect4TuneOptions& options, const Context& context) {
  const int positions = options.positions.value_or(50'000);
  const auto fitted = [&] {
    ProgressBar bar(context);
    return connect4::fit_evaluation(positions, context.seed,
                                    [&](double done) { bar.show(done, "solving"); });
  }();
  if (options.out) {
    write_file(*options.out, connect4::tuned_weights_source(fitted.weights));
  }

  Json weights;
  Table table({{"Weight"}, {"Points", Align::Right}, {"Added late", Align::Right}});
  for (std::size_t i = 0; i < fitted.weights.size(); ++i) {
    const std::string key(connect4::kTermKeys[i]);
    const auto [start, late] = fitted.weights[i];
    weights[key] = start;
    weights[connect4::late_key(key)] = late;
    table.add({key, std::to_string(start), std::to_string(late)});
  }
  if (context.json) {
    print_json(context.out, {{"positions", positions},
                             {"weights", weights},
                             {"loss_before", fitted.plain_loss},
                             {"loss", fitted.loss},
                             {"seed", context.seed}});
    return;
  }
  context.out << table
              << fmt::format("\nHeld-out loss {:.4f}, from {:.4f} with the plain weights.\n",
                             fitted.loss, fitted.plain_loss);
}

void run_connect4_tune(const Connect4TuneOptions& options, const Context& context) {
  if (options.out) check_writable(*options.out);
  (options.order ? tune_solver_order : tune_connect4_evaluation)(options, context);
}

}  // namespace

Command connect4_tune_command() {
  return make_command("tune", "Fit a game's evaluation to games or positions of its own",
                      bind_connect4_tune, run_connect4_tune,
                      {"tune connect4 --positions 20000 --seed 1",
                       "tune connect4 --order --out order_weights.cpp"});
}

}  // namespace ply::cli
