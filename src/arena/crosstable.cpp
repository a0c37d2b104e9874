#include "arena/crosstable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "arena/ratings.hpp"
#include "core/csv.hpp"

namespace ply {
namespace {

/// The circle method: one place stays while the others turn, and each turn pairs everyone once.
std::vector<Pairing> round_robin(std::size_t players) {
  const std::size_t turning = players - 1 + players % 2;
  std::vector<Pairing> pairings;
  for (std::size_t turn = 0; turn < turning; ++turn) {
    if (turning < players) {
      pairings.push_back(turn % 2 == 0 ? Pairing{turn, turning} : Pairing{turning, turn});
    }
    for (std::size_t step = 1; step <= turning / 2; ++step) {
      pairings.push_back({(turn + step) % turning, (turn + turning - step) % turning});
    }
  }
  return pairings;
}

void credit(Standing& standing, std::size_t rival, const Results& results, const Faults& faults) {
  standing.against[rival] = results;
  standing.results.wins += results.wins;
  standing.results.draws += results.draws;
  standing.results.losses += results.losses;
  standing.faults.time_losses += faults.time_losses;
  standing.faults.crashes += faults.crashes;
  standing.faults.illegal_moves += faults.illegal_moves;
}

}  // namespace

std::size_t pairing_count(std::size_t players, bool gauntlet) {
  if (players < 2) return 0;
  return gauntlet ? players - 1 : players * (players - 1) / 2;
}

Crosstable::Crosstable(std::size_t player_count, bool is_gauntlet)
    : players(player_count), gauntlet(is_gauntlet) {
  if (!gauntlet) pairings = round_robin(players);
  for (std::size_t rival = 1; gauntlet && rival < players; ++rival) pairings.push_back({0, rival});
}

int Crosstable::games() const {
  int sum = 0;
  for (const Pairing& pairing : pairings) sum += pairing.tally.games();
  return sum;
}

std::vector<Standing> Crosstable::standings() const {
  const std::vector<std::optional<Rating>> ratings = fit_ratings(players, pairings);
  std::vector<Standing> lines;
  lines.reserve(players);
  for (std::size_t player = 0; player < players; ++player) {
    lines.push_back(
        {.player = player, .rating = ratings[player], .against = std::vector<Results>(players)});
  }
  for (const auto& [player, rival, tally] : pairings) {
    credit(lines[player], rival, {tally.wins, tally.draws, tally.losses}, tally.faults);
    credit(lines[rival], player, {tally.losses, tally.draws, tally.wins}, tally.rival_faults);
    lines[player].distinct_games += tally.distinct_games();
    lines[rival].distinct_games += tally.distinct_games();
  }
  std::ranges::sort(lines, {}, [this](const Standing& line) {
    // Rounded, so that equals keep the order of entry.
    const double elo = line.rating ? std::round(line.rating->elo * 100) : -HUGE_VAL;
    return std::tuple(gauntlet ? 0 : -line.results.points(), -elo, line.player);
  });
  return lines;
}

std::string points_text(const Results& results) {
  const int whole = results.wins + results.draws / 2;
  if (results.draws % 2 == 0) return std::to_string(whole);
  return whole == 0 ? "½" : fmt::format("{}½", whole);
}

std::string standings_csv(std::span<const Standing> standings,
                          std::span<const PlayerSpec> players) {
  std::string csv =
      "rank,name,points,games,wins,draws,losses,distinct_games,elo,elo_error,time_losses,crashes,"
      "illegal_moves";
  for (const Standing& rival : standings)
    csv += ',' + csv_field("vs " + players[rival.player].caption());
  for (int rank = 1; const Standing& line : standings) {
    const Results& all = line.results;
    csv += fmt::format(
        "\n{},{},{},{},{},{},{},{},{},{},{},{}", rank++, csv_field(players[line.player].caption()),
        all.points(), all.games(), all.wins, all.draws, all.losses, line.distinct_games,
        line.rating ? fmt::format("{:.1f},{:.1f}", line.rating->elo, line.rating->error) : ",",
        line.faults.time_losses, line.faults.crashes, line.faults.illegal_moves);
    for (const Standing& rival : standings) {
      const Results& results = line.against[rival.player];
      csv += results.games() == 0 ? "," : fmt::format(",{}", results.points());
    }
  }
  return csv + '\n';
}

}  // namespace ply
