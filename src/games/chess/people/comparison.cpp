#include "games/chess/people/comparison.hpp"

#include "games/chess/engine/levels.hpp"
#include "games/chess/engine/player.hpp"

namespace ply::chess::people {
namespace {

constexpr int kFirstComparedPly = 10;
constexpr std::int64_t kJudgingNodes = 6000;

class ErrorJudge {
 public:
  ErrorJudge() { engine_.prepare(4, 1); }

  /// What each of the two moves loses against the best, in expected score.
  std::pair<double, double> losses(const Position& position, Move first, Move second) {
    const Decision best = search(position, {});
    const auto worth = [&](Move move) {
      return expected_of(move == best.move ? best : search(position, {move}));
    };
    const double of_first = worth(first);
    const double of_second = second == first ? of_first : worth(second);
    const double most = std::max({expected_of(best), of_first, of_second});
    return {most - of_first, most - of_second};
  }

 private:
  Decision search(const Position& position, std::vector<Move> only) {
    return engine_.search(
        position,
        {.limits = {.nodes = kJudgingNodes}, .only = std::move(only), .mate_tables = false}, {});
  }

  static double expected_of(const Decision& decision) {
    const Score score = decision.report.score.value_or(Score::estimate(0));
    if (score.kind == Score::Kind::Win) return 1;
    if (score.kind == Score::Kind::Loss) return 0;
    return expected_thousandths(score.value.value_or(0)) / 1000.0;
  }

  engine::Engine engine_;
};

}  // namespace

void Errors::add(double loss) {
  lost += loss;
  if (loss >= kBlunder) ++blunders;
}

LevelComparison& LevelComparison::operator+=(const LevelComparison& other) {
  moves += other.moves;
  same_moves += other.same_moves;
  for (const auto errors : {&LevelComparison::of_people, &LevelComparison::of_level}) {
    (this->*errors).lost += (other.*errors).lost;
    (this->*errors).blunders += (other.*errors).blunders;
  }
  return *this;
}

std::vector<LevelComparison> compare_levels(std::span<const RatedGame> games, const Habits& habits,
                                            const Run& run) {
  std::vector<LevelComparison> levels;
  std::vector<Settings> settings;
  for (int level = 1; level < engine::kLevelCount; ++level) {
    levels.push_back({level});
    settings.push_back(PlayerSpec(engine::engine_type(), engine::level_options(level)).settings);
  }

  ErrorJudge judge;
  engine::EnginePlayer player(&habits);
  Rng seeds(run.seed);
  for (std::size_t done = 0; run.goes_on(done, games.size()); ++done) {
    player.new_game();
    for (const auto& [position, played, rating] : games[done]) {
      if (position.ply() < kFirstComparedPly) continue;
      const int index = engine::level_nearest(rating) - 1;
      const Move chosen = player.decide(position, settings[index], {.seed = seeds.next()}).move;
      const auto [of_person, of_level] = judge.losses(position, played, chosen);
      LevelComparison& level = levels[index];
      ++level.moves;
      if (chosen == played) ++level.same_moves;
      level.of_people.add(of_person);
      level.of_level.add(of_level);
    }
  }
  std::erase_if(levels, [](const LevelComparison& level) { return level.moves == 0; });
  return levels;
}

}  // namespace ply::chess::people
