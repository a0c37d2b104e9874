#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/shape.hpp"

namespace ply::analysis {

/// A kind of idea that an explanation can name.
struct Theme {
  std::string_view id;  ///< In JSON and in the library.
  std::string_view title;
  /// What to look for, without giving the move away.
  std::string_view hint;

  bool operator==(const Theme& other) const { return id == other.id; }
};

/// Those that any game may have. A game adds its own in its AnalysisConfig.
namespace theme {

inline constexpr Theme kWin{"win", "Forced win", "There is a way to force a win."};
inline constexpr Theme kDoubleThreat{"double_threat", "Double threat",
                                     "Look for a move that threatens to win in two ways."};
inline constexpr Theme kThreat{"threat", "Threat", "Look for a move that threatens to win."};
inline constexpr Theme kDefence{"defence", "Defence",
                                "What would your opponent like to do next? Stop it."};
inline constexpr Theme kMaterial{"material", "Material", "Look at every capture and every check."};
inline constexpr Theme kPromotion{"promotion", "Promotion", "Can a pawn reach the last rank?"};
inline constexpr Theme kRepetition{"repetition", "Repetition",
                                   "The same position three times is a draw."};
inline constexpr Theme kStalemate{"stalemate", "Stalemate",
                                  "A side with no legal move, and not in check, has drawn."};
inline constexpr Theme kDraw{"draw", "Draw", "The game can end in a draw here."};

inline constexpr std::array kCommon{kWin,       kDoubleThreat, kThreat,    kDefence, kMaterial,
                                    kPromotion, kRepetition,   kStalemate, kDraw};

}  // namespace theme

/// Of an explanation's themes, of which there is at least one. The first is what is won, and the
/// next is the way to it.
inline const Theme& main_theme(const std::vector<Theme>& themes) {
  return themes[themes.size() > 1 ? 1 : 0];
}

/// An idea that a line of moves shows, such as a fork. Anyone can check it on the board.
struct Motif {
  Theme theme;
  /// The move of the line after which it stands on the board.
  std::size_t ply = 0;
  std::string text;
  std::vector<Shape> shapes{};
  /// The shapes point at what that move takes, and so go before it.
  bool stands_before = false;
};

}  // namespace ply::analysis
