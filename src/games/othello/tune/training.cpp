#include "games/othello/tune/training.hpp"

#include <algorithm>
#include <deque>

#include "core/job_queue.hpp"
#include "games/othello/tune/fitting.hpp"

namespace ply::othello::tune {
namespace {

using Lessons = std::vector<Lesson>;

constexpr int kBatchGames = 100;
constexpr int kFirstRoundGames = 2000;
/// Older games were played too badly to be worth learning from.
constexpr std::size_t kRoundsKept = 3;
constexpr int kEpochs = 3;
constexpr float kRate = 0.01f;

std::vector<int> round_lengths(int games, bool from_nothing) {
  std::vector<int> lengths;
  for (; from_nothing && games >= 2 * kFirstRoundGames; games /= 2)
    lengths.push_back(games - games / 2);
  lengths.push_back(games);
  std::ranges::reverse(lengths);
  return lengths;
}

/// Poor weights learn as much from quick games, and should trust little but their results.
SelfPlay play_for(int games_before, bool from_nothing) {
  if (!from_nothing || games_before >= 25'000) return {};
  const bool first = games_before == 0;
  return {.depth = 2,
          .solve_from = 10,
          .hindsight = first ? 1 : 0.95f,
          .exploration = first ? 0 : 0.02};
}

Lessons play_batch(const engine::SharedWeights& weights, SelfPlay play, std::uint64_t seed,
                   int games) {
  engine::Engine engine(weights);
  engine.prepare(1);
  Lessons lessons;
  for (int game = 0; game < games; ++game)
    play_for_lessons(engine, play, derive_seed(seed, game), lessons);
  return lessons;
}

/// Adds the games that it plays to `played`.
Lessons play_round(const TrainingOptions& options, const engine::SharedWeights& weights, int games,
                   int& played) {
  const SelfPlay play = play_for(played, !options.start);
  const int end = played + games;
  std::vector<JobQueue> queues(usable_threads(options.threads));
  Lessons lessons;
  do {
    std::vector<std::future<Lessons>> batches;
    for (JobQueue& queue : queues) {
      const int size = std::min(kBatchGames, end - played);
      batches.push_back(queue.add([&weights, play, size, seed = derive_seed(options.seed, played)] {
        return play_batch(weights, play, seed, size);
      }));
      played += size;
    }
    for (auto& batch : batches) std::ranges::copy(batch.get(), std::back_inserter(lessons));
    if (options.on_progress) options.on_progress(played);
  } while (played < end && !options.stop.stop_requested());
  return lessons;
}

std::vector<std::int8_t> fit(const std::deque<Lessons>& rounds, std::uint64_t seed) {
  Lessons lessons;
  for (const Lessons& round : rounds) lessons.insert(lessons.end(), round.begin(), round.end());
  Rng rng(seed);
  WeightCurves curves;
  const auto rate = [](int epoch) { return kRate * static_cast<float>(kEpochs - epoch) / kEpochs; };
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    rng.shuffle(lessons);
    curves.learn(lessons, rate(epoch), rate(epoch + 1));
  }
  return curves.rounded();
}

/// Takes the last games out of `lessons`, and returns their positions that are just within reach of
/// the solver in every round.
Lessons hold_out(Lessons& lessons) {
  const auto first = lessons.end() - std::min<std::ptrdiff_t>(std::ssize(lessons) / 10, 100'000);
  Lessons held(first, lessons.end());
  lessons.erase(first, lessons.end());
  std::erase_if(held, [](const Lesson& lesson) { return count(lesson.discs.empty()) != 10; });
  return held;
}

}  // namespace

void train(const TrainingOptions& options, const std::function<void(const Round&)>& on_round) {
  const std::vector<std::int8_t> nothing(std::size_t{engine::kPhases} * engine::parameters().count);
  engine::SharedWeights weights =
      options.start ? options.start : std::make_shared<engine::Weights>(nothing);
  std::deque<Lessons> rounds;
  int played = 0;
  for (const int games : round_lengths(options.games, !options.start)) {
    const int before = played;
    rounds.push_back(play_round(options, weights, games, played));
    if (rounds.size() > kRoundsKept) rounds.pop_front();
    const Lessons held = hold_out(rounds.back());
    Round round{.games = played - before,
                .lessons = rounds.back().size(),
                .weights = fit(rounds, options.seed)};
    weights = std::make_shared<engine::Weights>(round.weights);
    round.error = error_of(*weights, held);
    on_round(round);
    if (options.stop.stop_requested()) break;
  }
}

}  // namespace ply::othello::tune
