// The only file that includes CLI11, which is slow to compile.
#include "apps/cli/parser.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace ply::cli {
namespace {

/// `own`, and those that are accepted on either side of the subcommand.
std::vector<Parameter> with_common(std::vector<Parameter> own = {}) {
  own.push_back({"--json", Arity::Flag, "", "Print the result as JSON"});
  own.push_back({"--seed", Arity::Optional, "N", "Fix all randomness (default: a fresh seed)"});
  return own;
}

void declare(CLI::App& app, const Parameter& parameter) {
  if (parameter.arity == Arity::Flag) {
    app.add_flag(parameter.name)->description(parameter.help)->disable_flag_override();
    return;
  }
  CLI::Option* option = app.add_option(parameter.name, CLI::callback_t{}, parameter.help);
  option->type_name(parameter.value_name)->required(parameter.arity == Arity::Required);
  // Repeats are all kept, so that Arguments are checked, and errors worded, in one place.
  option->take_all();
  if (parameter.arity == Arity::Many) option->expected(1, -1)->allow_extra_args();
}

std::string examples_text(std::span<const std::string> examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples)
    text += fmt::format("\n  {} {}", kProgramName, example);
  return text;
}

void declare(CLI::App& app, std::span<const Command> commands) {
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", fmt::format("{} {}", kProgramName, version()));
  for (const Parameter& parameter : with_common()) declare(app, parameter);

  std::vector<std::string> examples;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    for (const auto& parameter : with_common(command.parameters)) declare(*subcommand, parameter);
    subcommand->footer(examples_text(command.examples));
    examples.push_back(command.examples.front());
  }
  app.footer(examples_text(examples) +
             fmt::format("\n\n'{} SUBCOMMAND --help' says more about each.", kProgramName));
}

std::string subcommand_choices(std::span<const Command> commands) {
  std::vector<std::string> names;
  for (const Command& command : commands) names.push_back(command.name);
  return "the subcommands are " + join(names);
}

std::string usage(const Command& command) {
  std::string text = command.name;
  for (const auto& [name, arity, value_name, help] : with_common(command.parameters)) {
    const std::string words = value_name.empty() ? name : fmt::format("{} {}", name, value_name);
    text += arity == Arity::Required
                ? " " + words
                : fmt::format(" [{}{}]", words, arity == Arity::Many ? "..." : "");
  }
  return text;
}

const Command* chosen_command(const CLI::App& app, std::span<const Command> commands) {
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return &command;
  }
  return nullptr;
}

/// Words CLI11's complaint so that it names the valid choices.
std::string explain(const CLI::ParseError& error, const CLI::App& app,
                    std::span<const Command> commands) {
  std::vector<std::string> extras = app.remaining();
  const Command* command = chosen_command(app, commands);
  if (!extras.empty() && extras.front().starts_with('-')) {
    return fmt::format(
        "unknown flag {}; a subcommand may follow --json, --seed, --help or "
        "--version, and {}",
        in_quotes(extras.front()), subcommand_choices(commands));
  }
  if (!extras.empty()) {
    return fmt::format("unknown subcommand {}; {}", in_quotes(extras.front()),
                       subcommand_choices(commands));
  }
  if (!command) return error.what();

  const CLI::App& subcommand = *app.get_subcommand(command->name);
  const auto with_usage = [&](std::string_view problem) {
    return fmt::format("{}\nUsage: {} {}", problem, kProgramName, usage(*command));
  };
  extras = subcommand.remaining();
  if (!extras.empty()) {
    const char* kind = extras.front().starts_with('-') ? "unknown flag " : "unexpected argument ";
    return with_usage(kind + in_quotes(extras.front()));
  }
  if (dynamic_cast<const CLI::RequiredError*>(&error)) {
    for (const auto& [name, arity, value_name, help] : command->parameters) {
      if (arity != Arity::Required || subcommand.count(name) > 0) continue;
      return with_usage(fmt::format("{} is missing. {}", name, help));
    }
  }
  return with_usage(error.what());
}

Arguments collect(const CLI::App& app, const Command& command) {
  Arguments::Values values;
  for (const Parameter& parameter : with_common(command.parameters)) {
    auto& given = values[parameter.name];
    for (const CLI::App* level : {&app, &std::as_const(*app.get_subcommand(command.name))}) {
      if (const CLI::Option* option = level->get_option_no_throw(parameter.name)) {
        given.insert(given.end(), option->results().begin(), option->results().end());
      }
    }
    if (given.size() > 1 && parameter.arity != Arity::Many && parameter.arity != Arity::Flag) {
      throw InputError(fmt::format("{} takes one value, but was given {} and {}", parameter.name,
                                   in_quotes(given[0]), in_quotes(given[1])));
    }
  }
  return Arguments(std::move(values));
}

}  // namespace

std::optional<Request> parse_command_line(std::span<const char* const> argv,
                                          std::span<const Command> commands, std::ostream& out) {
  CLI::App app("Plyground's games and AIs, without the window.", std::string(kProgramName));
  declare(app, commands);
  try {
    app.parse(static_cast<int>(argv.size()), argv.data());
  } catch (const CLI::Success& request) {
    app.exit(request, out);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(explain(error, app, commands));
  }
  const Command* command = chosen_command(app, commands);
  if (!command) {
    throw InputError(fmt::format("give a subcommand, or --help; {}", subcommand_choices(commands)));
  }
  return Request{command, collect(app, *command)};
}

}  // namespace ply::cli
