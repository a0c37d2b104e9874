#include "ai/search/techniques.hpp"

namespace ply {
namespace {

SettingTable ordering_settings(bool captures) {
  return {
      {"table_move", "Table move",
       "Try first the move that was best the last time that this position was searched. Alpha-beta "
       "prunes most when the best move comes first.",
       Switch{}, true},
      {"tactics_first", captures ? "Captures first" : "Win/block first",
       captures ? "Try captures before quiet moves: the most valuable victim first, taken by the "
                  "least valuable attacker."
                : "Try a move that wins before all others, then one that blocks a win.",
       Switch{}, true},
      {"eval_order", "By evaluation",
       "Evaluate the position after each quiet move, and try the best-looking first. It saves "
       "nodes but costs time at each.",
       Switch{}, true},
      {"centre_first", "Centre first",
       "When nothing else separates two moves, try the more central one first.", Switch{}, true},
      {"killers", "Killer moves",
       std::string("Try early the last two moves that caused a cut-off at the same ply: what "
                   "refutes one move often refutes its neighbours.") +
           (captures ? "" : " That is less true in this game, so it is off by default."),
       Switch{}, captures},
      {"history", "History",
       "Keep score of the moves that cause cut-offs anywhere in the tree, and try the high scorers "
       "early.",
       Switch{}, true},
  };
}

SettingTable pruning_settings(bool captures) {
  return {
      {"table", "Table",
       "Remember searched positions, so that one reached by another order of moves is not searched "
       "again.",
       Switch{}, true},
      {"null_move", "Null move",
       std::string("Let the opponent move twice; if a shallow search says that the position is "
                   "still too good, skip it. This is unsound under zugzwang, when every move makes "
                   "things worse, ") +
           (captures ? "so it is not tried where zugzwang is likely."
                     : "which decides many games of this kind, so it is off by default."),
       Switch{}, captures},
      {"null_reduction", "Null reduction",
       "How many plies shallower the search after a null move is. More is faster and riskier.",
       IntegerRange{.min = 1, .max = 6}, std::int64_t{3}},
      {"quiescence", "Quiescence",
       captures ? "Follow captures past the depth limit, so that no position is judged in the "
                  "middle of an exchange."
                : "Follow captures past the depth limit. This game has none, so nothing changes.",
       Switch{}, captures},
  };
}

}  // namespace

SettingTable Techniques::settings(bool captures) {
  SettingTable table;
  append(table, ordering_settings(captures), kOrderingGroup);
  append(table, pruning_settings(captures), "Pruning");
  return table;
}

Techniques Techniques::from(const Settings& settings) {
  return {.table = settings.on("table"),
          .quiescence = settings.on("quiescence"),
          .null_move = settings.on("null_move"),
          .null_reduction = settings.small("null_reduction"),
          .table_move = settings.on("table_move"),
          .tactics_first = settings.on("tactics_first"),
          .eval_order = settings.on("eval_order"),
          .centre_first = settings.on("centre_first"),
          .killers = settings.on("killers"),
          .history = settings.on("history")};
}

SettingTable scoring_settings() {
  return {
      {"quick_wins", "Quick wins",
       "Prefer the fastest win and the slowest loss, and vary equal moves. Off, it is the textbook "
       "search: all wins are equal, moves are tried in order, and the first best one is played.",
       Switch{}, true},
      {"noise", "Misjudgement",
       "A random error of up to this many points in every evaluation, to make a weaker opponent. "
       "Wins and losses within its depth are still seen.",
       IntegerRange{.min = 0, .max = 2000, .logarithmic = true}, std::int64_t{0}},
  };
}

}  // namespace ply
