#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"

namespace ply::cli {
namespace {

struct PlayersOptions {
  std::string game;
  std::vector<std::string> names;
};

void bind_players(CLI::App& command, PlayersOptions& options) {
  add_game_option(command, options.game);
  command.add_option("NAME", options.names, "Only these players");
}

Json value_json(const SettingValue& value) {
  if (value == SettingValue(kNoLimit)) return nullptr;
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json kind_json(const SettingKind& kind) {
  return std::visit(Overloaded{
                        [](const IntegerRange& range) -> Json {
                          return {{"type", "integer"},
                                  {"min", range.min},
                                  {"max", range.max},
                                  {"allows_none", range.allows_none}};
                        },
                        [](const RealRange& range) -> Json {
                          return {{"type", "real"}, {"min", range.min}, {"max", range.max}};
                        },
                        [](Switch) -> Json { return {{"type", "switch"}}; },
                        [](const Choice& choice) -> Json {
                          return {{"type", "choice"}, {"choices", choice.options}};
                        },
                        [](FreeText) -> Json { return {{"type", "text"}}; },
                    },
                    kind);
}

Json player_json(const PlayerType& type) {
  Json settings = Json::array();
  for (const Setting& setting : type.settings) {
    Json json{{"key", setting.key}, {"label", setting.label}};
    json.update(kind_json(setting.kind));
    json["default"] = value_json(setting.initial);
    json["help"] = setting.help;
    settings.push_back(std::move(json));
  }
  return {{"name", type.name}, {"label", type.label}, {"help", type.help}, {"settings", settings}};
}

/// Indents `text` and breaks it between words.
std::string paragraph(std::string_view text, std::size_t indent) {
  constexpr std::size_t kColumns = 80;
  std::string lines;
  std::string line;
  for (const std::string_view word : split(text)) {
    if (!line.empty() && line.size() + 1 + word.size() > kColumns) {
      lines += std::exchange(line, {}) + '\n';
    }
    line.append(line.empty() ? indent : 1, ' ').append(word);
  }
  return lines + line + '\n';
}

void print_player(std::ostream& out, const PlayerType& type) {
  out << fmt::format("{} ({})\n{}", type.name, type.label, paragraph(type.help, 2));
  if (!type.settings.empty()) out << '\n';
  for (const Setting& setting : type.settings) {
    const std::string assignment = fmt::format("{}={}", setting.key, to_text(setting.initial));
    out << fmt::format("  {:<24} {}\n{}", assignment, setting.valid_values(),
                       paragraph(setting.help, 6));
  }
}

void run_players(const PlayersOptions& options, const Context& context) {
  const GameModule& game = find_game(options.game);
  std::vector<const PlayerType*> types;
  for (const std::string& name : options.names) types.push_back(&game.player_type(name));
  if (types.empty()) {
    for (const PlayerType& type : game.players) types.push_back(&type);
  }

  if (context.json) {
    Json players = Json::array();
    for (const PlayerType* type : types) players.push_back(player_json(*type));
    print_json(context.out, {{"game", game.id}, {"players", players}});
    return;
  }
  for (const char* gap = ""; const PlayerType* type : types) {
    context.out << std::exchange(gap, "\n");
    print_player(context.out, *type);
  }
}

}  // namespace

Command players_command() {
  return make_command("players", "List a game's players and their settings", bind_players,
                      run_players);
}

}  // namespace ply::cli
