#pragma once

#include <optional>

#include "rules/game_cursor.hpp"
#include "training/environment.hpp"

namespace ply::learn {

/// A game that the audited player loses.
struct LosingLine {
  Side seat = Side::First;  // that player's
  GameCursor cursor;
};

struct Audit {
  /// The different games that it can lose from each seat, by an illegal move too.
  PerSide<std::int64_t> losing_lines;
  /// The shortest lost on the board, or else the shortest lost by an illegal move.
  std::optional<LosingLine> example;

  std::int64_t total() const { return losing_lines[Side::First] + losing_lines[Side::Second]; }
};

/// Tries every legal move against every move that the learner rates best.
Audit audit(const Environment& environment, const Learner& learner);

/// Other players do not show their ratings, so each position is put to them again and again, until
/// no new move has come for a while. Throws what the player throws.
Audit audit_by_asking(const Environment& environment, const PlayerSpec& player, std::uint64_t seed);

}  // namespace ply::learn
