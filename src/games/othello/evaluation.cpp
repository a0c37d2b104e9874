#include "games/othello/evaluation.hpp"

#include <string>

#include "platform/cpu.hpp"

namespace ply::othello {
namespace {

struct TermText {
  const char* key;
  const char* label;
  const char* help;
  int first;
  int last;
};

constexpr std::array<TermText, Evaluation::kTerms> kTermTexts{{
    {"mobility", "Mobility", "Each legal move. A side with few is soon forced to play a bad one.",
     40, 200},
    {"corner", "Corners", "Each corner, which can never be turned over.", 1500, 150},
    {"stable", "Stable discs", "Each other disc that can never be turned over.", 200, 75},
    {"frontier", "Frontier", "Each disc next to an empty square, which gives the opponent moves.",
     -20, -100},
    {"x_square", "X-squares",
     "Each disc diagonally next to an empty corner, which often gives that corner away.", -1200,
     -50},
    {"c_square", "C-squares", "Each disc on the edge next to an empty corner.", -450, 50},
    {"disc", "Discs", "Each disc. They decide the game, but until late it is better to have few.",
     -25, 15},
}};

/// The squares that count towards each term, for the side that has `discs.mover`.
std::array<Squares, Evaluation::kTerms> counted_squares(Discs discs) {
  const Squares own = discs.mover;
  const Squares empty = discs.empty();
  const Squares risky = own & beside_open_corners(empty);
  // Without a corner, hardly any disc is stable.
  const Squares stable = (kCorners & ~empty) != 0 ? stable_discs(own, empty) : 0;
  return {legal_squares(discs),
          own & kCorners,
          stable & ~kCorners,
          frontier(own, empty),
          risky & kXSquares,
          risky & kCSquares,
          own};
}

std::string late_key(const TermText& term) { return std::string(term.key) + "_end"; }

}  // namespace

SettingTable Evaluation::settings() {
  constexpr IntegerRange kRange{.min = -2000, .max = 2000};
  SettingTable table;
  for (const TermText& term : kTermTexts) {
    table.push_back({term.key, term.label,
                     std::string(term.help) + " In hundredths of a disc, at the start of the game.",
                     kRange, std::int64_t{term.first}});
    table.push_back({late_key(term), "… at the end",
                     std::string(term.label) + ": what the weight becomes as the board fills.",
                     kRange, std::int64_t{term.last}});
  }
  return table;
}

Evaluation::Evaluation(const Settings& settings) {
  for (std::size_t i = 0; i < kTerms; ++i) {
    first_[i] = settings.small(kTermTexts[i].key);
    last_[i] = settings.small(late_key(kTermTexts[i]));
  }
}

int Evaluation::weight(std::size_t term, int empties) const {
  return last_[term] + (first_[term] - last_[term]) * empties / (kSquareCount - 4);
}

int Evaluation::operator()(const Board& board) const {
  return platform::with_fast_bits([&] {
    const auto own = counted_squares(board.discs());
    const auto other = counted_squares(board.discs().passed());
    int sum = 0;
    for (std::size_t i = 0; i < kTerms; ++i) {
      sum += (count(own[i]) - count(other[i])) * weight(i, board.empties());
    }
    return sum;
  });
}

std::vector<EvaluationTerm> Evaluation::terms(const Board& board) const {
  const auto own = counted_squares(board.discs());
  const auto other = counted_squares(board.discs().passed());
  std::vector<EvaluationTerm> terms;
  for (std::size_t i = 0; i < kTerms; ++i) {
    const int each = weight(i, board.empties());
    EvaluationTerm term{kTermTexts[i].label, kTermTexts[i].help,
                        (count(own[i]) - count(other[i])) * each};
    for (const int square : Each{own[i]}) term.cells[square] += each;
    for (const int square : Each{other[i]}) term.cells[square] -= each;
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace ply::othello
