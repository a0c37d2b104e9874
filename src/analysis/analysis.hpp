#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "ai/player_instance.hpp"

namespace ply::analysis {

/// The setting of a search that can value several moves at once.
inline constexpr std::string_view kLinesKey = "lines";

/// What a move is worth to the side that plays it.
struct MoveValue {
  std::optional<Score> score;  // none until a search has a result
  std::vector<Move> line;      // the move itself, then the play expected

  Move move() const { return line.front(); }
};

/// Every legal move of a position, best first.
struct Analysis {
  /// No move has a value yet.
  explicit Analysis(Position of);

  /// Null for an illegal move.
  const MoveValue* find(Move move) const;
  /// Whether a move's score equals that of the first.
  bool is_best(const MoveValue& value) const;

  Position position;
  std::vector<MoveValue> moves;
  int depth = 0;  // of a search that ranks all moves at once
  bool finished = false;
};

struct AnalysisControl {
  std::uint64_t seed = 0;
  std::stop_token stop;
  /// Called on the searching thread as values arrive. May be empty.
  std::function<void(const Analysis&)> on_progress;
};

/// Higher for the score that its side would rather have: a bigger or quicker win, a smaller or
/// slower loss.
int rank_of(const Score& score);

/// Throws InputError for a player that gives no scores.
void require_scores(const PlayerSpec& player);

/// Asks players what each move is worth, and keeps their tables from one position to the next.
class Analyst {
 public:
  /// Each player improves on the one before. Throws as require_scores does.
  explicit Analyst(std::vector<PlayerSpec> players);

  /// A player's limits hold for the whole position: its depth counts from there, and its time and
  /// nodes are shared among the moves.
  Analysis analyse(const Position& position, const AnalysisControl& control = {});

 private:
  std::vector<PlayerSpec> players_;
  std::vector<PlayerInstance> instances_;
};

}  // namespace ply::analysis
