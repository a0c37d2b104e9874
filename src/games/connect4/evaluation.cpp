#include "games/connect4/evaluation.hpp"

#include <bit>

namespace ply::connect4 {
namespace {

struct WindowCounts {
  int twos = 0;
  int threes = 0;
};

/// Counts all the windows of a direction at once: each bit stands for the window that starts
/// there, and the four shifted boards are added bit by bit.
WindowCounts count_windows(Cells own, Cells other) {
  WindowCounts counts;
  for (const int step : kDirections) {
    const Cells open = four_starts(kAllCells & ~other, step);
    const Cells one_of_pair = own ^ (own >> step);
    const Cells both_of_pair = own & (own >> step);
    const Cells one_of_next = one_of_pair >> (2 * step);
    const Cells odd = one_of_pair ^ one_of_next;
    const Cells two_or_three =
        (both_of_pair ^ (both_of_pair >> (2 * step))) | (one_of_pair & one_of_next);
    counts.twos += std::popcount(open & two_or_three & ~odd);
    counts.threes += std::popcount(open & two_or_three & odd);
  }
  return counts;
}

/// Two that can be played now, or one that can with another on top: either way one block is
/// too few.
bool has_double_threat(Cells threats, Cells taken) {
  const Cells immediate = threats & playable_cells(taken);
  return (immediate & (immediate - 1)) != 0 || (immediate & (threats >> 1)) != 0;
}

}  // namespace

SettingTable Evaluation::settings() {
  const IntegerRange range{.min = 0, .max = 200};
  return {
      {"three", "Three and a gap",
       "Points for each window of four cells with three own discs and a gap. The opponent's "
       "count against.",
       range, std::int64_t{50}},
      {"two", "Two and two gaps",
       "Points for each window of four cells with two own discs and two gaps.", range,
       std::int64_t{10}},
      {"centre", "Centre column",
       "Points for each own disc in the centre column, through which most lines pass.", range,
       std::int64_t{15}},
      {"double_threat", "Double threat",
       "Points for two threats at once, of which the opponent can block only one.",
       IntegerRange{.min = 0, .max = 5000}, std::int64_t{500}},
  };
}

Evaluation::Evaluation(const Settings& settings)
    : three_(settings.small("three")),
      two_(settings.small("two")),
      centre_(settings.small("centre")),
      double_threat_(settings.small("double_threat")) {}

int Evaluation::operator()(const Board& board) const {
  return points(board, board.side_to_move()) - points(board, opponent(board.side_to_move()));
}

int Evaluation::points(const Board& board, Side side) const {
  const Cells own = board.discs(side);
  const WindowCounts windows = count_windows(own, board.taken() ^ own);
  const bool double_threat =
      windows.threes >= 2 && has_double_threat(board.threats(side), board.taken());
  return three_ * windows.threes + two_ * windows.twos +
         centre_ * std::popcount(own & column_cells(kColumns / 2)) +
         (double_threat ? double_threat_ : 0);
}

}  // namespace ply::connect4
