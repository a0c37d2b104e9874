#include "terminal/program.hpp"

#include <limits>
#include <map>
#include <random>

#include "core/version.hpp"
#include "terminal/options.hpp"

namespace ply::cli {
namespace {

/// Adds the options that are accepted on either side of the subcommand, and gives all one style.
void finish_options(CLI::App& app) {
  app.add_flag("--json")->description("Print the result as JSON");
  app.add_option("--seed", "Fix all randomness (default: a fresh seed)")->type_name("N");
  for (CLI::Option* option : app.get_options()) {
    if (option->get_positional()) option->type_name("");
    // Repeats are kept for refuse_repeats(), whose message shows them.
    option->take_all()->disable_flag_override();
  }
}

std::string examples_text(std::span<const std::string> examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) {
    text += fmt::format("\n  {} {}", kProgramName, example);
  }
  return text;
}

std::map<const CLI::App*, Action> add_commands(CLI::App& app, std::span<const Command> commands) {
  std::map<const CLI::App*, Action> actions;
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    actions[subcommand] = command.bind(*subcommand);
    finish_options(*subcommand);
    if (command.examples.empty()) continue;
    subcommand->footer(examples_text(command.examples));
    examples.push_back(command.examples.front());
  }
  app.footer(examples_text(examples) +
             fmt::format("\n\n'{} SUBCOMMAND --help' says more about each.", kProgramName));
  return actions;
}

std::string subcommand_choices(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  return "the subcommands are " + join(names);
}

std::string usage(const CLI::App& command) {
  std::string text = fmt::format("Usage: {} {}", kProgramName, command.get_name());
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    const std::string words(trim(option->get_name() + " " + option->get_type_name()));
    const char* more = option->get_expected_max() > 1 ? "..." : "";
    text += option->get_required() ? " " + words : fmt::format(" [{}{}]", words, more);
  }
  return text;
}

std::string command_problem(const CLI::ParseError& error, const CLI::App& command) {
  if (const auto extras = command.remaining(); !extras.empty()) {
    const char* kind = extras.front().starts_with('-') ? "unknown flag " : "unexpected argument ";
    return kind + in_quotes(extras.front());
  }
  if (!dynamic_cast<const CLI::RequiredError*>(&error)) return error.what();
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_required() || !option->empty()) continue;
    return fmt::format("{} is missing. {}", option->get_name(), option->get_description());
  }
  return error.what();
}

/// Words CLI11's complaint so that it names the valid choices.
std::string explain_parse_error(const CLI::ParseError& error, const CLI::App& app) {
  const std::vector<std::string> extras = app.remaining();
  if (!extras.empty() && extras.front().starts_with('-')) {
    return fmt::format(
        "unknown flag {}; a subcommand may follow --json, --seed, --help or --version, and {}",
        in_quotes(extras.front()), subcommand_choices(app));
  }
  if (!extras.empty()) {
    return fmt::format("unknown subcommand {}; {}", in_quotes(extras.front()),
                       subcommand_choices(app));
  }
  if (app.get_subcommands().empty()) return error.what();
  const CLI::App& command = *app.get_subcommands().front();
  return command_problem(error, command) + '\n' + usage(command);
}

void refuse_repeats(const std::string& name, const std::vector<std::string>& values) {
  if (values.size() < 2) return;
  throw InputError(fmt::format("{} takes one value, but was given {} and {}", name,
                               in_quotes(values[0]), in_quotes(values[1])));
}

Context context_of(const CLI::App& app, const CLI::App& command, const Streams& streams) {
  std::vector<std::string> seeds = app["--seed"]->results();
  std::ranges::copy(command["--seed"]->results(), std::back_inserter(seeds));
  refuse_repeats("--seed", seeds);
  constexpr auto kMaxSeed = std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t seed = seeds.empty()
                                 ? std::random_device{}()
                                 : number_within<std::uint64_t>("--seed", seeds[0], 0, kMaxSeed);
  return {streams, app.count("--json") + command.count("--json") > 0, seed, !seeds.empty()};
}

void parse_and_run(std::span<const char* const> argv, std::span<const Command> commands,
                   const Streams& streams) {
  CLI::App app("Plyground's games and AIs, without the window.", std::string(kProgramName));
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", fmt::format("{} {}", kProgramName, version()));
  finish_options(app);
  const auto actions = add_commands(app, commands);
  try {
    app.parse(static_cast<int>(argv.size()), argv.data());
  } catch (const CLI::Success& request) {
    app.exit(request, streams.out);
    return;
  } catch (const CLI::ParseError& error) {
    throw InputError(explain_parse_error(error, app));
  }
  if (app.get_subcommands().empty()) {
    throw InputError("give a subcommand, or --help; " + subcommand_choices(app));
  }
  const CLI::App& command = *app.get_subcommands().front();
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_expected_max() == 1) refuse_repeats(option->get_name(), option->results());
  }
  actions.at (&command)(context_of(app, command, streams));
}

}  // namespace

int run_program(std::span<const char* const> argv, std::span<const Command> commands,
                const Streams& streams) {
  try {
    parse_and_run(argv, commands, streams);
    if (!streams.out.flush()) throw std::runtime_error("cannot write to standard output");
    return 0;
  } catch (const std::exception& error) {
    streams.err << kProgramName << ": " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) ? 2 : 1;
  }
}

}  // namespace ply::cli
