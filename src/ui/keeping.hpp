#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "match/saved/autosave.hpp"
#include "match/saved/stored_settings.hpp"
#include "ui/arcade.hpp"
#include "ui/preferences.hpp"

namespace ply::engine {
class Window;
}

namespace ply::ui {

/// Carries the settings and the games in play from one run to the next. It watches for changes, so
/// nothing that makes one needs to know of it.
class Keeping {
 public:
  /// Restores the preferences, and each game's seats, clock and values. All four must outlive it.
  Keeping(saved::DataFolder& folder, Arcade& arcade, Preferences& preferences,
          const engine::Window& window);
  ~Keeping();
  Keeping(const Keeping&) = delete;
  Keeping& operator=(const Keeping&) = delete;

  /// Call before the first frame. What the command line set until then holds for this run only.
  void begin();
  /// Call after each frame.
  void update();

  saved::Autosave& autosave() { return autosave_; }
  const saved::Autosave& autosave() const { return autosave_; }
  /// A message for the user. Each is returned once.
  std::optional<std::string> take_notice();

 private:
  Station& station(const GameModule& game) const { return arcade_->station(game, Mode::Play); }
  saved::StoredSettings present_settings() const;

  saved::DataFolder* folder_;
  Arcade* arcade_;
  const Preferences* preferences_;
  const engine::Window* window_;
  saved::Autosave autosave_;
  std::optional<saved::StoredSettings> settings_;  // as of the frame before
  std::map<const GameModule*, std::uint64_t> game_numbers_;
  std::optional<std::string> notice_;
};

}  // namespace ply::ui
