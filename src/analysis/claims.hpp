#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/analysis.hpp"
#include "analysis/exchange.hpp"

namespace ply::analysis {

/// One thing that a move does, which anyone can check on the board.
struct Claim {
  enum class Kind : std::uint8_t {
    Wins,              ///< At once.
    Loses,             ///< At once: the move ends the game, and the opponent has won.
    Draws,             ///< At once, for `reason`.
    AllowsDraw,        ///< `moves` end in a draw for `reason`, or in a position that has occurred.
    HoldsDraw,         ///< The same, of a move that can hope for no more.
    OnlyMove,          ///< No other is legal.
    AllowsWin,         ///< The reply in `moves` wins at once.
    MissesWin,         ///< The move in `moves` would have won at once.
    Blocks,            ///< The opponent could have won at once, and now cannot.
    Threatens,         ///< Each of `moves` would win, if the mover could move again.
    TwoThreats,        ///< `moves` are two or more threats, and no reply stops them all.
    AllowsTwoThreats,  ///< The reply in `moves` makes two threats that cannot be met.
    WinsMaterial,      ///< Once `moves` have followed, the mover has gained by `exchange`.
    RegainsMaterial,   ///< As WinsMaterial, but the mover is not ahead even then.
    LosesMaterial,     ///< As WinsMaterial, but the mover has lost by it.
    LosesTo,           ///< The reply in `moves` begins a win that the search has proven.
  };

  Kind kind = Kind::Wins;
  std::vector<Move> moves;
  Exchange exchange{};
  Reason reason = Reason::Unrecorded;
};

/// Material is no reason for a score that it does not account for, such as that of a mating attack
/// or of a sound sacrifice.
bool accounts_for(const Exchange& exchange, const std::optional<Score>& score);
/// `exchange` is that of `line`.
Claim material_claim(const Exchange& exchange, std::span<const Move> line);

/// What is most worth saying of a move: at most two claims, and none when there is no concrete
/// reason. Each is suggested by the line of `value`, and then checked on the board.
std::vector<Claim> claims_about(const AnalysisConfig& config, const Position& position,
                                const MoveValue& value);

}  // namespace ply::analysis
