#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/chess/people/first_look.hpp"

// What a person might notice about a move. A change here needs the habits fitted again.
namespace ply::chess::people {

struct MoveFeature {
  std::uint16_t index = 0;
  std::int16_t amount = 0;  // kWholeAmount for one that is simply there
};

inline constexpr int kWholeAmount = 64;

// The features come in three runs: those about the opponent's last move, which may be unknown;
// those that are plain to see; and those that take a look at the replies.
inline constexpr std::size_t kFirstPlainFeature = 24;
inline constexpr std::size_t kFirstCarefulFeature = 640;
inline constexpr std::size_t kFeatureCount = 880;

/// Those that are not 0, by rising index.
using MoveFeatures = std::vector<MoveFeature>;

/// For each of the impressions, which are those of all legal moves, to a player of that rating.
std::vector<MoveFeatures> features_of(const Position& position,
                                      std::span<const Impression> impressions, int rating);

/// The score to expect from a value, in thousandths.
int expected_thousandths(engine::Value value);

}  // namespace ply::chess::people
