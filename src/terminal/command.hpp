#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "terminal/streams.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace ply::cli {

/// The streams, and the options that every command takes.
struct Context : Streams {
  bool json = false;
  std::uint64_t seed = 0;  // a fresh one, unless --seed was given
  bool seed_given = false;
};

/// Throws InputError for status 2, and any other exception for status 1.
using Action = std::function<void(const Context&)>;

struct Command {
  std::string name;
  std::string summary;
  /// Adds the command's options. The action that it returns owns their values.
  std::function<Action(CLI::App&)> bind;
  /// The arguments of each example. The first also stands in the program's own help.
  std::vector<std::string> examples;
};

template <class Options>
Command make_command(std::string name, std::string summary, void (*bind)(CLI::App&, Options&),
                     void (*run)(const Options&, const Context&),
                     std::vector<std::string> examples = {}) {
  const auto bind_new_options = [=](CLI::App& command) -> Action {
    auto options = std::make_shared<Options>();
    bind(command, *options);
    return [options, run](const Context& context) { run(*options, context); };
  };
  return {std::move(name), std::move(summary), bind_new_options, std::move(examples)};
}

}  // namespace ply::cli
