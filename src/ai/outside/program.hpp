#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/process.hpp"

namespace ply::outside {

/// What to run, and how.
struct Program {
  /// A path, or a name on the PATH.
  std::string command;
  /// As split_arguments() takes them.
  std::string arguments;
  /// Where it works. If this is empty, where we do.
  std::string folder;

  /// Throws InputError.
  platform::Process start() const;
  /// The same, working in the folder that holds it, for a program that looks for its files there.
  /// None if it has been given a folder, or no path.
  std::optional<Program> in_own_folder() const;

  bool operator==(const Program&) const = default;
};

/// The words of `text`, where single or double quotes keep spaces in. Nothing else is special,
/// not even a backslash. Throws InputError for a quote that is not closed.
std::vector<std::string> split_arguments(std::string_view text);

}  // namespace ply::outside
