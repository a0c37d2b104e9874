#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "rules/game_clock.hpp"
#include "rules/side.hpp"
#include "storage/data_folder.hpp"

namespace ply::storage {

struct WindowSize {
  static constexpr int kLeastWidth = 320;
  static constexpr int kLeastHeight = 200;
  static constexpr int kMost = 8192;

  int width = 0;
  int height = 0;

  bool operator==(const WindowSize&) const = default;
};

struct GameSettings {
  /// Specs. One that is empty leaves its seat as it is.
  PerSide<std::string> players;
  std::optional<TimeControl> clock;
  bool values = false;
};

/// What settings.json holds.
struct StoredSettings {
  /// Such as "sound". One that is absent has its default.
  std::map<std::string, bool, std::less<>> switches;
  /// Such as "board_theme", with the id of what was chosen.
  std::map<std::string, std::string, std::less<>> choices;
  std::optional<WindowSize> window;
  /// By the game's id.
  std::map<std::string, GameSettings, std::less<>> games;
};

/// Throws InputError.
StoredSettings parse_settings(std::string_view text);
/// For start-up: it waits for the disk.
StoredSettings read_settings(DataFolder& folder);
/// For before there is a window. None if there is any trouble, which read_settings() reports.
std::optional<WindowSize> stored_window_size(const std::string& folder);
/// Writes only what differs, so that the changes of another running copy stand.
void store_changes(DataFolder& folder, const StoredSettings& before, const StoredSettings& after);

}  // namespace ply::storage
