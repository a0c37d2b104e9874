#pragma once

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/text.hpp"
#include "play/game_module.hpp"

// Options that several commands take. Whatever reads a value throws InputError for a bad one.
namespace ply::cli {

template <class Number>
Number number_within(std::string_view name, std::string_view text, Number min, Number max) {
  const auto number = parse_number<Number>(trim(text));
  if (number && *number >= min && *number <= max) return *number;
  throw InputError(
      fmt::format("{} cannot be {}; it takes {} to {}", name, in_quotes(text), min, max));
}

/// Binds a number or an optional one. CLI11's own conversion would read 010 as octal.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, auto& target, Number min,
                        Number max, const std::string& help) {
  const auto read = [name, min, max, &target](const std::string& text) {
    target = number_within(name, text, min, max);
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

/// Binds text, which the help shows as `form`.
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& form,
                       auto& target, const std::string& help) {
  return command.add_option(name, target, help)->type_name(form);
}

/// Binds --variant. Its help lists those of `games`.
CLI::Option* add_variant_option(CLI::App& command, std::string& variant,
                                std::span<const GameModule* const> games);

/// --position and --moves, and the --variant that they are read in.
struct PositionOptions {
  std::string variant;
  std::optional<std::string> position;
  std::optional<std::string> moves;

  /// `examples` are positions, for the help.
  void bind(CLI::App& command, const std::string& examples);
  Position in(const GameModule& game) const;
  /// Refuses a game that is over.
  Position unfinished_in(const GameModule& game) const;
};

}  // namespace ply::cli
