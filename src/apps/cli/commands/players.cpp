#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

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

void run_players(const Arguments& arguments, const Streams& streams) {
  const GameModule& game = given_game(arguments);
  std::vector<const PlayerType*> types;
  for (const std::string& name : arguments.list("NAME")) types.push_back(&game.player_type(name));
  if (types.empty()) {
    for (const PlayerType& type : game.players) types.push_back(&type);
  }

  if (arguments.json()) {
    Json players = Json::array();
    for (const PlayerType* type : types) players.push_back(player_json(*type));
    print_json(streams.out, {{"game", game.id}, {"players", players}});
    return;
  }
  for (const char* gap = ""; const PlayerType* type : types) {
    streams.out << std::exchange(gap, "\n");
    print_player(streams.out, *type);
  }
}

}  // namespace

Command players_command() {
  return {
      .name = "players",
      .summary = "List a game's players and their settings",
      .parameters = game_parameters({{"NAME", Arity::Many, "", "Only these players"}}),
      .examples = {"players connect4", "players chess pvs --json"},
      .run = run_players,
  };
}

}  // namespace ply::cli
