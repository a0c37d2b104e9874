#include "arena/scorekeeper.hpp"

#include "core/rng.hpp"

namespace ply {
namespace {

/// Equal for games with the same players, start, seats, moves and result.
std::uint64_t fingerprint_of(const SeriesGame& game, int half_points_earned) {
  std::uint64_t key = std::hash<std::string>()(game.record.start().text());
  for (const Side side : kSides) key = derive_seed(key, game.players[side]);
  for (const Move move : game.record.main_line()) key = derive_seed(key, code_of(move));
  return derive_seed(key, half_points_earned);
}

}  // namespace

bool SeenKeys::insert(std::uint64_t key) {
  const auto tag = static_cast<std::uint32_t>(key >> 32) | 1U;
  std::size_t slot = key % kSlots;
  for (; slots_[slot] != 0; slot = (slot + 1) % kSlots) {
    if (slots_[slot] == tag) return false;
  }
  if (size_ < kCapacity) {
    slots_[slot] = tag;
    ++size_;
  }
  return true;
}

void Scorekeeper::count(const SeriesGame& game, Tally& tally) {
  const Outcome outcome = game.record.outcome().value();
  const Side side = game.player_side();
  tally.add(outcome, side);
  (game.culprit() == game.players[side] ? tally.faults : tally.rival_faults).add(outcome.reason);

  const int earned = half_points(outcome, side);
  const std::uint64_t fingerprint = fingerprint_of(game, earned);
  if (!seen_.insert(fingerprint)) tally.repeats.add(outcome, side);

  const auto [other, is_first] = half_played_pairs_.try_emplace(
      {game.pairing, game.number_in_series / 2}, HalfPair{earned, fingerprint});
  if (is_first) return;
  const int total = other->second.half_points + earned;
  ++tally.pairs[total];
  if (!seen_.insert(other->second.fingerprint + fingerprint)) ++tally.repeats.pairs[total];
  half_played_pairs_.erase(other);
}

}  // namespace ply
