#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/player_spec.hpp"
#include "arena/tally.hpp"

// Players are known by their places in the list of entrants.
namespace ply {

struct Pairing {
  std::size_t player = 0;
  std::size_t rival = 0;
  Tally tally;  // of `player`

  bool operator==(const Pairing&) const = default;
};

std::size_t pairing_count(std::size_t players, bool gauntlet);

struct Rating {
  double elo = 0;    // over the mean of those who have played
  double error = 0;  // half the width of its 95% interval
};

/// One player's line in a table of results.
struct Standing {
  std::size_t player = 0;
  Results results;
  int distinct_games = 0;
  Faults faults;
  std::optional<Rating> rating;  // none before its first game
  /// Its results against each player. Pairs are not counted, here or in `results`.
  std::vector<Results> against;
};

/// The results of every pairing of a tournament.
struct Crosstable {
  /// With no games yet. The pairings are in an order that gives all players their turns evenly.
  Crosstable(std::size_t player_count, bool is_gauntlet);

  int games() const;
  /// Best first: by points and then by rating, or in a gauntlet by rating.
  std::vector<Standing> standings() const;

  bool operator==(const Crosstable&) const = default;

  std::size_t players;
  bool gauntlet;
  std::vector<Pairing> pairings;
};

/// "7½", "½", "0"
std::string points_text(const Results& results);

/// A row for each player, best first, that ends with its points against each of the others.
std::string standings_csv(std::span<const Standing> standings, std::span<const PlayerSpec> players);

}  // namespace ply
