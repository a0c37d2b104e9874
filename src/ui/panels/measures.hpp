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

  bool is_known(const SearchReport& report) const;
  /// Whether it grows exponentially with depth, and so needs a logarithmic scale.
  bool grows_with_depth() const { return form == Form::Count || form == Form::Seconds; }
};

std::span<const Measure> all_measures();
const Measure& measure(Measure::Id id);

/// Good for a proven win, bad for a proven loss, otherwise plain.
Colour score_colour(const std::optional<Score>& score);

inline constexpr float kTileHeight = 54;

/// A seat's latest search, less what the session veils.
class SeatFigures {
 public:
  SeatFigures(GameSession& session, Side side);

  GameSession& session() const { return *session_; }
  const Seat& seat() const { return seat_; }
  bool veiled() const { return veiled_; }
  /// Null unless the seat is searching or has searched.
  const SearchReport* report() const;
  std::string text(const Measure& measure, const SearchStats& stats) const;
  /// From -1 to 1, with the sign that the score is written with.
  double advantage(const Score& score) const;

 private:
  GameSession* session_;
  Side side_;
  Seat seat_;
  bool veiled_;
};

/// A row of tiles named "stat/CAPTION", which show dashes without a report.
void measure_tiles(Column& column, std::initializer_list<Measure::Id> ids,
                   const SeatFigures& figures);

/// A measure at each finished depth.
void depth_plot(Rect rect, const Measure& measure, const SeatFigures& figures);

/// A heading that says whether the seat is thinking, with the progress of its search.
void search_status(Column& column, const SeatFigures& figures);

inline constexpr float kExpectedLineHeight = 42;

/// The moves that the seat expects, with its score.
void expected_line(Rect rect, const SeatFigures& figures);

/// "0.4 ms", "250 ms", "2.0 s", "5 min"
std::string duration_text(double seconds);

}  // namespace ply::ui
