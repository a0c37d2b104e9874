#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "games/chess/people/features.hpp"

namespace ply::chess::people {

/// Whether a player looks at the replies before choosing.
enum class Care : std::uint8_t { Hasty, Careful };

/// The features from this one on go unnoticed.
constexpr std::size_t features_seen(Care care) {
  return care == Care::Hasty ? kFirstCarefulFeature : kFeatureCount;
}

/// A move whose appeal is greater by this much is e times as likely to be played.
inline constexpr int kAppealUnit = 1000;

/// Which moves people like: a network with one hidden layer, from a move's features to its appeal.
/// It works in whole numbers, so that every platform makes the same choice.
struct Taste {
  static constexpr std::size_t kNeurons = 32;
  /// The first neurons pass their sums on as they are; the others, only sums above 0.
  static constexpr std::size_t kLinearNeurons = 2;
  static constexpr int kWeightOfOne = 2048;

  using Row = std::array<std::int16_t, kNeurons>;

  std::vector<Row> rows;  // one for each feature seen
  Row outputs{};

  int appeal(const MoveFeatures& features) const;
  bool operator==(const Taste&) const = default;
};

struct Habits {
  Taste hasty{std::vector<Taste::Row>(features_seen(Care::Hasty))};
  Taste careful{std::vector<Taste::Row>(features_seen(Care::Careful))};

  const Taste& taste(Care care) const { return care == Care::Hasty ? hasty : careful; }
  bool operator==(const Habits&) const = default;
};

std::string habits_bytes(const Habits& habits);
/// Throws InputError.
Habits parse_habits(std::string_view bytes);
/// Fitted to rated games from the Lichess database.
const Habits& shipped_habits();

}  // namespace ply::chess::people
