#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ply::cli {

/// What the user gave a subcommand, under the names of its parameters.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  /// Throws InputError for a bad --seed.
  explicit Arguments(Values values);

  bool has(std::string_view name) const { return !list(name).empty(); }
  std::span<const std::string> list(std::string_view name) const;
  /// Empty when it was not given.
  std::string text(std::string_view name) const { return has(name) ? list(name).front() : ""; }
  /// `min` when it was not given. Throws InputError, naming the range.
  int integer(std::string_view name, int min, int max) const;

  bool json() const { return has("--json"); }
  /// That of --seed, or else a fresh one.
  std::uint64_t seed() const { return seed_; }

 private:
  Values values_;
  std::uint64_t seed_ = 0;
};

}  // namespace ply::cli
