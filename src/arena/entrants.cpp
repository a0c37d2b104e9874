#include "arena/entrants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/text.hpp"
#include "platform/process.hpp"

namespace ply {
namespace {

/// Some disks give every file a run bit, so that alone does not make a program.
bool is_plainly_no_program(const std::filesystem::path& file) {
  constexpr std::string_view kStems = "readme license licence copying makefile";
  constexpr std::string_view kEndings =
      ".md .txt .rst .pdf .docx .html .json .csv .pgn .epd .log .toml .yml .yaml .ini .db .png "
      ".jpg .svg .zip .gz .pyc .pkl .npy .learner .bak .orig .o .so .dll";
  const auto is_among = [](std::string_view words, const std::filesystem::path& part) {
    return std::ranges::count(split(words), lower_case(part.string())) > 0;
  };
  const std::string name = file.filename().string();
  return name.find_first_of("._#") == 0 || name.ends_with('~') || is_among(kStems, file.stem()) ||
         is_among(kEndings, file.extension());
}

bool can_be_run(const std::filesystem::directory_entry& file) {
  return lower_case(file.path().extension().string()) == ".py" || platform::is_program(file);
}

PlayerSpec agent_for(const GameModule& game, const std::filesystem::path& file) {
  PlayerSpec agent(game.player_type("agent"));
  agent.settings.set_text("cmd", file.string());
  agent.name = trim(file.stem().string());
  return agent;
}

Programs agents_in_folder(const GameModule& game, const std::string& folder) {
  const std::set<std::filesystem::directory_entry> entries(
      std::filesystem::directory_iterator(folder), std::filesystem::directory_iterator{});
  Programs found;
  for (const auto& entry : entries) {
    if (is_plainly_no_program(entry.path())) continue;
    std::error_code unreadable;
    if (entry.is_regular_file(unreadable) && can_be_run(entry)) {
      found.agents.push_back(agent_for(game, entry.path()));
    } else {
      found.left_out.push_back(entry.path().filename().string());
    }
  }
  if (!found.agents.empty()) return found;
  throw InputError(
      fmt::format("the folder {} holds no program; {}", in_quotes(folder), kWhatAnAgentIs));
}

/// Texts are left out, since they may be paths.
std::string name_among(std::span<const PlayerSpec> players, const PlayerSpec& player) {
  std::string name = player.name;
  for (const Setting& setting : player.type->settings) {
    const SettingValue& value = player.settings.value(setting.key);
    const auto differs = [&](const PlayerSpec& other) {
      return other.name == player.name && other.type == player.type &&
             other.settings.value(setting.key) != value &&
             (other.settings.is_given(setting.key) || player.settings.is_given(setting.key));
    };
    if (std::holds_alternative<FreeText>(setting.kind) || std::ranges::none_of(players, differs)) {
      continue;
    }
    name += fmt::format(", {} {}", lower_case(setting.label), to_text(value));
  }
  return name;
}

}  // namespace

Programs agents_at(const GameModule& game, const std::string& path) {
  try {
    if (std::filesystem::is_regular_file(path)) return {.agents = {agent_for(game, path)}};
    return agents_in_folder(game, path);
  } catch (const std::filesystem::filesystem_error& error) {
    throw InputError(fmt::format("cannot read {}: {}", in_quotes(path), error.code().message()));
  }
}

void name_apart(std::span<PlayerSpec> players,
                const std::function<std::string(const PlayerSpec&)>& plain_name) {
  for (PlayerSpec& player : players) player.name = plain_name(player);
  std::vector<std::string> names;
  for (const PlayerSpec& player : players) names.push_back(name_among(players, player));

  std::set<std::string> taken;
  for (std::size_t i = 0; i < players.size(); ++i) {
    players[i].name = names[i];
    for (int number = 2; !taken.insert(players[i].name).second; ++number) {
      players[i].name = fmt::format("{} #{}", names[i], number);
    }
  }
}

}  // namespace ply
