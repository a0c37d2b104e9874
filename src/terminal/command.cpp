#include "terminal/command.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <ostream>
#include <random>

#include "ai/outside/console.hpp"
#include "core/printable.hpp"
#include "core/version.hpp"
#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {
namespace {

/// Passes text on with its control characters spelt out, whoever wrote it.
class PrintableStream final : private std::streambuf, public std::ostream {
 public:
  explicit PrintableStream(std::ostream& target) : std::ostream(this), target_(&target) {}

  /// Any thread may call it, even while another uses the stream.
  void write_raw(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    *target_ << text;
  }

 private:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    const std::scoped_lock lock(mutex_);
    return *target_ << printable_lines({text, static_cast<std::size_t>(size)}) ? size : 0;
  }
  int overflow(int byte) override {
    const char letter = static_cast<char>(byte);
    return byte == EOF || xsputn(&letter, 1) == 1 ? 0 : EOF;
  }
  int sync() override {
    const std::scoped_lock lock(mutex_);
    return target_->flush() ? 0 : -1;
  }

  std::ostream* target_;
  std::mutex mutex_;
};

/// Shows what agents and evaluators print, each line after the name of its file.
outside::ConsoleListener::Hear echo_to(PrintableStream& err, bool is_terminal) {
  return [&err, is_terminal](const std::string& program, const outside::ConsoleLine& line) {
    if (line.kind != outside::ConsoleLine::Kind::Printed) return;
    err.write_raw(fmt::format("{}{}| {}\n", is_terminal ? kWipeLine : "",
                              printable(std::filesystem::path(program).filename().string()),
                              line.text));
  };
}

std::string examples_text(std::span<const std::string> examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) {
    text += fmt::format("\n  {} {}", kProgramName, example);
  }
  return text;
}

/// Lists each name once, for --help. Only the command that runs adds its options.
void add_subcommands(CLI::App& app, std::span<const Command> commands) {
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    if (!command.examples.empty()) examples.push_back(command.examples.front());
    const auto first = std::ranges::find(commands, command.name, &Command::name);
    if (&*first == &command) app.add_subcommand(command.name, command.summary)->fallthrough();
  }
  app.footer(examples_text(examples) +
             fmt::format("\n\n'{} SUBCOMMAND --help' says more about each.", kProgramName));
}

/// The first command that `words` name. If several games have it, and none is named, one for each.
std::vector<Command> commands_named(std::span<const char* const> words,
                                    std::span<const Command> commands) {
  std::vector<Command> named;
  for (const std::string_view word : words) {
    if (named.empty()) {
      std::ranges::copy_if(commands, std::back_inserter(named),
                           [&](const Command& command) { return command.name == word; });
    } else if (const auto own = std::ranges::find(named, lower_case(word), &Command::game);
               own != named.end()) {
      return {*own};
    }
  }
  return named;
}

void add_own_game(CLI::App& subcommand, const Command& own, std::span<const Command> commands) {
  std::vector<std::string> games;
  for (const Command& command : commands) {
    if (command.name == own.name) games.push_back(command.game);
  }
  const auto check = [&own, games](const std::string& game) {
    if (lower_case(game) == own.game) return;
    throw InputError(
        fmt::format("{} is for {}, not for {}", own.name, join(games), in_quotes(game)));
  };
  subcommand.add_option_function<std::string>("GAME", check, own.game)->required();
}

/// Without a `chosen` command, all that the line can rightly ask for is --help or --version.
void parse_and_run(std::span<const char* const> argv, std::span<const Command> commands,
                   const Command* chosen, const Streams& streams) {
  CLI::App app("Plyground's games and AIs, without the window.", std::string(kProgramName));
  app.allow_windows_style_options(false);  // a word that starts with a slash is a path
  app.option_defaults()->disable_flag_override();
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", fmt::format("{} {}", kProgramName, version()));
  Context context{streams, false, std::random_device{}()};
  app.add_flag("--json", context.json, "Print the result as JSON");
  add_number<std::uint64_t>(app, "--seed", context.seed, 0, UINT64_MAX,
                            "Fix all randomness (default: a fresh seed)");
  add_subcommands(app, commands);
  const Parse parse = [&] {
    app.parse(static_cast<int>(argv.size()), argv.data());
    context.seed_given = app.count("--seed") > 0;
    return context;
  };
  try {
    if (!chosen) {
      parse();
      throw CLI::RequiredError::Subcommand(1);
    }
    CLI::App& subcommand = *app.get_subcommand(chosen->name);
    subcommand.footer("Every subcommand also takes --json and --seed N.\n\n" +
                      examples_text(chosen->examples));
    if (!chosen->game.empty()) add_own_game(subcommand, *chosen, commands);
    chosen->run(subcommand, parse);
  } catch (const CLI::Success& request) {
    app.exit(request, streams.out);
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}\n\n{}", error.what(), trim(app.help())));
  }
}

}  // namespace

void print_error(const Streams& streams, std::string_view error) {
  streams.err << fmt::format("{}: {}\n", kProgramName, printable(error));
}

void print_warning(const Streams& streams, std::string_view warning) {
  print_error(streams, fmt::format("warning: {}", warning));
}

int run_program(std::span<const char* const> argv, std::span<const Command> commands,
                const Streams& raw) {
  PrintableStream out(raw.out);
  PrintableStream err(raw.err);
  const Streams streams{raw.in, out, err, raw.err_is_terminal, &raw.err};
  const outside::ConsoleListener console(echo_to(err, raw.err_is_terminal));
  try {
    const std::vector<Command> named = commands_named(argv.subspan(1), commands);
    if (named.empty()) parse_and_run(argv, commands, nullptr, streams);
    // Of several, each prints its help, or the first refuses the GAME.
    for (const Command& command : named) parse_and_run(argv, commands, &command, streams);
    if (!streams.out.flush()) throw std::runtime_error("cannot write to standard output");
    return 0;
  } catch (const std::exception& error) {
    streams.err << kProgramName << ": " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) ? 2 : 1;
  }
}

}  // namespace ply::cli
