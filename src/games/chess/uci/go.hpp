#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/chess/engine/engine.hpp"
#include "games/chess/uci/options.hpp"

namespace ply::uci {

using Words = std::span<const std::string_view>;

/// A "go" command, with all that its search needs.
struct Go {
  Position position;
  Settings settings;
  chess::engine::Request request;
  std::optional<TimeLeft> clock;
  bool infinite = false;
  bool ponder = false;
  /// The GUI means another position than `position`, so no move can be named.
  bool position_unknown = false;
  bool shows_chances = false;
};

/// Reads the words after "go". A search must follow whatever they are, so a bad one is passed to
/// `complain` and left out. With no limit at all, the search takes the engine's usual time.
Go parse_go(Words words, const Position& position, const Options& options,
            const std::function<void(const std::string&)>& complain);

}  // namespace ply::uci
