#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/analysis_config.hpp"

// What explanations can say of chess. The hooks are described in analysis::AnalysisConfig.
namespace ply::chess::coach {

using analysis::Theme;

inline constexpr Theme kMate{"mate", "Mate", "Look at every check: there is a mate."};
inline constexpr Theme kFork{"fork", "Fork", "Can one piece attack two things at once?"};
inline constexpr Theme kPin{"pin", "Pin", "A piece that shields a greater one cannot move."};
inline constexpr Theme kSkewer{"skewer", "Skewer", "Two enemy pieces may be caught on one line."};
inline constexpr Theme kDiscoveredAttack{"discovered_attack", "Discovered attack",
                                         "Moving one piece can open the line of another."};
inline constexpr Theme kHangingPiece{"hanging_piece", "Hanging piece",
                                     "Which enemy piece has no defender?"};
inline constexpr Theme kTrappedPiece{"trapped_piece", "Trapped piece",
                                     "An enemy piece is short of squares."};
inline constexpr Theme kRemovedDefender{"removed_defender", "Removing the defender",
                                        "Take a defender, or draw it away."};
inline constexpr Theme kBackRank{"back_rank", "Back rank",
                                 "The enemy king is shut in by its own pieces."};
inline constexpr Theme kKingSafety{"king_safety", "King safety", "How safe is each king?"};
inline constexpr Theme kPassedPawn{"passed_pawn", "Passed pawn",
                                   "Which pawns have no enemy pawn in their way?"};
inline constexpr Theme kPawnStructure{"pawn_structure", "Pawn structure",
                                      "Keep your pawns able to defend each other."};
inline constexpr Theme kActivity{"activity", "Piece activity", "Give your pieces more to do."};
inline constexpr Theme kEnding{"ending", "Endgame", "Think twice before the last pieces go."};

inline constexpr std::array kThemes{kMate,
                                    kFork,
                                    kPin,
                                    kSkewer,
                                    kDiscoveredAttack,
                                    kHangingPiece,
                                    kTrappedPiece,
                                    kRemovedDefender,
                                    kBackRank,
                                    kKingSafety,
                                    kPassedPawn,
                                    kPawnStructure,
                                    kActivity,
                                    kEnding};

std::vector<analysis::Motif> tactics(const Position& position, std::span<const Move> line);
std::optional<analysis::Drawback> drawback(const Position& position,
                                           const analysis::MoveValue& played,
                                           const analysis::MoveValue& best);
bool recaptures(const Position& position, Move move);

}  // namespace ply::chess::coach
