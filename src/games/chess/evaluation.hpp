#pragma once

#include <vector>

#include "ai/breakdown.hpp"
#include "core/settings.hpp"
#include "games/chess/board.hpp"
#include "games/chess/placement.hpp"

namespace ply::chess {

/// A textbook evaluation for the generic searches, in which every weight is a setting.
class Evaluation {
 public:
  /// No estimate is further from zero, whatever the material and the settings.
  static constexpr int kLimit = kPieceValues[PieceType::King];

  static SettingTable settings();

  explicit Evaluation(const Settings& settings);

  /// For the side to move, in hundredths of a pawn by default.
  int operator()(const Board& board) const;
  std::vector<EvaluationTerm> terms(const Board& board) const;

 private:
  // Each tells `notes` where its points come from. In a search, those are empty and cost nothing.
  int score_of(const Board& board, Side side, auto& notes) const;
  int material(const Board& board, Side side, auto& notes) const;
  int piece_placement(const Board& board, Side side, auto& notes) const;
  int king_position(const Board& board, Side side, auto& notes) const;
  int pawn_structure(const Board& board, Side side, auto& notes) const;
  int rook_placement(const Board& board, Side side, auto& notes) const;
  int mop_up(const Board& board, Side side) const;

  PerType<PlacementTable> placements_;  // the king's is that of the middle game
  PlacementTable king_end_game_{};
  PerType<int> values_;
  int placement_percent_;
  int king_placement_percent_;
  int king_shelter_;
  int doubled_pawn_;
  int isolated_pawn_;
  int passed_pawn_;
  int rook_open_file_;
  int rook_seventh_rank_;
  int bishop_pair_;
  int mop_up_;
};

}  // namespace ply::chess
