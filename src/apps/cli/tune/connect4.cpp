#include <fmt/format.h>

#include <ostream>

#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "apps/cli/tune/tuner.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/tuning/evaluation_fitting.hpp"
#include "games/connect4/tuning/order_fitting.hpp"

namespace ply::cli {
namespace {

int given_positions(const Arguments& arguments, int usual) {
  return arguments.has("--positions") ? arguments.integer("--positions", 100, 10'000'000) : usual;
}

void tune_solver_order(const Arguments& arguments, const Streams& streams) {
  if (!arguments.has("--out")) throw InputError("--order needs --out FILE for the weights");
  const int positions = given_positions(arguments, 350'000);
  {
    ProgressBar bar(streams);
    const auto weights = connect4::fit_order(positions, arguments.seed(),
                                             [&](double done) { bar.show(done, "searching"); });
    write_file(arguments.text("--out"), connect4::order_weights_source(weights));
  }
  if (arguments.json()) {
    print_json(streams.out, {{"positions", positions}, {"seed", arguments.seed()}});
  } else {
    streams.out << fmt::format("Fitted the order on {} positions.\n", with_commas(positions));
  }
}

void tune_connect4_evaluation(const Arguments& arguments, const Streams& streams) {
  const int positions = given_positions(arguments, 50'000);
  const auto fitted = [&] {
    ProgressBar bar(streams);
    return connect4::fit_evaluation(positions, arguments.seed(),
                                    [&](double done) { bar.show(done, "solving"); });
  }();
  if (arguments.has("--out")) {
    write_file(arguments.text("--out"), connect4::tuned_weights_source(fitted.weights));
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
  if (arguments.json()) {
    print_json(streams.out, {{"positions", positions},
                             {"weights", weights},
                             {"loss_before", fitted.plain_loss},
                             {"loss", fitted.loss},
                             {"seed", arguments.seed()}});
    return;
  }
  streams.out << table
              << fmt::format("\nHeld-out loss {:.4f}, from {:.4f} with the plain weights.\n",
                             fitted.loss, fitted.plain_loss);
}

void tune_connect4(const Arguments& arguments, const Streams& streams) {
  if (arguments.has("--out")) check_writable(arguments.text("--out"));
  (arguments.has("--order") ? tune_solver_order : tune_connect4_evaluation)(arguments, streams);
}

}  // namespace

Tuner connect4_tuner() {
  return {
      .game = "connect4",
      .parameters = {{"--positions", Arity::Optional, "N", "How many random positions to fit to"},
                     {"--order", Arity::Flag, "",
                      "Fit the solver's move order, not the evaluation"}},
      .examples = {"tune connect4 --positions 20000 --seed 1",
                   "tune connect4 --order --out order_weights.cpp"},
      .run = tune_connect4};
}

}  // namespace ply::cli
