#include "ui/keeping.hpp"

#include <array>
#include <cstdio>

#include "engine/window.hpp"
#include "match/analysis/adviser.hpp"
#include "match/learn/classroom.hpp"

namespace ply::ui {
namespace {

constexpr std::array kStoredSwitches{std::pair{"sound", &Preferences::sound},
                                     std::pair{"reduced_motion", &Preferences::reduced_motion},
                                     std::pair{"overlay", &Preferences::overlay}};

/// A learner's training games and its replayed loss borrow the board, and are not the user's.
bool is_borrowed(const Station& station) {
  const learn::Classroom* classroom = station.classroom();
  return classroom != nullptr && (classroom->watching() || classroom->showing_loss());
}

}  // namespace

Keeping::Keeping(saved::DataFolder& folder, Arcade& arcade, Preferences& preferences,
                 const engine::Window& window)
    : folder_(&folder),
      arcade_(&arcade),
      preferences_(&preferences),
      window_(&window),
      autosave_(folder, arcade.games()) {
  const saved::StoredSettings stored = saved::read_settings(folder);
  for (const auto& [name, field] : kStoredSwitches) {
    const auto found = stored.switches.find(name);
    if (found != stored.switches.end()) preferences.*field = found->second;
  }
  for (const GameModule* game : arcade.games()) {
    const auto found = stored.games.find(game->id);
    if (found == stored.games.end()) continue;
    Cabinet& cabinet = station(*game).cabinet();
    for (const Side side : kSides) {
      std::string remark =
          saved::restore_seat(cabinet, side, found->second.players[side], saved::Origin::Own);
      if (!remark.empty()) notice_ = std::move(remark);
    }
    cabinet.set_time_control(found->second.clock);
    station(*game).adviser().show_values(found->second.values);
  }
}

Keeping::~Keeping() {
  if (!settings_) return;
  try {
    for (const GameModule* game : arcade_->games()) {
      if (!is_borrowed(station(*game))) autosave_.follow_exactly(station(*game).cabinet());
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "plyground: the clocks were not saved: %s\n", error.what());
  }
}

void Keeping::begin() {
  settings_ = present_settings();
  update();
}

void Keeping::update() {
  saved::StoredSettings now = present_settings();
  saved::StoredSettings& before = settings_.value();
  for (const GameModule* game : arcade_->games()) {
    const Cabinet& cabinet = station(*game).cabinet();
    if (is_borrowed(station(*game))) {
      autosave_.set_aside(*game);
      now.games[game->id] = before.games[game->id];
      continue;
    }
    autosave_.follow(cabinet);
    // The seats and the clock that come with an opened game are that game's, not the user's choice.
    const bool replaced =
        std::exchange(game_numbers_[game], cabinet.game_number()) != cabinet.game_number();
    if (replaced && !cabinet.match().moves().empty()) before.games[game->id] = now.games[game->id];
  }
  if (!now.window) now.window = before.window;
  saved::store_changes(*folder_, before, now);
  before = std::move(now);
}

std::optional<std::string> Keeping::take_notice() {
  if (auto notice = folder_->take_notice()) return notice;
  if (notice_) return std::exchange(notice_, std::nullopt);
  return autosave_.take_notice();
}

saved::StoredSettings Keeping::present_settings() const {
  saved::StoredSettings settings;
  for (const auto& [name, field] : kStoredSwitches) settings.switches[name] = preferences_->*field;
  if (const auto size = window_->windowed_size()) settings.window = {size->first, size->second};
  for (const GameModule* game : arcade_->games()) {
    const Cabinet& cabinet = station(*game).cabinet();
    saved::GameSettings& own = settings.games[game->id];
    for (const Side side : kSides) own.players[side] = cabinet.seat(side).player.text();
    own.clock = cabinet.time_control();
    own.values = station(*game).adviser().values_shown();
  }
  return settings;
}

}  // namespace ply::ui
