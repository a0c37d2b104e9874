#include "play/game_module.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace ply {

const PlayerType& GameModule::player_type(std::string_view name) const {
  const auto found = std::ranges::find(players, lower_case(trim(name)), &PlayerType::name);
  if (found != players.end()) return *found;

  std::vector<std::string> names;
  names.reserve(players.size());
  for (const PlayerType& type : players) names.push_back(type.name);
  throw InputError(fmt::format("unknown player {}; {} has {}", in_quotes(name), id, join(names)));
}

PlayerSpec GameModule::parse_player(std::string_view spec) const {
  const auto colon = spec.find(':');
  const PlayerType& type = player_type(spec.substr(0, colon));
  PlayerSpec parsed(type, colon == std::string_view::npos ? "" : spec.substr(colon + 1));
  parsed.resolved();  // what a preset passes on must be valid there too
  return parsed;
}

}  // namespace ply
