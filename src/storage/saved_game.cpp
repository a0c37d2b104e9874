#include "storage/saved_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "play/game_session.hpp"

namespace ply::storage {
namespace {

/// Only an outside program has options that it alone knows.
bool is_outside_program(const PlayerType& type) {
  return std::ranges::any_of(
      type.settings, [](const Setting& setting) { return setting.key.ends_with(kFamilySuffix); });
}

bool reaches_beyond_the_game(const Settings& settings, const Setting& setting) {
  if (!settings.is_given(setting.key)) return false;
  if (std::holds_alternative<FreeText>(setting.kind)) return true;
  const auto* range = std::get_if<IntegerRange>(&setting.kind);
  const bool resource =
      setting.key == "threads" || (range != nullptr && range->unit == Unit::Megabytes);
  return resource && settings.value(setting.key) > settings.initial(setting);
}

/// Returns the keys of the settings that it put back to their defaults.
std::vector<std::string> confine(PlayerSpec& player) {
  if (is_outside_program(*player.type)) {
    throw InputError("an opened file never starts an outside engine");
  }
  std::vector<std::string> keys;
  for (const Setting& setting : player.type->settings) {
    if (!reaches_beyond_the_game(player.settings, setting)) continue;
    player.settings.reset(setting.key);
    keys.push_back(setting.key);
  }
  return keys;
}

}  // namespace

GameCursor SavedGame::on_board() const {
  GameCursor line(start, moves);
  if (verdict) line.end(*verdict);
  if (cursor) line.seek(*cursor);
  return line;
}

Position SavedGame::final_position() const {
  Position position = start;
  for (const Move move : moves) position = position.after(move);
  return position;
}

std::string_view SavedGame::tag(std::string_view name) const {
  const auto found = std::ranges::find(tags, name, &Tags::value_type::first);
  return found == tags.end() ? std::string_view() : found->second;
}

void SavedGame::set_tag(std::string_view name, std::string value) {
  const auto found = std::ranges::find(tags, name, &Tags::value_type::first);
  if (found == tags.end()) {
    tags.emplace_back(name, std::move(value));
  } else {
    found->second = std::move(value);
  }
}

SavedGame capture(const GameModule& game, const GameCursor& cursor) {
  const auto moves = cursor.moves();
  SavedGame saved{&game, cursor.position_at(0), {moves.begin(), moves.end()}};
  if (!cursor.position_at(moves.size()).outcome()) saved.verdict = cursor.final_outcome();
  if (!cursor.at_end()) saved.cursor = cursor.ply();
  return saved;
}

SavedGame capture(const GameSession& session) {
  SavedGame saved = capture(session.game(), session.cursor());
  for (const Side side : kSides) saved.players[side] = session.seat(side).player.text();
  if (const auto& control = session.referee().time_control()) {
    saved.clock = SavedClock{*control};
    for (std::size_t ply = 0; ply <= saved.moves.size(); ++ply) {
      const auto& [first, second] = session.cursor().notes_at(ply).clocks.items;
      if (first && second) saved.clock->seconds.push_back({{*first, *second}});
    }
  }
  saved.assisted = session.assisted();
  saved.ranked = session.ranked();
  return saved;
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

std::string restore(GameSession& session, const SavedGame& saved, Origin origin) {
  std::vector<std::string> remarks;
  for (const Side side : kSides) {
    std::string remark = restore_seat(session, side, saved.players[side], origin);
    if (!remark.empty()) remarks.push_back(std::move(remark));
  }
  session.set_time_control(std::nullopt);
  GameCursor cursor = saved.on_board();
  if (saved.clock) {
    cursor.info().time_control = saved.clock->control;
    std::size_t ply = saved.moves.size() + 1 - saved.clock->seconds.size();
    for (const PerSide<double>& left : saved.clock->seconds) {
      cursor.annotate(ply++).clocks = {{left[Side::First], left[Side::Second]}};
    }
  }
  cursor.info().assisted = saved.assisted;
  cursor.info().ranked = saved.ranked && origin == Origin::Own && remarks.empty();
  session.load(cursor.bookmarked());
  return join(remarks, " ");
}

}  // namespace ply::storage
