#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "ai/report.hpp"
#include "play/game_session.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// A statistic of a search or of one of its depths: the one place where each is named and
/// explained.
struct Measure {
  enum class Id : std::uint8_t {
    Depth,
    Score,
    Nodes,
    Speed,
    Time,
    Branching,
    Cutoffs,
    FirstMoveShare,
    NullMoveCuts,
    TableHits,
    TableFill,
  };
  enum class Form : std::uint8_t { Whole, Score, Count, Rate, Seconds, Ratio, Share };

  Id id;
  std::string_view caption;
  Form form;
  double (*of)(const SearchStats&);  ///< Null for the score, which is more than a number.
  std::string_view help;

  std::string text(const SearchStats& stats) const;
  bool is_known(const SearchReport& report) const;
  /// Whether it grows exponentially with depth, and so needs a logarithmic scale.
  bool grows_with_depth() const { return form == Form::Count || form == Form::Seconds; }
};

std::span<const Measure> all_measures();
const Measure& measure(Measure::Id id);

/// Good for a proven win, bad for a proven loss, otherwise plain.
Colour score_colour(const std::optional<Score>& score);

inline constexpr float kTileHeight = 54;

/// A row of tiles named "stat/CAPTION", which show dashes without a report.
void measure_tiles(Column& column, std::initializer_list<Measure::Id> ids,
                   const SearchReport* report);

/// A measure at each finished depth. `score_scale` is the game's.
void depth_plot(Rect rect, const Measure& measure, const SearchReport* report, int score_scale);

/// Null unless the seat is searching or has searched.
const SearchReport* report_of(const Seat& seat);

/// A heading that says whether the seat is thinking, with the progress of its search.
void search_status(Column& column, const Seat& seat);

inline constexpr float kExpectedLineHeight = 42;

/// The moves that the seat expects, with its score.
void expected_line(Rect rect, const Seat& seat);

/// "0.4 ms", "250 ms", "2.0 s", "5 min"
std::string duration_text(double seconds);

}  // namespace ply::ui
