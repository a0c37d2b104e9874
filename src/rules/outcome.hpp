#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/side.hpp"

namespace ply {

enum class Reason : std::uint8_t {
  Line,
  FullBoard,
  Count,  ///< Of discs, stones or points, once play has stopped.
  Checkmate,
  Stalemate,
  Repetition,
  FiftyMoves,
  InsufficientMaterial,
  IllegalMove,
  OutOfTime,
  Resignation,
  EngineFailure,
  Adjudication,
  Agreement,
  Unrecorded,  ///< A record gives the result, but not how it came about.
};

/// How a game ended. A draw has no winner.
struct Outcome {
  std::optional<Side> winner;
  Reason reason = Reason::Line;
  int margin = 0;  ///< By how much the winner won, in a game decided by a count.

  bool operator==(const Outcome&) const = default;
};

/// The name in JSON, such as "full_board".
std::string_view id_of(Reason reason);

/// Words for people, such as "the board is full".
std::string_view describe(Reason reason);

}  // namespace ply
