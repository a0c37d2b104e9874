#include "ai/outside/program.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace ply::outside {

platform::Process Program::start() const {
  std::string cause =
      fmt::format("it is not on the PATH{}; for a program in this folder, put ./ before its name",
                  platform::kOnWindows ? "" : " or in /usr/games");
  if (std::error_code absent; !folder.empty() && !std::filesystem::is_directory(folder, absent)) {
    cause = "there is no folder " + in_quotes(folder);
  } else if (const auto path = platform::find_program(command)) {
    try {
      return platform::Process(*path, split_arguments(arguments), folder);
    } catch (const std::system_error& error) {
      cause = error.code().message();
    }
  }
  if (command.find(' ') != std::string::npos && arguments.empty()) {
    cause += "; any arguments belong in args";
  }
  throw InputError(fmt::format("cannot start {}: {}", in_quotes(command), cause));
}

std::optional<Program> Program::in_own_folder() const {
  if (!folder.empty() || !std::filesystem::path(command).has_parent_path()) return std::nullopt;
  return Program{command, arguments, platform::real_path(command).parent_path().string()};
}

std::vector<std::string> split_arguments(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;  // the one that is open
  for (const char character : text) {
    if (quote == 0 && kWhiteSpace.find(character) != std::string_view::npos) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (quote != 0 && character == quote) {
      quote = 0;
    } else if (quote == 0 && (character == '"' || character == '\'')) {
      quote = character;
    } else {
      words.back() += character;
    }
  }
  if (quote != 0) throw InputError("a quote is not closed in the arguments " + in_quotes(text));
  return words;
}

}  // namespace ply::outside
