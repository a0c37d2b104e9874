#include "play/game_module.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/rng.hpp"
#include "core/text.hpp"

namespace ply {

Position Variant::random_start(std::uint64_t seed) const {
  return start_position(static_cast<int>(Rng(seed).below(starts)));
}

const Variant* GameModule::variant(std::string_view name) const {
  std::vector<std::string> names{"standard"};
  const std::string wanted = lower_case(trim(name));
  if (wanted.empty() || wanted == names.front()) return nullptr;
  for (const Variant& each : variants) {
    if (each.id == wanted) return &each;
    names.push_back(each.id);
  }
  throw InputError(fmt::format("unknown variant {}; {} has {}", in_quotes(name), id, join(names)));
}

Position GameModule::position_in(std::string_view variant_name,
                                 std::optional<std::string_view> text) const {
  const Variant* chosen = variant(variant_name);
  if (!chosen) return text ? parse_position(*text) : start_position();
  return text ? chosen->parse_position(*text) : chosen->start_position(chosen->usual_start);
}

const std::string& GameModule::title_for(const Position& position) const {
  const Variant* chosen = variant(position.variant());
  return chosen ? chosen->title : title;
}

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
