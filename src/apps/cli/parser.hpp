#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string_view>

#include "apps/cli/command.hpp"

namespace ply::cli {

inline constexpr std::string_view kProgramName = "plyground-cli";

struct Request {
  const Command* command = nullptr;
  Arguments arguments;
};

/// Answers --help and --version on `out`, and then returns nothing. Throws InputError.
std::optional<Request> parse_command_line(std::span<const char* const> argv,
                                          std::span<const Command> commands, std::ostream& out);

}  // namespace ply::cli
