#include "games/connect4/evaluation.hpp"

#include <algorithm>
#include <bit>

#include "platform/cpu.hpp"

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

/// A threat that can be played now is simply blocked, and one just above the opponent's is never
/// reached.
Cells lasting_threats(const Board& board, Side side, const PerSide<Cells>& threats) {
  return threats[side] & ~playable_cells(board.taken()) & ~(threats[opponent(side)] << 1);
}

Terms terms_for(const Board& board, Side side, const PerSide<Cells>& threats) {
  const Cells own = board.discs(side);
  const WindowCounts windows = count_windows(own, board.taken() ^ own);
  const Cells lasting = lasting_threats(board, side, threats);
  const int odd = std::popcount(lasting & kOddRows);
  const int even = std::popcount(lasting & kEvenRows);
  const int red = side == Side::First ? 1 : 0;
  return {windows.threes,
          windows.twos,
          std::popcount(own & column_cells(kColumns / 2)),
          has_double_threat(threats[side], board.taken()) ? 1 : 0,
          red * odd,
          red * even,
          (1 - red) * odd,
          (1 - red) * even,
          red};
}

/// The cells of each pattern that terms_for() counts, in the order of Terms.
using PatternCells = std::array<std::vector<Cells>, kTermKeys.size()>;

PatternCells patterns_of(const Board& board, Side side) {
  PatternCells found;
  auto& [threes, twos, centre, doubles, red_odd, red_even, yellow_odd, yellow_even, red] = found;
  const auto add_each = [](std::vector<Cells>& list, Cells cells) {
    for (; cells; cells &= cells - 1) list.push_back(Cells{1} << std::countr_zero(cells));
  };
  const Cells own = board.discs(side);
  for (const int step : kDirections) {
    std::vector<Cells> starts;
    add_each(starts, four_starts(kAllCells & ~board.discs(opponent(side)), step));
    for (const Cells start : starts) {
      const Cells pair = start | (start << step);
      const Cells discs = own & (pair | (pair << (2 * step)));
      if (std::popcount(discs) == 3) threes.push_back(discs);
      if (std::popcount(discs) == 2) twos.push_back(discs);
    }
  }
  add_each(centre, own & column_cells(kColumns / 2));

  const PerSide<Cells> threats{board.threats(Side::First), board.threats(Side::Second)};
  if (has_double_threat(threats[side], board.taken())) {
    const Cells immediate = threats[side] & playable_cells(board.taken());
    doubles.push_back(immediate | (threats[side] & (immediate << 1)));
  }
  const Cells lasting = lasting_threats(board, side, threats);
  add_each(side == Side::First ? red_odd : yellow_odd, lasting & kOddRows);
  add_each(side == Side::First ? red_even : yellow_even, lasting & kEvenRows);
  return found;
}

void spread_over(EvaluationTerm& term, Cells cells, double points) {
  for (Cells rest = cells; rest; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    term.cells[(kRows - 1 - bit % kStride) * kColumns + bit / kStride] +=
        points / std::popcount(cells);
  }
}

struct TermText {
  const char* label;
  const char* help;
};

constexpr std::array<TermText, kTermKeys.size()> kTermTexts{{
    {"Three and a gap",
     "Points for each window of four cells with three own discs and a gap. The opponent's count "
     "against."},
    {"Two and two gaps", "Points for each window of four cells with two own discs and two gaps."},
    {"Centre column",
     "Points for each own disc in the centre column, through which most lines pass."},
    {"Double threat", "Points for two threats at once, of which the opponent can block only one."},
    {"Red, odd threat",
     "Points for each empty cell in row 3 or 5 that would give Red four. As the board fills, Red "
     "tends to get the odd rows."},
    {"Red, even threat", "Points for each empty cell in row 2, 4 or 6 that would give Red four."},
    {"Yellow, odd threat", "Points for each empty cell in row 3 or 5 that would give Yellow four."},
    {"Yellow, even threat",
     "Points for each empty cell in row 2, 4 or 6 that would give Yellow four. As the board "
     "fills, Yellow tends to get the even rows."},
    {"Being Red", "Points for having moved first."},
}};

Setting weight_setting(std::string key, std::string label, std::string help, int most, int tuned,
                       int plain) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .kind = IntegerRange{.min = -most, .max = most},
          .initial = std::int64_t{tuned},
          .presets = {{"weights", "plain", std::int64_t{plain}}}};
}

}  // namespace

Terms terms_of(const Board& board) {
  const Side side = board.side_to_move();
  const PerSide<Cells> threats{board.threats(Side::First), board.threats(Side::Second)};
  Terms terms = terms_for(board, side, threats);
  std::ranges::transform(terms, terms_for(board, opponent(side), threats), terms.begin(),
                         std::minus{});
  return terms;
}

SettingTable Evaluation::settings() {
  SettingTable table{{"weights", "Weights",
                      "The values that the weights below start from. The tuned ones were fitted to "
                      "solved positions; the plain ones ignore rows and the phase of the game.",
                      Choice{{"tuned", "plain"}}, std::string("tuned")}};
  for (std::size_t i = 0; i < kTermKeys.size(); ++i) {
    const auto [label, help] = kTermTexts[i];
    const int most = kTermKeys[i] == "double_threat" ? 5000 : 500;
    table.push_back(weight_setting(std::string(kTermKeys[i]), label, help, most,
                                   kTunedWeights[i].start, kPlainWeights[i].start));
    table.push_back(weight_setting(
        late_key(kTermKeys[i]), "… added late",
        std::string(label) + ": points that are added little by little as the board fills.", most,
        kTunedWeights[i].late, kPlainWeights[i].late));
  }
  return table;
}

Evaluation::Evaluation(const Settings& settings) {
  for (std::size_t i = 0; i < kTermKeys.size(); ++i) {
    weights_[i] = {settings.small(kTermKeys[i]), settings.small(late_key(kTermKeys[i]))};
  }
}

int Evaluation::operator()(const Board& board) const {
  const Terms terms = platform::with_fast_bits([&] { return terms_of(board); });
  Weight sum;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    sum.start += terms[i] * weights_[i].start;
    sum.late += terms[i] * weights_[i].late;
  }
  return sum.start + sum.late * board.ply() / kCellCount;
}

std::vector<EvaluationTerm> Evaluation::terms(const Board& board) const {
  const Terms counts = terms_of(board);
  const PatternCells own = patterns_of(board, board.side_to_move());
  const PatternCells other = patterns_of(board, opponent(board.side_to_move()));
  std::vector<EvaluationTerm> terms;
  int late = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    // The running total is rounded and not each term, so that they add up exactly.
    const int before = late * board.ply() / kCellCount;
    late += counts[i] * weights_[i].late;
    const int value = counts[i] * weights_[i].start + late * board.ply() / kCellCount - before;
    EvaluationTerm term{kTermTexts[i].label, kTermTexts[i].help, value};
    const double each =
        weights_[i].start + static_cast<double>(weights_[i].late * board.ply()) / kCellCount;
    for (const Cells cells : own[i]) spread_over(term, cells, each);
    for (const Cells cells : other[i]) spread_over(term, cells, -each);
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace ply::connect4
