#include "storage/restore.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace ply::storage {
namespace {

bool reaches_beyond_the_game(const PlayerSpec& player, const Setting& setting) {
  const Settings& settings = player.settings;
  if (!settings.is_given(setting.key)) return false;
  if (player.type->retunes_learner && setting.key != "method") return true;
  if (std::holds_alternative<FreeText>(setting.kind)) return true;
  const auto* range = std::get_if<IntegerRange>(&setting.kind);
  const bool resource =
      setting.key == "threads" || (range != nullptr && range->unit == Unit::Megabytes);
  return resource && settings.value(setting.key) > settings.initial(setting);
}

}  // namespace

std::vector<std::string> confine(PlayerSpec& player) {
  if (is_outside_program(*player.type)) {
    throw InputError("an opened file never starts an outside program");
  }
  std::vector<std::string> keys;
  for (const Setting& setting : player.type->settings) {
    if (!reaches_beyond_the_game(player, setting)) continue;
    player.settings.reset(setting.key);
    keys.push_back(setting.key);
  }
  return keys;
}

// An outside program is named by `cmd`, or has options that it alone knows.
bool is_outside_program(const PlayerType& type) {
  return std::ranges::any_of(type.settings, [](const Setting& setting) {
    return setting.key == "cmd" || setting.key.ends_with(kFamilySuffix);
  });
}

std::string restore_seat(GameSession& session, Side side, std::string_view spec, Origin origin) {
  if (spec.empty()) return {};
  const GameModule& game = session.game();
  try {
    PlayerSpec player = game.parse_player(spec);
    const auto confined = origin == Origin::Own ? std::vector<std::string>() : confine(player);
    session.set_player(side, std::move(player));
    if (confined.empty()) return {};
    return fmt::format("{} plays without the file's {}.", game.side_names[side], join(confined));
  } catch (const InputError& error) {
    session.set_player(side, game.parse_player(game.default_opponent));
    const std::string_view why = error.what();
    return fmt::format("{} plays {} in place of {}: {}.", session.seat(side).player.label(),
                       game.side_names[side], in_quotes(spec), why.substr(0, why.find(';')));
  }
}

std::string restore(GameSession& session, GameTree game, Origin origin) {
  GameInfo& info = game.info();
  std::vector<std::string> remarks;
  for (const Side side : kSides) {
    std::string remark = restore_seat(session, side, info.players[side], origin);
    if (!remark.empty()) remarks.push_back(std::move(remark));
  }
  session.set_time_control(std::nullopt);
  info.ranked = info.ranked && origin == Origin::Own && remarks.empty();
  session.load(std::move(game));
  return join(remarks, " ");
}

}  // namespace ply::storage
