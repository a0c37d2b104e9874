#pragma once

#include <string>
#include <string_view>
#include <vector>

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

/// What analysis needs to know of a game.
struct AnalysisConfig {
  /// Specs that value every move, in turn: a quick one may come before the thorough one.
  std::vector<std::string> analysts;
  /// The spec that values each position of a review.
  std::string reviewer;
  /// Those that "Why this score?" offers. The first is the default.
  std::vector<NamedEvaluation> evaluations{{"The searches' evaluation", "pvs"}};
  /// What 100 points of an evaluation make, such as "pawns". Empty if they are shown as points.
  std::string_view hundred_points;

  std::string_view move_noun;  // "column": put before a name that is a number

  /// Empty in a game without captures.
  std::vector<PieceKind> pieces;
  int (*count)(const Position&, Side, std::size_t kind) = nullptr;

  SetupKit setup;
};

}  // namespace ply::analysis
