#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/motif.hpp"
#include "rules/position.hpp"

namespace ply::analysis {

/// A kind of piece that can be won or lost.
struct PieceKind {
  std::string_view name;
  int value = 0;
};

/// A board as the user arranges it, which no game need ever reach.
struct Arrangement {
  static constexpr char kEmpty = '.';

  std::string cells;  // row by row from the top left
  std::vector<bool> switches;

  bool operator==(const Arrangement&) const = default;
};

/// What it takes to set a game's board up by hand.
struct SetupKit {
  int columns = 0;
  int rows = 0;
  std::string_view letters;  // one for each piece; the first side's make up the first half
  std::vector<std::string_view> switches;
  bool pieces_fall = false;
  std::string_view example;  // of the text that may be pasted

  Arrangement (*arrange)(const Position&) = nullptr;
  /// Throws an InputError that says why no game can stand so.
  Position (*build)(const Arrangement&) = nullptr;
  /// Whether a text is meant as a position, and not as moves.
  bool (*is_position)(std::string_view) = nullptr;
};

struct NamedEvaluation {
  std::string label;
  std::string spec;
};

struct Opening {
  std::string_view eco;
  std::string_view name;
};

/// What a move makes worse, where no tactic follows.
struct Drawback {
  Motif motif;
  /// It shows in the line of the best move, as a chance that was missed.
  bool of_best = false;
};

struct MoveValue;

/// What analysis needs to know of a game.
struct AnalysisConfig {
  /// Specs that value every move, in turn: a quick one may come before the thorough one.
  std::vector<std::string> analysts;
  /// The spec that values each position of a review.
  std::string reviewer;
  /// The spec of a look so short that any move which it finds is obvious.
  std::string glance = "alphabeta:depth=2";
  /// The specs whose games give a newcomer's first puzzles.
  PerSide<std::string> sparring{{"level:n=2", "level:n=3"}};
  /// Where lengths are not exact: the plies of the longest win that a person should not miss.
  std::optional<int> short_finish{};
  /// Those that "Why this score?" offers. The first is the default.
  std::vector<NamedEvaluation> evaluations{{"The searches' evaluation", "pvs"}};
  /// What 100 points of an evaluation make, such as "pawns". Empty if they are shown as points.
  std::string_view hundred_points;

  std::string_view move_noun;  // "column": put before a name that is a number

  /// Empty in a game without captures.
  std::vector<PieceKind> pieces;
  int (*count)(const Position&, Side, std::size_t kind) = nullptr;

  /// Whether a move takes the piece that has just captured. Set along with `pieces`.
  bool (*recaptures)(const Position&, Move) = nullptr;

  Theme win_theme = theme::kWin;
  /// Its own, besides the common ones.
  std::span<const Theme> themes{};
  // Any of these may be null.
  /// The ideas by which the side to move wins material or the game along a line, which ends there.
  std::vector<Motif> (*tactics)(const Position&, std::span<const Move> line) = nullptr;
  std::optional<Drawback> (*drawback)(const Position&, const MoveValue& played,
                                      const MoveValue& best) = nullptr;
  /// For a game of position more than of tactics: what speaks for a move, and what against it.
  /// Their texts are predicates, such as "takes a corner".
  std::optional<Motif> (*merit)(const Position&, const MoveValue&) = nullptr;
  std::optional<Motif> (*risk)(const Position&, const MoveValue&) = nullptr;
  /// The name of this very position.
  std::optional<Opening> (*opening)(const Position&) = nullptr;
  /// For a game whose moves go from one cell to another.
  Shape (*arrow)(Move) = nullptr;

  SetupKit setup;
};

}  // namespace ply::analysis
