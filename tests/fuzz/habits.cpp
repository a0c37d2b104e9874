// A file of chess habits. No input is long enough to be one, so each also fills one with weights.
#include "games/chess/people/habits.hpp"

#include "fuzz/target.hpp"
#include "games/chess/notation.hpp"

namespace ply::fuzz {
namespace {

std::string habits_file_from(std::string_view input) {
  std::string bytes = habits_bytes(chess::people::Habits());
  if (input.empty()) return bytes;
  for (std::size_t at = bytes.find('\n') + 1; at < bytes.size(); ++at) {
    bytes[at] = input[at % input.size()];
  }
  return bytes;
}

void fuzz_habits(std::string_view input) {
  static const auto moves = [] {
    const Position start = chess::start_position();
    return features_of(start, chess::people::FirstLook().at(start), 1500);
  }();
  for (const std::string& bytes : {std::string(input), habits_file_from(input)}) {
    const auto habits = accepted([&] { return chess::people::parse_habits(bytes); });
    if (!habits) continue;
    require(habits_bytes(*habits) == bytes, "habits are written as they were read");
    for (const auto& move : moves) {
      require(std::abs(habits->careful.appeal(move)) < 1 << 30, "appeals can be subtracted");
    }
  }
}

const Target kHabits("habits", fuzz_habits);

}  // namespace
}  // namespace ply::fuzz
