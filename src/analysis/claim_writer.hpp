#pragma once

#include <span>
#include <string>

#include "analysis/claims.hpp"

namespace ply::analysis {

/// Puts the claims about one move into words.
class ClaimWriter {
 public:
  /// `game` must outlive it.
  ClaimWriter(const GameModule& game, const Position& position, Move move)
      : game_(&game), move_(move), before_(position), after_(position.after(move)) {}

  /// What follows the move's name: "is the only legal move".
  std::string predicate(const Claim& claim) const;
  /// Of the move's proven score: "X wins in 7 plies", "White mates in 4".
  std::string result(const Score& score) const;

  const std::string& mover() const { return game_->side_names[before_.side_to_move()]; }
  const std::string& other() const { return game_->side_names[after_.side_to_move()]; }

 private:
  std::string by_margin() const;
  std::string reply(const Claim& claim) const;
  std::string threats(const Claim& claim) const;
  std::string pieces(std::span<const std::size_t> kinds) const;
  std::string material(const Claim& claim) const;
  std::string after_replies(const Claim& claim) const;

  const GameModule* game_;
  Move move_;
  Position before_;
  Position after_;
};

}  // namespace ply::analysis
