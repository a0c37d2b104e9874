#include "analysis/exchange.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace ply::analysis {
namespace {

/// How many pieces of each kind each side has.
class PieceCounts {
 public:
  PieceCounts(const AnalysisConfig& config, const Position& position) : config_(&config) {
    for (const Side side : kSides) {
      for (std::size_t kind = 0; kind < config.pieces.size(); ++kind) {
        counts_[side].push_back(config.count(position, side, kind));
      }
    }
  }

  bool operator==(const PieceCounts&) const = default;

  int lead(Side side) const {
    int sum = 0;
    for (std::size_t kind = 0; kind < kinds(); ++kind) {
      sum += surplus(side, kind) * config_->pieces[kind].value;
    }
    return sum;
  }

  /// The pieces by which a side's surplus has grown.
  std::vector<std::size_t> gains_since(const PieceCounts& earlier, Side side) const {
    std::vector<std::size_t> gains;
    for (std::size_t kind = kinds(); kind-- > 0;) {
      gains.insert(gains.end(), std::max(0, surplus(side, kind) - earlier.surplus(side, kind)),
                   kind);
    }
    return gains;
  }

  std::optional<std::size_t> new_piece_since(const PieceCounts& earlier, Side side) const {
    for (std::size_t kind = kinds(); kind-- > 0;) {
      const bool gained = surplus(side, kind) > earlier.surplus(side, kind);
      if (gained && counts_[side][kind] > earlier.counts_[side][kind]) return kind;
    }
    return std::nullopt;
  }

 private:
  std::size_t kinds() const { return config_->pieces.size(); }
  int surplus(Side side, std::size_t kind) const {
    return counts_[side][kind] - counts_[opponent(side)][kind];
  }

  const AnalysisConfig* config_;
  PerSide<std::vector<int>> counts_;
};

/// The state of the exchange at each point where the side that is down has the move, and takes
/// nothing back.
std::vector<Exchange> pauses_in(const AnalysisConfig& config, const Position& position,
                                std::span<const Move> line) {
  constexpr std::size_t kLookAhead = 14;
  const Side mover = position.side_to_move();
  const PieceCounts start(config, position);
  std::vector<Exchange> pauses;
  Position now = position;
  PieceCounts counts = start;
  std::size_t last_change = 0;
  for (std::size_t plies = 1; plies <= std::min(line.size(), kLookAhead); ++plies) {
    now = now.after(line[plies - 1]);
    if (std::exchange(counts, PieceCounts(config, now)) != counts) last_change = plies;
    const int gain = counts.lead(mover) - start.lead(mover);
    if (gain != 0 && (gain > 0) == (now.side_to_move() == mover)) continue;
    const auto takes = [&](Move move) { return PieceCounts(config, now.after(move)) != counts; };
    if (plies < line.size() ? takes(line[plies]) : std::ranges::any_of(now.legal_moves(), takes)) {
      continue;
    }
    pauses.push_back({last_change, counts.gains_since(start, mover),
                      counts.gains_since(start, opponent(mover)), gain, counts.lead(mover),
                      counts.new_piece_since(start, gain > 0 ? mover : opponent(mover))});
  }
  return pauses;
}

}  // namespace

std::optional<Exchange> exchange_in(const AnalysisConfig& config, const Position& position,
                                    std::span<const Move> line) {
  // The end of a search's line is the least sure part, so only a large gain counts there.
  constexpr std::size_t kLongestSmallExchange = 7;
  constexpr int kLargeGain = 200;
  if (config.pieces.empty()) return std::nullopt;
  const std::vector<Exchange> pauses = pauses_in(config, position, line);
  std::optional<Exchange> found;
  for (auto pause = pauses.begin(); pause != pauses.end(); ++pause) {
    const int least = pause->plies > kLongestSmallExchange ? kLargeGain : 1;
    if (std::abs(pause->gain) < least) continue;
    const bool lasts = std::all_of(pause, pauses.end(), [&](const Exchange& later) {
      return later.gain * pause->gain > 0 && 2 * std::abs(later.gain) >= std::abs(pause->gain);
    });
    // A pawn on the way to a rook is not the point.
    if (lasts && (!found || std::abs(pause->gain) > 2 * std::abs(found->gain))) found = *pause;
  }
  return found;
}

}  // namespace ply::analysis
