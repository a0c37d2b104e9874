#include "ui/tree/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <map>
#include <vector>

#include "core/text.hpp"

namespace ply::ui {
namespace {

template <class Key>
struct Phrase {
  Key key;
  std::string_view name;
  std::string_view story;  // {0} is the side to move

  std::string told_of(std::string_view mover) const {
    return fmt::format(fmt::runtime(story), mover);
  }
};

constexpr auto kShortcuts = std::to_array<Phrase<ValueSource>>({
    {ValueSource::FarAhead, "far ahead",
     "{0} stands so well that no move is searched (reverse futility)"},
    {ValueSource::FarBehind, "far behind",
     "{0} stands badly and no capture helps, so the search gives up (razoring)"},
    {ValueSource::ProbCut, "ProbCut",
     "a capture by {0} wins by so much in a shallow search that no deep one is made (ProbCut)"},
    {ValueSource::MultiCut, "multi-cut",
     "both the table's move and a rival look too good for {0}, so neither is searched in full"},
    {ValueSource::Futile, "futile",
     "the depth limit is reached, and no capture by {0} looks able to gain enough"},
    {ValueSource::TooSlow, "too slow", "no win could come soon enough to matter"},
    {ValueSource::Trap, "trap", "{0} has a move to which every reply loses at once"},
    {ValueSource::FollowUp, "follow-up",
     "{0} can move, and then answer every disc in its own column"},
    {ValueSource::StaticBounds, "at sight", "a look at the next move of each side is enough"},
});

constexpr auto kOmissions = std::to_array<Phrase<Omission>>({
    {Omission::Futile, "futile", "seem unable to gain enough (futility)"},
    {Omission::Late, "late moves", "are quiet and come late in the order"},
    {Omission::BadHistory, "poor record", "have kept failing elsewhere"},
    {Omission::LosesMaterial, "lose material", "lose material in an exchange"},
    {Omission::SpareEscape, "spare escapes", "only offer another way out of check"},
    {Omission::Listed, "listed", "are already among the best lines"},
    {Omission::LosesAtOnce, "lose at once", "lose to the very next move"},
    {Omission::RuledOut, "ruled out", "are known to fall short, or mirror another move"},
    {Omission::Unconsidered, "not considered", "do not appeal to this player"},
});

constexpr auto kTrials = std::to_array<Phrase<Trial>>({
    {Trial::Razoring, "",
     "This is only a trial: {0} stands badly, and the search gives up unless a capture helps "
     "(razoring)."},
    {Trial::ProbCut, "",
     "This is only a trial: if a capture wins by a wide margin in a shallow search, {0}'s other "
     "moves are spared (ProbCut)."},
    {Trial::Rivals, "",
     "This is only a trial: if no move of {0}'s comes near the one in the table, that one is "
     "searched deeper."},
});

template <class Key, std::size_t N>
Phrase<Key> phrase_for(const std::array<Phrase<Key>, N>& phrases, Key key) {
  const auto found = std::ranges::find(phrases, key, &Phrase<Key>::key);
  return found == phrases.end() ? Phrase<Key>{key} : *found;
}

std::string name_of_pass(const Replay& replay, std::size_t pass) {
  const SearchNodeId root = replay.recording().roots[pass];
  if (replay.proves()) return capitalised(goal_of(replay, root)) + "?";
  const RecordedNode& node = replay.node(root);
  switch (replay.kind_of_pass(pass)) {
    case PassKind::Question:
      return fmt::format("Depth {}: ≥ {}?", node.depth, value_words(replay, node.beta));
    case PassKind::Closing: return fmt::format("Depth {}: the line", node.depth);
    default: return fmt::format("Depth {}", node.depth);
  }
}

}  // namespace

std::string_view shortcut_name(ValueSource value_source) {
  return phrase_for(kShortcuts, value_source).name;
}

std::string shortcut_story(ValueSource value_source, std::string_view mover) {
  return phrase_for(kShortcuts, value_source).told_of(mover);
}

std::string_view omission_name(const RecordedNode& node) {
  if (!std::has_single_bit(node.omissions)) return "no promise";
  return phrase_for(kOmissions, static_cast<Omission>(std::countr_zero(node.omissions))).name;
}

std::string omission_story(const RecordedNode& node, std::string_view mover) {
  std::vector<std::string> reasons;
  for (const auto& phrase : kOmissions) {
    if (node.omits(phrase.key)) reasons.push_back(phrase.told_of(mover));
  }
  return fmt::format("The search leaves out moves that {}.", join(reasons, ", or that "));
}

std::string trial_story(Trial trial, std::string_view mover) {
  return phrase_for(kTrials, trial).told_of(mover);
}

namespace {

std::string result_words(const Replay& replay, Value value, TextRoom room) {
  const int size = std::abs(value);
  const char* result = value > 0 ? "win" : "loss";
  if (const int most = replay.search().root.max_margin(); most > 0) {
    const int margin = most - (kWin - size);
    if (replay.typed() != nullptr) return value_words(replay, value > 0 ? margin : -margin);
    return room == TextRoom::Tight ? fmt::format("{}+{}", value > 0 ? 'W' : 'L', margin)
                                   : fmt::format("{} by {}", result, margin);
  }
  const Settings& settings = replay.search().spec.settings;
  if (!replay.proves() && settings.has("quick_wins") && !settings.on("quick_wins")) {
    // The edge of a yes-or-no window lies a hair from the value that it asks about.
    return size == kWin ? result : fmt::format("{}{}", value > 0 ? "<" : ">", result);
  }
  if (room == TextRoom::Tight) return fmt::format("{}{}", value > 0 ? 'W' : 'L', kWin - size);
  return fmt::format("{} in {}", result, kWin - size);
}

}  // namespace

std::string value_words(const Replay& replay, Value value, TextRoom room) {
  const int size = std::abs(value);
  const char* plus = room == TextRoom::Tight || replay.typed() != nullptr ? "" : "+";
  const char* sign = value < 0 ? "−" : plus;
  if (size >= kInfinity) return fmt::format("{}∞", sign);
  if (is_decisive(value)) return result_words(replay, value, room);
  return value == 0 ? "0" : fmt::format("{}{}", sign, size);
}

std::string bound_words(const Replay& replay, SearchNodeId id, TextRoom room) {
  constexpr std::array kSigns{"", "≥", "≤"};
  const NodeValues figures = replay.figures(id);
  if (!figures.value) return "?";
  const bool spaced = room == TextRoom::Ample && figures.sense != NodeValues::Sense::Exactly;
  return fmt::format("{}{}{}", kSigns[static_cast<std::size_t>(figures.sense)], spaced ? " " : "",
                     value_words(replay, *figures.value, room));
}

std::string crossing(const Replay& replay, SearchNodeId id, TextRoom room) {
  const RecordedNode& node = replay.node(id);
  const bool max = Replay::is_max(node.level);
  const std::string value = value_words(replay, max ? node.value : -node.value, room);
  if (node.value < node.beta) {
    return room == TextRoom::Tight ? "fastest win" : "No move could end the game sooner";
  }
  const char* test = max ? "≥ β" : "≤ α";
  if (room == TextRoom::Tight) return fmt::format("{} {}", value, test);
  const NodeValues window = replay.figures(id);
  return fmt::format("{} {} ({})", value, test,
                     value_words(replay, max ? window.beta : window.alpha));
}

std::string goal_of(const Replay& replay, SearchNodeId root) {
  const RecordedNode& node = replay.node(root);
  if (node.beta == 0) return "avoid losing";
  if (node.alpha == 0) return "win";
  if (node.beta > 0) return fmt::format("win in {}", kWin - node.beta);
  return fmt::format("last {} plies", kWin + node.beta);
}

std::vector<std::string> pass_names(const Replay& replay) {
  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (std::size_t pass = 0; pass < replay.recording().roots.size(); ++pass) {
    const std::string name = name_of_pass(replay, pass);
    const int use = ++uses[name];
    names.push_back(use == 1 ? name : fmt::format("{}, pass {}", name, use));
  }
  return names;
}

std::string cost_of_pass(const Replay& replay) {
  const std::uint32_t nodes = replay.node(replay.root()).size;
  const std::size_t passes = replay.recording().roots.size();
  if (passes == 1) {
    return fmt::format("It took {}. Press Play to watch, or click a {} to see why.",
                       count_of(nodes, "node"), replay.typed() != nullptr ? "node" : "board");
  }
  return fmt::format("Pass {} of {} took {} of the search's {}. The list above has the others.",
                     replay.pass() + 1, passes, with_commas(nodes),
                     count_of(replay.search().decision.report.counts.nodes, "node"));
}

}  // namespace ply::ui
