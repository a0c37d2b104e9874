#include "games/chess/people/habits.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace ply::chess::people {

/// assets/chess.habits; the build defines it.
std::string_view shipped_habits_bytes();

namespace {

constexpr std::string_view kHabitsHeader = "plyground-chess-habits 1\n";

/// In the order of the file.
void for_each_habit_weight(auto& habits, auto visit) {
  for (auto* taste : {&habits.hasty, &habits.careful}) {
    for (auto& row : taste->rows) std::ranges::for_each(row, visit);
    std::ranges::for_each(taste->outputs, visit);
  }
}

}  // namespace

int Taste::appeal(const MoveFeatures& features) const {
  std::array<int, kNeurons> sums{};
  for (const MoveFeature feature : features) {
    if (feature.index >= rows.size()) break;
    const Row& row = rows[feature.index];
    for (std::size_t neuron = 0; neuron < kNeurons; ++neuron) {
      sums[neuron] += row[neuron] * feature.amount;
    }
  }
  std::int64_t total = 0;
  for (std::size_t neuron = 0; neuron < kNeurons; ++neuron) {
    if (neuron < kLinearNeurons || sums[neuron] > 0) {
      total += std::int64_t{sums[neuron]} * outputs[neuron];
    }
  }
  return static_cast<int>(total / kWholeAmount * kAppealUnit / kWeightOfOne / kWeightOfOne);
}

std::string habits_bytes(const Habits& habits) {
  std::string bytes(kHabitsHeader);
  for_each_habit_weight(habits, [&](std::int16_t weight) { append_bytes(bytes, weight); });
  return bytes;
}

Habits parse_habits(std::string_view bytes) {
  if (!bytes.starts_with(kHabitsHeader)) throw InputError("it is not version 1 of chess habits");
  bytes.remove_prefix(kHabitsHeader.size());
  Habits habits;
  for_each_habit_weight(habits,
                        [&](std::int16_t& weight) { weight = take_bytes<std::int16_t>(bytes); });
  if (!bytes.empty()) throw InputError("it is too long");
  return habits;
}

const Habits& shipped_habits() {
  static const Habits habits = parse_habits(shipped_habits_bytes());
  return habits;
}

}  // namespace ply::chess::people
