#include <algorithm>
#include <memory>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"

namespace ply::cli {
namespace {

/// One game's version of a command, with its options bound apart from those of other games.
struct GameVersion {
  std::string game;
  std::unique_ptr<CLI::App> options;
  Action action;

  bool takes(const std::string& name) const {
    return options->get_option_no_throw(name) != nullptr;
  }
};

struct MergedCommand {
  std::string name;
  std::string game;  // as typed
  std::vector<GameVersion> versions;
};

/// Lets `command` parse an option of one game, which is not known until all is parsed.
void accept_option(CLI::App& command, const CLI::Option& option, const GameVersion& owner,
                   std::span<const GameVersion> versions) {
  const std::string name = option.get_name();
  if (command.get_option_no_throw(name)) return;
  const bool shared =
      std::ranges::all_of(versions, [&](const auto& one) { return one.takes(name); });
  const std::string help = (shared ? "" : owner.game + ": ") + option.get_description();
  if (option.get_expected_max() == 0) {
    command.add_flag(name, help);
    return;
  }
  const bool required = shared && std::ranges::all_of(versions, [&](const GameVersion& one) {
                          return one.options->get_option(name)->get_required();
                        });
  command.add_option(name, help)
      ->type_name(option.get_type_name())
      ->expected(option.get_expected_min(), option.get_expected_max())
      ->allow_extra_args(option.get_allow_extra_args())
      ->required(required);
}

const GameVersion& chosen_version(const MergedCommand& merged) {
  const std::string& id = find_game(merged.game).id;
  std::vector<std::string> ids;
  for (const GameVersion& version : merged.versions) {
    if (version.game == id) return version;
    ids.push_back(version.game);
  }
  throw InputError(merged.name == "tune"
                       ? fmt::format("{} has no weights to tune; try {}", id, join(ids))
                       : fmt::format("{} is for {}, not for {}", merged.name, join(ids), id));
}

void run_merged(const MergedCommand& merged, const CLI::App& parsed, const Context& context) {
  const GameVersion& chosen = chosen_version(merged);
  for (const GameVersion& version : merged.versions) {
    for (CLI::Option* option : version.options->get_options()) {
      const std::string name = option->get_name();
      const std::vector<std::string>& values = parsed[name]->results();
      if (!values.empty() && !chosen.takes(name)) {
        throw InputError(fmt::format("{} is for {} {}, not {}", name,
                                     merged.name == "tune" ? "tuning" : merged.name, version.game,
                                     chosen.game));
      }
      if (&version != &chosen) continue;
      if (!values.empty()) {
        option->add_result(values)->run_callback();
      } else if (option->get_required()) {
        throw InputError(fmt::format("{} is missing. {}", name, option->get_description()));
      }
    }
  }
  chosen.action(context);
}

Action bind_merged(CLI::App& command, std::span<const GameCommands> games) {
  const auto merged = std::make_shared<MergedCommand>();
  merged->name = command.get_name();
  add_game_option(command, merged->game);
  for (const GameCommands& game : games) {
    const auto own = std::ranges::find(game.commands, merged->name, &Command::name);
    if (own == game.commands.end()) continue;
    auto options = std::make_unique<CLI::App>();
    options->set_help_flag();
    Action action = own->bind(*options);
    merged->versions.push_back({game.game->id, std::move(options), std::move(action)});
  }
  for (const GameVersion& version : merged->versions) {
    for (const CLI::Option* option : version.options->get_options()) {
      accept_option(command, *option, version, merged->versions);
    }
  }
  return [merged, &command](const Context& context) { run_merged(*merged, command, context); };
}

}  // namespace

std::vector<Command> merged_game_commands(std::span<const GameCommands> games) {
  const auto bind = [games](CLI::App& command) { return bind_merged(command, games); };
  std::vector<Command> commands;
  for (const GameCommands& game : games) {
    for (const Command& own : game.commands) {
      const auto known = std::ranges::find(commands, own.name, &Command::name);
      if (known == commands.end()) {
        commands.push_back({own.name, own.summary, bind, own.examples});
        continue;
      }
      if (known->summary != own.summary) known->summary += ". " + own.summary;
      std::ranges::copy(own.examples, std::back_inserter(known->examples));
    }
  }
  return commands;
}

}  // namespace ply::cli
