#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace ply {

/// How one game against a level ended for the human.
struct LadderResult {
  /// A game that is given up unfinished only ends the streak.
  enum class Kind : std::uint8_t { Win, AssistedWin, Draw, Loss, GivenUp };

  int level = 1;
  Kind kind = Kind::Loss;
  int moves = 0;  ///< The human's own.

  bool won() const { return kind == Kind::Win || kind == Kind::AssistedWin; }
};

struct LevelRecord {
  int wins = 0;
  int assisted_wins = 0;
  int draws = 0;
  int losses = 0;
  std::optional<int> fewest_moves;  ///< Of a win without help.

  bool beaten() const { return wins > 0 || assisted_wins > 0; }
  bool operator==(const LevelRecord&) const = default;
};

/// One game's ladder.
struct LadderRecord {
  std::map<int, LevelRecord> levels;
  int streak = 0;  ///< Wins without help, in a row.
  int best_streak = 0;

  void add(const LadderResult& result);
  LevelRecord at(int level) const;
  /// The level above the highest one beaten. It and all below it are unlocked.
  int next_level() const;

  bool operator==(const LadderRecord&) const = default;
};

/// By the game's id.
using LadderRecords = std::map<std::string, LadderRecord, std::less<>>;

/// Every game's record, wherever it is kept.
class Ladder {
 public:
  virtual ~Ladder() = default;

  virtual const LadderRecord& record(const std::string& game) const = 0;
  virtual void enter(const std::string& game, const LadderResult& result) = 0;
};

}  // namespace ply
