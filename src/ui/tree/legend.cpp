#include "ui/tree/legend.hpp"

#include <algorithm>

namespace ply::ui {
namespace {

Legend sampling_legend() {
  return {{{Tone::Selected, "Select", "follow the highest sums down"},
           {Tone::Added, "Expand", "add a move that is untried"},
           {Tone::PlayedOut, "Play out", "finish the game quickly"},
           {Tone::BackedUp, "Back up", "count the result on the way"}},
          {"A move's sum is its mean result for the side that plays it, plus c × √(ln N / n). It "
           "has had n of its parent's N visits, and c is the exploration. A win counts 1 and a "
           "draw 0.5."}};
}

Legend network_legend() {
  Legend legend = sampling_legend();
  legend.entries[2] = {Tone::PlayedOut, "Evaluate", "ask the network"};
  legend.notes = {
      "A move's sum is its mean result for the side that plays it, plus c × P × √N / (1 + n). P is "
      "its prior: the network's instinct for it. It has had n of its parent's N visits, and c is "
      "the exploration."};
  return legend;
}

}  // namespace

Legend legend_of(const Replay& replay) {
  if (replay.samples()) return replay.sampling()->guided() ? network_legend() : sampling_legend();
  const std::vector<RecordedNode>& nodes = replay.recording().nodes;
  Legend legend{{{Tone::Selected, "Best line", "or the way to the current step"}}, {}};
  if (replay.prunes()) {
    legend.entries.push_back({Tone::Pruned, "Cut-off", "the other moves cannot matter"});
    legend.notes.emplace_back(
        "α is the least that MAX is sure of, and β the most that MIN need allow. Once they meet, "
        "the rest is skipped.");
  }
  for (const Legend::Entry& entry :
       {Legend::Entry{Tone::Remembered, "Table hit", "the position was met before"},
        Legend::Entry{Tone::Passed, "Null move", "even a pass is too good"},
        Legend::Entry{Tone::Shortcut, "Shortcut", "a rule spares the search"}}) {
    const auto shows = [&](const RecordedNode& node) {
      return tone_of(node) == entry.tone || (entry.tone == Tone::Shortcut && node.pruned > 0);
    };
    if (std::ranges::any_of(nodes, shows)) legend.entries.push_back(entry);
  }
  legend.notes.emplace_back(replay.typed() != nullptr
                                ? "A triangle points up at MAX and down at MIN. ≥ and ≤ mark a "
                                  "value that is only a bound."
                                : "≥ and ≤ mark a bound. W3 is a win in three plies.");
  return legend;
}

}  // namespace ply::ui
