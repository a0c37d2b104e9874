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

Terms terms_for(const Board& board, Side side, const PerSide<Cells>& threats) {
  const Cells own = board.discs(side);
  const WindowCounts windows = count_windows(own, board.taken() ^ own);
  // A threat that can be played now is simply blocked, and one just above the opponent's is
  // never reached.
  const Cells lasting =
      threats[side] & ~playable_cells(board.taken()) & ~(threats[opponent(side)] << 1);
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

}  // namespace ply::connect4
