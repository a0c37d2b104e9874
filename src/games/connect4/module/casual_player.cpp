#include <algorithm>
#include <limits>

#include "core/rng.hpp"
#include "games/connect4/evaluation.hpp"
#include "games/connect4/module/module.hpp"

namespace ply::connect4 {
namespace {

/// Notices fours on the board, but misses some at random.
class FourSpotter {
 public:
  FourSpotter(double oversight, Rng& rng) : oversight_(oversight), rng_(&rng) {}

  /// Whether it notices that `cell` would give `discs` four. At a `difficulty` of 1, it misses a
  /// diagonal as often as the setting says.
  bool sees_four(Cells discs, Cells cell, double difficulty) const {
    // In the order of kDirections: a column catches the eye, and a diagonal does not.
    constexpr std::array kHidden{0.25, 0.5, 1.0, 1.0};
    for (std::size_t i = 0; i < kDirections.size(); ++i) {
      if (four_starts(discs | cell, kDirections[i]) &&
          rng_->unit() >= oversight_ * difficulty * kHidden[i]) {
        return true;
      }
    }
    return false;
  }

 private:
  double oversight_;
  Rng* rng_;
};

class CasualPlayer final : public Player {
 public:
  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    const auto& board = position.state<Board>();
    Rng rng(control.seed);
    const FourSpotter spotter(static_cast<double>(settings.integer("oversight")) / 100, rng);
    const auto whim = static_cast<double>(settings.integer("whim"));
    Decision decision;
    double best = -std::numeric_limits<double>::infinity();
    for (const Move move : board.moves()) {
      const double score =
          urgency(board, move, spotter) + line_score(board, move) + whim * rng.unit();
      if (score > best) decision.move = move;
      best = std::max(best, score);
    }
    return decision;
  }

 private:
  static double urgency(const Board& board, Move move, const FourSpotter& spotter) {
    const Cells cell = board.landing(move);
    const Cells other = board.discs(opponent(board.side_to_move()));
    if (spotter.sees_four(board.taken() ^ other, cell, 0.5)) return 2e6;
    if (spotter.sees_four(other, cell, 1)) return 1e6;
    return spotter.sees_four(other, (cell << 1) & kAllCells, 2) ? -1e6 : 0;
  }

  /// It likes to lengthen its own lines and to spoil the other's.
  static double line_score(const Board& board, Move move) {
    const Terms terms = terms_of(after(board, move));
    return -(kPlainWeights[0].start * terms[0] + kPlainWeights[1].start * terms[1]);
  }
};

}  // namespace

PlayerType casual_type() {
  return {"casual",
          "Casual",
          "Plays as a beginner does: it builds lines, wins and blocks when it notices the chance, "
          "and plans nothing.",
          {{"oversight", "Oversight",
            "The chance, in percent, that it misses a diagonal of yours. It misses fewer rows and "
            "columns and fewer of its own wins, and more of the wins that its move would open.",
            IntegerRange{.min = 0, .max = 100}, std::int64_t{20}},
           {"whim", "Whim",
            "The most points that it adds at random to a move that is not urgent. Three in a "
            "line are worth 50.",
            IntegerRange{.min = 0, .max = 1000}, std::int64_t{80}}},
          [] { return std::make_unique<CasualPlayer>(); }};
}

}  // namespace ply::connect4
