#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ply::chess::outside {

/// The options that an engine has declared.
class Options {
 public:
  /// Takes an `option name ... type ...` line, and ignores any other.
  void declare(std::string_view line);

  /// The `setoption` line for a user's choice. Throws InputError, naming what the engine takes.
  std::string command(std::string_view name, std::string_view value) const;
  /// The `setoption` line for the allowed value nearest to `value`. None without such an option.
  std::optional<std::string> nearest_command(std::string_view name, std::int64_t value) const;

 private:
  struct Option {
    std::string name;
    std::string type;
    std::int64_t min = INT64_MIN;
    std::int64_t max = INT64_MAX;
  };

  const Option* find(std::string_view name) const;

  std::vector<Option> declared_;
};

}  // namespace ply::chess::outside
