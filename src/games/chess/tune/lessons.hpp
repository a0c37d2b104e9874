#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "ai/tune/trainer.hpp"
#include "games/chess/engine/network/network.hpp"
#include "games/chess/tune/self_play.hpp"

namespace ply::chess::engine {

/// As targets_of() takes it.
inline constexpr double kNetworkHindsight = 0.75;

/// A share of the classic evaluation, with a network for what that misses. It is too slow to play
/// with, but its terms make it sound in positions unlike those of any game.
struct Teacher {
  float classic_share = 1;
  std::shared_ptr<const Network> network;
};

/// Games, cut into passages of a few moves. Positions are made from them as they are needed, so a
/// game takes little more memory than in its file. A syllabus must not outlive its lessons.
class Lessons {
 public:
  void add(SelfPlayGame game, double scale);
  std::size_t positions() const { return positions_; }

  /// For a teacher's network: what the classic evaluation misses.
  tune::Syllabus for_teacher(float classic_share) const;
  /// For a network that plays alone. The teacher has a say in each target, and values some
  /// positions a few random moves away, such as a search meets and a game does not.
  tune::Syllabus taught_by(Teacher teacher) const;
  /// The same positions with only the games' own targets.
  tune::Syllabus untaught() const;

 private:
  class Maker;

  struct Game {
    SelfPlayGame moves;
    std::vector<float> targets;
  };
  struct Passage {
    std::uint32_t game;
    std::uint32_t first_turn;
  };

  std::vector<Game> games_;
  std::vector<Passage> passages_;
  std::size_t positions_ = 0;
};

}  // namespace ply::chess::engine
