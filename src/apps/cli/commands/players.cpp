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
                        [](const CellTable& table) -> Json {
                          return {{"type", "table"},
                                  {"cells", table.names},
                                  {"standard", table.standard},
                                  {"min", -table.limit},
                                  {"max", table.limit}};
                        },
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

std::string player_text(const PlayerType& type) {
  std::string text = fmt::format("{} ({})\n{}", type.name, type.label, paragraph(type.help, 2));
  if (!type.settings.empty()) text += '\n';
  for (const Setting& setting : type.settings) {
    const std::string assignment = fmt::format("{}={}", setting.key, to_text(setting.initial));
    text += fmt::format("  {:<24} {}\n{}", assignment, setting.valid_values(),
                        paragraph(setting.help, 6));
  }
  return text;
}

}  // namespace

void players_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  std::vector<std::string> names;
  add_game_option(command, game_id);
  command.add_option("NAME", names, "Only these players");
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  if (names.empty())
    std::ranges::transform(game.players, std::back_inserter(names), &PlayerType::name);
  Json players = Json::array();
  std::vector<std::string> texts;
  for (const std::string& name : names) {
    players.push_back(player_json(game.player_type(name)));
    texts.push_back(player_text(game.player_type(name)));
  }
  print_result(context, {{"game", game.id}, {"players", players}}, join(texts, "\n"));
}

}  // namespace ply::cli
