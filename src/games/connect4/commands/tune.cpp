#include <fmt/format.h>

#include <ostream>

#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/tuning/evaluation_fitting.hpp"
#include "games/connect4/tuning/order_fitting.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/options.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

constexpr int kFewestTuningPositions = 100;

std::string positions_so_far(int done, int positions) {
  return fmt::format("{} of {} positions", done, positions);
}

void tune_solver_order(int positions, const OutputFile& out, const Context& context) {
  const Interruption interruption;
  ProgressBar bar(context);
  int searched = 0;
  const auto count = [&](double done) {
    ++searched;
    bar.show(done, "searching");
  };
  const auto weights = connect4::fit_order(positions, context.seed, count, interruption.token());
  bar.wipe();
  const std::string progress = positions_so_far(searched, positions);
  if (searched < kFewestTuningPositions) interruption.throw_if_requested(progress);
  out.write(connect4::order_weights_source(weights));
  print_result(context, {{"positions", searched}, {"seed", context.seed}},
               fmt::format("Fitted the order on {} positions.\n", with_commas(searched)));
  interruption.throw_if_requested(progress);
}

void tune_connect4_evaluation(int positions, const std::optional<OutputFile>& out,
                              const Context& context) {
  const Interruption interruption;
  ProgressBar bar(context);
  const auto fitted = connect4::fit_evaluation(
      positions, context.seed, [&](double done) { bar.show(done, "solving"); },
      interruption.token());
  bar.wipe();
  const std::string progress = positions_so_far(fitted.positions, positions);
  if (fitted.positions < kFewestTuningPositions) interruption.throw_if_requested(progress);
  if (out) out->write(connect4::tuned_weights_source(fitted.weights));

  Json weights;
  Table table({{"Weight"}, {"Points", Align::Right}, {"Added late", Align::Right}});
  for (std::size_t i = 0; i < fitted.weights.size(); ++i) {
    const std::string key(connect4::kTermKeys[i]);
    const auto [start, late] = fitted.weights[i];
    weights[key] = start;
    weights[connect4::late_key(key)] = late;
    table.add({key, std::to_string(start), std::to_string(late)});
  }
  print_result(context,
               {{"positions", fitted.positions},
                {"weights", weights},
                {"loss_before", fitted.plain_loss},
                {"loss", fitted.loss},
                {"seed", context.seed}},
               table,
               fmt::format("\nHeld-out loss {:.4f}, from {:.4f} with the plain weights.\n",
                           fitted.loss, fitted.plain_loss));
  interruption.throw_if_requested(progress);
}

}  // namespace

void connect4_tune_command(CLI::App& command, const Parse& parse) {
  std::optional<std::string> out;
  std::optional<int> positions;
  bool order = false;
  Outputs outputs;
  add_value(command, "--out", "FILE", out, "Write the fitted weights there, as C++");
  add_number(command, "--positions", positions, kFewestTuningPositions, 10'000'000,
             "How many random positions to fit to");
  command.add_flag("--order", order, "Fit the solver's move order, not the evaluation");
  outputs.bind(command);
  const Context context = parse();

  const auto file = outputs.claim_if_given(out);
  if (order && !out) throw InputError("--order needs --out FILE for the weights");
  if (order) {
    tune_solver_order(positions.value_or(350'000), *file, context);
  } else {
    tune_connect4_evaluation(positions.value_or(50'000), file, context);
  }
}

}  // namespace ply::cli
