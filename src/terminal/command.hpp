#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace ply::cli {

inline constexpr std::string_view kProgramName = "plyground-cli";

struct Streams {
  std::istream& in;
  std::ostream& out;  // results
  std::ostream& err;  // messages and progress
  bool err_is_terminal = false;
  /// A command's `out` and `err` spell out control characters. This is `err` as it really is.
  std::ostream* raw_err = &err;
};

/// The streams, and the options that every command takes.
struct Context : Streams {
  bool json = false;
  std::uint64_t seed = 0;  // a fresh one, unless --seed was given
  bool seed_given = false;
};

/// One line on standard error, after the program's name.
void print_error(const Streams& streams, std::string_view error);
void print_warning(const Streams& streams, std::string_view warning);

/// Reads the command line into the options added so far. It throws on --help and on bad input.
using Parse = std::function<Context()>;

struct Command {
  std::string name;
  std::string summary;
  /// Adds its options to `command`, calls `parse`, and does the work.
  /// Throws InputError for status 2, and any other exception for status 1.
  void (*run)(CLI::App& command, const Parse& parse) = nullptr;
  /// The arguments of each example. The first also stands in the program's own help.
  std::vector<std::string> examples;
  /// Set for one game's own command, which is then given GAME as its first argument.
  std::string game;
};

/// Runs the command that `argv` names after the program's own name, or answers --help or
/// --version. Returns the exit status: 0 done, 1 failed, 2 bad input.
int run_program(std::span<const char* const> argv, std::span<const Command> commands,
                const Streams& raw);

}  // namespace ply::cli
