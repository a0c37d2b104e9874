#include "apps/cli/run.hpp"

#include <exception>
#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/parser.hpp"
#include "core/error.hpp"

namespace ply::cli {
namespace {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kBadInput = 2;

}  // namespace

int run(std::span<const char* const> argv, const Streams& streams) {
  const auto report = [&](const std::exception& error) {
    streams.err << kProgramName << ": " << error.what() << '\n';
  };
  try {
    const std::vector<Command> commands = all_commands();
    if (const auto request = parse_command_line(argv, commands, streams.out)) {
      request->command->run(request->arguments, streams);
    }
    if (!streams.out.flush()) throw std::runtime_error("cannot write to standard output");
    return kDone;
  } catch (const InputError& error) {
    report(error);
    return kBadInput;
  } catch (const std::exception& error) {
    report(error);
    return kFailed;
  }
}

}  // namespace ply::cli
