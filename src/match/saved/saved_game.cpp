#include "match/saved/saved_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "match/cabinet.hpp"

namespace ply::saved {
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

SavedClock capture_clock(const MatchClock& clock, std::size_t plies) {
  SavedClock saved{clock.at(0).control()};
  for (std::size_t ply = 0; ply <= plies; ++ply) {
    if (!clock.started_by(ply + 1)) continue;
    const GameClock& reading = clock.at(ply);
    saved.seconds.push_back(
        {{reading.seconds_left(Side::First), reading.seconds_left(Side::Second)}});
  }
  return saved;
}

MatchClock clock_of(const SavedClock& saved, const Match& match) {
  const std::size_t plies = match.moves().size();
  const std::size_t readings = std::min(saved.seconds.size(), plies + 1);
  if (readings == 0) return {saved.control, plies};
  const std::size_t first = plies + 1 - readings;
  MatchClock clock(saved.control, first);
  for (std::size_t ply = first; ply <= plies; ++ply) {
    for (const Side side : kSides) clock.at(ply).set(side, saved.seconds[ply - first][side]);
    if (ply < plies) clock.moved(ply, match.position_at(ply).side_to_move());
  }
  return clock;
}

}  // namespace

Match SavedGame::match() const {
  Match match(start, moves);
  if (verdict) match.end(*verdict);
  if (cursor) match.seek(*cursor);
  return match;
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

SavedGame capture(const GameModule& game, const Match& match) {
  const auto moves = match.moves();
  SavedGame saved{&game, match.position_at(0), {moves.begin(), moves.end()}};
  if (!match.position_at(moves.size()).outcome()) saved.verdict = match.final_outcome();
  if (!match.at_end()) saved.cursor = match.cursor();
  return saved;
}

SavedGame capture(const Cabinet& cabinet) {
  SavedGame saved = capture(cabinet.game(), cabinet.match());
  for (const Side side : kSides) saved.players[side] = cabinet.seat(side).player.text();
  if (const auto& clock = cabinet.match_clock()) {
    saved.clock = capture_clock(*clock, saved.moves.size());
  }
  saved.assisted = cabinet.assisted();
  saved.ranked = cabinet.ranked();
  return saved;
}

std::string restore_seat(Cabinet& cabinet, Side side, std::string_view spec, Origin origin) {
  if (spec.empty()) return {};
  const GameModule& game = cabinet.game();
  try {
    PlayerSpec player = game.parse_player(spec);
    const auto confined = origin == Origin::Own ? std::vector<std::string>() : confine(player);
    cabinet.set_player(side, std::move(player));
    if (confined.empty()) return {};
    return fmt::format("{} plays without the file's {}.", game.side_names[side], join(confined));
  } catch (const InputError& error) {
    cabinet.set_player(side, game.parse_player(game.default_opponent));
    const std::string_view why = error.what();
    return fmt::format("{} plays {} in place of {}: {}.", cabinet.seat(side).player.label(),
                       game.side_names[side], in_quotes(spec), why.substr(0, why.find(';')));
  }
}

std::string restore(Cabinet& cabinet, const SavedGame& saved, Origin origin) {
  std::vector<std::string> remarks;
  for (const Side side : kSides) {
    std::string remark = restore_seat(cabinet, side, saved.players[side], origin);
    if (!remark.empty()) remarks.push_back(std::move(remark));
  }
  cabinet.set_time_control(std::nullopt);
  cabinet.load(saved.match());
  if (saved.clock) cabinet.resume_clock(clock_of(*saved.clock, cabinet.match()));
  if (saved.assisted) cabinet.mark_assisted();
  if (saved.ranked && origin == Origin::Own && remarks.empty()) cabinet.resume_ranked();
  return join(remarks, " ");
}

}  // namespace ply::saved
