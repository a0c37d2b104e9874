#pragma once

#include <array>
#include <optional>

#include "analysis/analysis.hpp"
#include "analysis/analysis_config.hpp"

// Reasons for moves, in the words of Othello's players. Each can be checked on the board.
namespace ply::othello::coach {

using analysis::Theme;

inline constexpr Theme kCorner{"corner", "Corner",
                               "Can you take a corner, or force your way to one?"};
inline constexpr Theme kWedge{"wedge", "Wedge",
                              "Look for a gap between two of your opponent's discs on an edge."};
inline constexpr Theme kAccess{"access", "Access",
                               "Which disc lets your opponent reach a corner? Turn it."};
inline constexpr Theme kXSquare{"x_square", "X-square",
                                "Stay away from the squares next to an empty corner."};
inline constexpr Theme kPass{"pass", "Forced pass", "Can you leave your opponent with no move?"};
inline constexpr Theme kStability{"stability", "Stable discs",
                                  "Look for discs that could never be turned back."};
inline constexpr Theme kParity{"parity", "Parity",
                               "Count the empty squares in each region. Who plays there last?"};
inline constexpr Theme kMobility{"mobility", "Mobility",
                                 "Leave your opponent as few moves as you can."};
inline constexpr Theme kQuietMove{"quiet_move", "Quiet move",
                                  "Look for a move that turns no disc next to an empty square."};
inline constexpr Theme kFrontier{"frontier", "Frontier",
                                 "Turn as few discs next to empty squares as you can."};

inline constexpr std::array kThemes{kCorner,    kWedge,  kAccess,   kXSquare,   kPass,
                                    kStability, kParity, kMobility, kQuietMove, kFrontier};

/// The hooks of the AnalysisConfig.
std::optional<analysis::Motif> merit(const Position& position, const analysis::MoveValue& value);
std::optional<analysis::Motif> risk(const Position& position, const analysis::MoveValue& value);
std::optional<analysis::Drawback> drawback(const Position& position,
                                           const analysis::MoveValue& played,
                                           const analysis::MoveValue& best);

}  // namespace ply::othello::coach
