#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "engine/window.hpp"
#include "storage/stored_settings.hpp"
#include "ui/preferences.hpp"
#include "ui/sessions.hpp"

namespace ply::ui {

/// Carries the settings and the games in play from one run to the next. It watches for changes, so
/// nothing that makes one needs to know of it.
class Autosave {
 public:
  /// Restores the preferences, and each game's seats, clock and values. All four must outlive it.
  Autosave(storage::DataFolder& folder, Sessions& sessions, Preferences& preferences,
           const engine::Window& window);
  ~Autosave();
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;

  /// Call before the first frame. What the command line set until then holds for this run only.
  void begin();
  /// Call after each frame.
  void update();

 private:
  SessionView& view(const GameModule& game) const { return sessions_->view(game, Mode::Play); }
  storage::StoredSettings present_settings() const;
  void follow_games(const GameModule& game, bool closing);

  storage::DataFolder* folder_;
  Sessions* sessions_;
  const Preferences* preferences_;
  const engine::Window* window_;
  std::optional<storage::StoredSettings> settings_;  // as of the frame before
  std::map<const GameModule*, std::uint64_t> game_numbers_;
};

}  // namespace ply::ui
