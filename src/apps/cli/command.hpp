#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "apps/cli/arguments.hpp"
#include "apps/cli/streams.hpp"

namespace ply::cli {

/// How many values a parameter takes.
enum class Arity : std::uint8_t { Flag, Optional, Required, Many };

struct Parameter {
  std::string name;  // "--depth", or "GAME" for one that is known by its place
  Arity arity = Arity::Optional;
  std::string value_name;  // "N"
  std::string help;
};

/// A subcommand, as data. Every one also takes --json, --seed and --help.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  /// The arguments of each example. The first also stands in the program's own help.
  std::vector<std::string> examples;
  /// Throws InputError for status 2, and any other exception for status 1.
  void (*run)(const Arguments&, const Streams&) = nullptr;
};

}  // namespace ply::cli
