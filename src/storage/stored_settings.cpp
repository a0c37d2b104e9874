#include "storage/stored_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/files.hpp"
#include "core/text.hpp"
#include "storage/json_document.hpp"

namespace ply::storage {
namespace {

constexpr Format kSettingsFormat{"plyground-settings", 1};

std::string settings_path(const std::string& folder) {
  return (std::filesystem::path(folder) / "settings.json").string();
}

/// None if there is no file. Throws InputError if it is damaged or newer.
std::optional<std::string> settings_text(const std::string& folder) {
  const std::string path = settings_path(folder);
  if (std::error_code absent; folder.empty() || !std::filesystem::exists(path, absent))
    return std::nullopt;
  try {
    std::string text = read_file(path, 1);
    parse_settings(text);
    return text;
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "{} cannot be used: {}. It is left untouched; move it away to have your settings kept",
        in_quotes(path), error.what()));
  }
}

int read_extent(const Json& window, const std::string& key, int least) {
  const Json* extent = member(window, key, Json::value_t::number_unsigned);
  if (!extent) throw InputError("the window has no " + key);
  return static_cast<int>(
      std::clamp<std::uint64_t>(extent->get<std::uint64_t>(), least, WindowSize::kMost));
}

GameSettings read_game_settings(const Json& json) {
  GameSettings game{.values = flag_member(json, "values")};
  for (const Side side : kSides) game.players[side] = text_member(json, std::string(id_of(side)));
  if (const std::string clock = text_member(json, "clock"); !clock.empty()) {
    game.clock = TimeControl::parse(clock);
  }
  return game;
}

/// `patch` has the shape of the file, with only what is to change. A null in it removes a member.
void store_patch(DataFolder& folder, const std::string& key, Json patch) {
  const auto write = [path = folder.path(), patch = std::move(patch)] {
    const auto text = settings_text(path);
    Json document = text ? parse_json(*text) : Json(new_document(kSettingsFormat));
    document.merge_patch(patch);
    std::filesystem::create_directories(path);
    write_file(settings_path(path),
               document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
  };
  folder.write({write, "settings/" + key, false});
}

Json nested(const std::string& key, Json value) { return Json::object({{key, std::move(value)}}); }

void store_game_changes(DataFolder& folder, const std::string& id, const GameSettings& before,
                        const GameSettings& after) {
  const auto store = [&](const char* what, Json patch) {
    store_patch(folder, id + "/" + what, nested("games", nested(id, std::move(patch))));
  };
  if (after.players != before.players) {
    store("seats",
          {{"first", after.players[Side::First]}, {"second", after.players[Side::Second]}});
  }
  if (after.clock != before.clock) {
    store("clock", nested("clock", after.clock ? Json(after.clock->text()) : Json()));
  }
  if (after.values != before.values) store("values", nested("values", after.values));
}

}  // namespace

StoredSettings parse_settings(std::string_view text) {
  const Json document = parse_document(text, kSettingsFormat);
  StoredSettings settings;
  if (const Json* switches = member(document, "switches", Json::value_t::object)) {
    for (const auto& [name, on] : switches->get_ref<const Json::object_t&>()) {
      if (!on.is_null()) settings.switches[name] = flag_member(*switches, name);
    }
  }
  if (const Json* choices = member(document, "choices", Json::value_t::object)) {
    for (const auto& [name, id] : choices->get_ref<const Json::object_t&>()) {
      if (!id.is_null()) settings.choices[name] = text_member(*choices, name);
    }
  }
  if (const Json* window = member(document, "window", Json::value_t::object)) {
    settings.window = WindowSize{read_extent(*window, "width", WindowSize::kLeastWidth),
                                 read_extent(*window, "height", WindowSize::kLeastHeight)};
  }
  if (const Json* games = member(document, "games", Json::value_t::object)) {
    for (const auto& [id, game] : games->get_ref<const Json::object_t&>()) {
      if (member(*games, id, Json::value_t::object)) settings.games[id] = read_game_settings(game);
    }
  }
  return settings;
}

StoredSettings read_settings(DataFolder& folder) {
  try {
    const auto text = settings_text(folder.path());
    return text ? parse_settings(*text) : StoredSettings{};
  } catch (const InputError& error) {
    folder.writer().notices().warn(fmt::format("{}.", error.what()));
    return {};
  }
}

std::optional<WindowSize> stored_window_size(const std::string& folder) {
  try {
    const auto text = settings_text(folder);
    return text ? parse_settings(*text).window : std::nullopt;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void store_changes(DataFolder& folder, const StoredSettings& before, const StoredSettings& after) {
  const auto store_group = [&](const char* group, const auto& was, const auto& now) {
    for (const auto& [name, value] : now) {
      const auto old = was.find(name);
      if (old != was.end() && old->second == value) continue;
      store_patch(folder, name, nested(group, nested(name, value)));
    }
  };
  store_group("switches", before.switches, after.switches);
  store_group("choices", before.choices, after.choices);
  if (const auto& size = after.window; size && size != before.window) {
    store_patch(folder, "window",
                nested("window", {{"width", size->width}, {"height", size->height}}));
  }
  for (const auto& [id, game] : after.games) {
    const auto old = before.games.find(id);
    store_game_changes(folder, id, old == before.games.end() ? GameSettings{} : old->second, game);
  }
}

}  // namespace ply::storage
