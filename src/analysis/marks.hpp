#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "play/game_module.hpp"

namespace ply::analysis {

/// From best to worst.
enum class Mark : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// The least loss of winning chances that earns each mark.
inline constexpr double kInaccuracyLoss = 0.1;
inline constexpr double kMistakeLoss = 0.2;
/// A little under Lichess's 0.3, since a shorter search sees less of a loss.
inline constexpr double kBlunderLoss = 0.28;

/// "blunder"
std::string_view id_of(Mark mark);
/// "??", as annotators write it. Empty for a sound move.
std::string_view symbol_of(Mark mark);

/// From -1 (lost) to 1 (won), on a logistic curve that passes a half at the game's score_scale.
double winning_chances(const GameModule& game, const Score& score);
/// How much of them a move gives away. Never below 0.
double chances_lost(const GameModule& game, const Score& best, const Score& played);

/// Proven scores are marked by the result that they give away, and estimates by the chances lost.
Mark mark_for(const GameModule& game, const Score& best, const Score& played);

/// From 0 to 100, for the chances that each of a side's moves lost. There is at least one.
double accuracy_of(std::span<const double> losses);

}  // namespace ply::analysis
