#include "ui/tree/value_words.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace ply::ui {

std::string value_words(const Replay& replay, Value value, TextRoom room) {
  const int size = std::abs(value);
  const char* plus = room == TextRoom::Tight ? "" : "+";
  const char* sign = value < 0 ? "−" : plus;
  if (size >= kInfinity) return fmt::format("{}∞", sign);
  if (!is_decisive(value)) return value == 0 ? "0" : fmt::format("{}{}", sign, size);
  const char* result = value > 0 ? "win" : "loss";
  const Settings& settings = replay.search().spec.settings;
  if (!replay.proves() && settings.has("quick_wins") && !settings.on("quick_wins")) {
    // The edge of a yes-or-no window lies a hair from the value that it asks about.
    return size == kWin ? result : fmt::format("{}{}", value > 0 ? "<" : ">", result);
  }
  if (room == TextRoom::Tight) return fmt::format("{}{}", value > 0 ? 'W' : 'L', kWin - size);
  return fmt::format("{} in {}", result, kWin - size);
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
  return fmt::format("{} {} ({})", value, test, value_words(replay, max ? node.beta : -node.beta));
}

std::string goal_of(const Replay& replay, SearchNodeId root) {
  const RecordedNode& node = replay.node(root);
  if (node.beta == 0) return "avoid losing";
  if (node.alpha == 0) return "win";
  if (node.beta > 0) return fmt::format("win in {}", kWin - node.beta);
  return fmt::format("last {} plies", kWin + node.beta);
}

}  // namespace ply::ui
