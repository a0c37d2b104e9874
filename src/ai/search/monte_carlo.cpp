#include "ai/search/monte_carlo.hpp"

#include <cmath>

namespace ply {

SettingTable monte_carlo_settings(bool endless) {
  Setting iterations = nodes_setting(100'000);
  iterations.label = "Iterations";
  iterations.help =
      "How many games it plays out. Each adds one position to the tree, and more give a truer "
      "picture.";
  SettingTable table{
      iterations,
      timeout_setting(1000),
      {"exploration", "Exploration",
       "How much it favours moves that it has seldom tried over those that have done well. At 0 it "
       "never gives an unlucky move a second chance.",
       RealRange{.min = 0, .max = 4}, 1.0},
      {"playouts", "Playouts",
       "How the games are played out. Random ones are quicker. Tactical ones take a win, a block "
       "or a capture when there is one, so each says more.",
       Choice{{"random", "tactical"}}, std::string("tactical")},
  };
  append(table,
         {{"playout_plies", "Playout length",
           "A playout that is still going after this many plies is judged by the evaluation.",
           IntegerRange{.min = 0, .max = 500, .logarithmic = true, .allows_none = true},
           endless ? std::int64_t{4} : kNoLimit},
          sampled_tree_size_setting(),
          threads_setting(1)},
         "Limits and style");
  return table;
}

Setting sampled_tree_size_setting() {
  return {"tree_mb", "Tree memory",
          "The most memory, in MiB, that the tree may take. A full tree stops growing, and the "
          "search goes on from its leaves.",
          IntegerRange{.min = 1, .max = 65'536, .unit = Unit::Megabytes, .logarithmic = true},
          std::int64_t{256}};
}

Score score_of_share(double share, int score_scale) {
  constexpr double kSurest = 0.95;
  const double lead = std::clamp(2 * share - 1, -kSurest, kSurest);
  return Score::estimate(static_cast<int>(std::lround(score_scale * lead / (1 - std::abs(lead)))));
}

}  // namespace ply
