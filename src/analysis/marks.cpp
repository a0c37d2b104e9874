#include "analysis/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/analysis.hpp"
#include "analysis/analysis_config.hpp"

namespace ply::analysis {
namespace {

/// Whether a move passes up a finish, or allows one, that a person could be expected to see.
bool misses_short_finish(int short_plies, const Score& best, const Score& played) {
  const auto within = [](const Score& score, Score::Kind kind, int plies) {
    return score.kind == kind && score.value && *score.value <= plies;
  };
  using enum Score::Kind;
  if (within(best, Win, short_plies)) return !within(played, Win, *best.value + 2);
  return within(played, Loss, short_plies + 1) && best.kind != Loss;
}

}  // namespace

std::string_view id_of(Mark mark) {
  constexpr std::array kIds{"best", "good", "inaccuracy", "mistake", "blunder"};
  return kIds[static_cast<std::size_t>(mark)];
}

std::string_view symbol_of(Mark mark) {
  constexpr std::array kSymbols{"", "", "?!", "?", "??"};
  return kSymbols[static_cast<std::size_t>(mark)];
}

double winning_chances(const GameModule& game, const Score& score) {
  if (score.proven()) return score.advantage(game.score_scale);
  return std::tanh(std::atanh(0.5) * score.value.value_or(0) / game.score_scale);
}

double chances_lost(const GameModule& game, const Score& best, const Score& played) {
  return std::max(0.0, winning_chances(game, best) - winning_chances(game, played));
}

Mark mark_for(const GameModule& game, const Score& best, const Score& played) {
  if (rank_of(played) >= rank_of(best)) return Mark::Best;
  const std::optional<int> short_plies = game.analysis_config->short_finish;
  if (!short_plies && best.proven() && played.proven()) {
    if (best.kind == played.kind) return Mark::Inaccuracy;  // same result, worse length or margin
    return played.kind == Score::Kind::Loss ? Mark::Blunder : Mark::Mistake;
  }
  const double lost = chances_lost(game, best, played);
  if (lost >= kBlunderLoss) return Mark::Blunder;
  if (lost >= kMistakeLoss) return Mark::Mistake;
  const bool careless = short_plies && misses_short_finish(*short_plies, best, played);
  return lost >= kInaccuracyLoss || careless ? Mark::Inaccuracy : Mark::Good;
}

double accuracy_of(std::span<const double> losses) {
  constexpr double kDecay = 2.2;
  constexpr double kLowest = 0.1;  // or one blunder would take the harmonic mean to nothing
  double sum = 0;
  double inverse_sum = 0;
  for (const double lost : losses) {
    const double accuracy = std::exp(-kDecay * lost);
    sum += accuracy;
    inverse_sum += 1 / std::max(accuracy, kLowest);
  }
  const auto count = static_cast<double>(losses.size());
  return 50 * (sum / count + count / inverse_sum);
}

}  // namespace ply::analysis
