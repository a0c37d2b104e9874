#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.hpp"

namespace ply::uci {

/// The values of the UCI options.
class Options {
 public:
  Options();

  /// The "option name ..." lines.
  std::vector<std::string> declarations() const;
  /// The name may be in any case. Throws InputError, and then changes nothing.
  void set(std::string_view name, std::string_view value);

  /// Settings of the player `engine`: those of the skill level or rating, with the other options.
  Settings engine_settings() const;
  bool full_strength() const;
  bool shows_chances() const { return values_.on("UCI_ShowWDL"); }
  bool chess960() const { return values_.on("UCI_Chess960"); }
  std::int64_t move_overhead_ms() const { return values_.integer("Move Overhead"); }

 private:
  Settings values_;
};

}  // namespace ply::uci
