#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "games/chess/engine/evaluation/tapered.hpp"
#include "games/chess/square.hpp"

// The evaluation is a sum of weights, each times the count of some pattern. This is the list of
// the patterns. Ranks count from the owner's side; "by piece" runs from knight to queen.
namespace ply::chess::engine {

/// A run of weights that price one kind of pattern.
struct Term {
  int first = 0;
  int size = 0;

  constexpr int operator[](int index) const {
    assert(index >= 0 && index < size);
    return first + index;
  }
  constexpr Term then(int count) const { return {first + size, count}; }
};

/// The two wings share their weights, which halves what there is to learn.
inline constexpr int kWingFiles = 4;
inline constexpr int kWingSquares = kWingFiles * kRanks;
constexpr int wing_file(int file) { return std::min(file, kFiles - 1 - file); }

namespace term {

inline constexpr Term kMaterial{0, 5};
inline constexpr Term kPlacement = kMaterial.then(6 * kWingSquares);
inline constexpr Term kTempo = kPlacement.then(1);
inline constexpr Term kBishopPair = kTempo.then(1);
inline constexpr Term kPieceWithPawns = kBishopPair.then(4);  // by piece, per own pawn above four

// By the number of safe squares reached.
inline constexpr Term kKnightMobility = kPieceWithPawns.then(9);
inline constexpr Term kBishopMobility = kKnightMobility.then(14);
inline constexpr Term kRookMobility = kBishopMobility.then(15);
inline constexpr Term kQueenMobility = kRookMobility.then(28);

inline constexpr Term kOutpost = kQueenMobility.then(2);  // knight, bishop
inline constexpr Term kMinorBehindPawn = kOutpost.then(1);
inline constexpr Term kMinorFarFromKing = kMinorBehindPawn.then(2);  // knight, bishop; per step
inline constexpr Term kBishopPawns = kMinorFarFromKing.then(2);      // on its colour: all, blocked
inline constexpr Term kLongDiagonal = kBishopPawns.then(1);
inline constexpr Term kRookFile = kLongDiagonal.then(2);  // half open, open
inline constexpr Term kSpace = kRookFile.then(1);

inline constexpr Term kIsolated = kSpace.then(2);  // opposed, on an open file
inline constexpr Term kBackward = kIsolated.then(2);
inline constexpr Term kDoubled = kBackward.then(1);
// By rank.
inline constexpr Term kPhalanx = kDoubled.then(kRanks);
inline constexpr Term kSupported = kPhalanx.then(kRanks);
inline constexpr Term kCandidate = kSupported.then(kRanks);
inline constexpr Term kPasser = kCandidate.then(kRanks);
inline constexpr Term kPasserBlocked = kPasser.then(kRanks);
inline constexpr Term kPasserSafeStep = kPasserBlocked.then(kRanks);
inline constexpr Term kPasserFreePath = kPasserSafeStep.then(kRanks);
// By the king's distance from the square ahead, per rank beyond the third.
inline constexpr Term kPasserOwnKing = kPasserFreePath.then(8);
inline constexpr Term kPasserEnemyKing = kPasserOwnKing.then(8);
inline constexpr Term kPasserRookBehind = kPasserEnemyKing.then(1);
inline constexpr Term kPasserUnstoppable = kPasserRookBehind.then(1);

// On the three files at the king, by wing file and the rank of the nearest pawn; 0 for none.
inline constexpr Term kShelter = kPasserUnstoppable.then(kWingFiles * kRanks);
inline constexpr Term kStorm = kShelter.then(kWingFiles * kRanks);
inline constexpr Term kBlockedStorm = kStorm.then(kRanks);
inline constexpr Term kKingFarFromPawns = kBlockedStorm.then(1);
inline constexpr Term kCastlingRight = kKingFarFromPawns.then(1);

// For the attacker.
inline constexpr Term kKingZoneHits = kCastlingRight.then(4);  // by piece
inline constexpr Term kSafeCheck = kKingZoneHits.then(4);      // by piece
inline constexpr Term kUnsafeCheck = kSafeCheck.then(1);
inline constexpr Term kWeakKingSquare = kUnsafeCheck.then(1);
inline constexpr Term kKingFlank = kWeakKingSquare.then(2);  // squares attacked, defended
inline constexpr Term kKingPressure = kKingFlank.then(20);   // with a queen: all of it, summed

// By victim, from pawn to queen.
inline constexpr Term kPawnThreat = kKingPressure.then(5);
inline constexpr Term kMinorThreat = kPawnThreat.then(5);
inline constexpr Term kRookThreat = kMinorThreat.then(5);
inline constexpr Term kKingThreat = kRookThreat.then(1);
inline constexpr Term kHanging = kKingThreat.then(2);  // pawn, piece
inline constexpr Term kPushThreat = kHanging.then(1);
inline constexpr Term kQueenHarried = kPushThreat.then(1);
inline constexpr Term kRestricted = kQueenHarried.then(1);

}  // namespace term

inline constexpr int kWeightCount = term::kRestricted.then(0).first;

/// In hundredths of a pawn. `plyground-cli tune chess` writes the file that defines them.
extern const std::array<Tapered, kWeightCount> kWeights;

constexpr int placement_index(Piece piece, Square square) {
  const int rank = relative_rank(piece.side, rank_of(square));
  return term::kPlacement[index_of(piece.type) * kWingSquares + rank * kWingFiles +
                          wing_file(file_of(square))];
}

}  // namespace ply::chess::engine
