#include "training/training.hpp"

#include "ai/limits.hpp"
#include "ai/player_instance.hpp"

namespace ply::learn {
namespace {

/// Plays a game into `game`, in which the pairing's side counts as the learner's own.
template <class Own, class Other>
void play_out(const Pairing& pairing, Episode& game, Own pick_own, Other pick_other) {
  game.turns.clear();
  const StateGraph::State* state = pairing.start;
  for (Side side = state->position.side_to_move();; side = opponent(side)) {
    const bool own = side == pairing.side;
    const int cell = own ? pick_own(*state) : pick_other(*state);
    game.turns.push_back({state->board, cell, own});
    state = state->next.at(cell);
    if (state && !state->outcome) continue;
    game.ending = state ? ending_for(side, *state->outcome) : Ending::Illegal;
    return;
  }
}

/// A player that does not learn.
class Opponent {
 public:
  Opponent(const PlayerSpec& spec, std::stop_token stop)
      : spec_(spec.resolved()), control_{.stop = std::move(stop)} {}

  int pick(const StateGraph::State& state, Rng& rng) {
    control_.seed = rng.next();
    return code_of(instance_.decide(state.position, spec_, control_).move);
  }

 private:
  PlayerSpec spec_;
  SearchControl control_;
  PlayerInstance instance_;
};

/// One run of training: the trainer, and the game under way.
class TrainingRun {
 public:
  TrainingRun(const Environment& environment, const Trainer& trainer, std::uint64_t seed,
              const std::stop_token& stop)
      : environment_(&environment), rng_(seed), stop_(stop) {
    if (const auto* spec = std::get_if<PlayerSpec>(&trainer)) opponent_.emplace(*spec, stop);
    if (const auto* second = std::get_if<LearnerSnapshot>(&trainer))
      second_ = second->learner->clone();
  }

  /// Trains for a twentieth of a second, or until the learner has played `goal` games.
  void train_briefly(LearnerSnapshot& snapshot, std::int64_t goal) {
    constexpr double kSeconds = 0.05;
    const Stopwatch clock;
    const std::shared_ptr<Learner> learner = snapshot.learner->clone();
    const bool drills = wants_drills(snapshot.spec.settings);
    std::int64_t checkpoint = checkpoint_from(snapshot.games + 1);
    do {
      if (!teach_game(*learner, next_pairing(*environment_, drills, snapshot.games, rng_))) break;
      if (++snapshot.games < checkpoint) continue;
      extend(snapshot.curve, {snapshot.games, run_exam(*environment_, *learner)});
      checkpoint = checkpoint_from(snapshot.games + 1);
    } while (snapshot.games < goal && clock.seconds() < kSeconds);
    snapshot.learner = learner;
  }

 private:
  bool teach_game(Learner& learner, const Pairing& pairing) {
    const bool alone = !opponent_ && !second_;
    const auto explore = [&](const StateGraph::State& state) {
      return learner.explore(state.board, {game_.turns, alone}, rng_);
    };
    play_out(pairing, game_, explore, [&](const StateGraph::State& state) {
      if (alone) return explore(state);
      if (opponent_) return opponent_->pick(state, rng_);
      // One that only played its best would show the learner the same few boards for ever.
      return second_->explore(state.board, {game_.turns}, rng_);
    });
    if (stop_.stop_requested()) return false;  // a search may have been cut short
    if (alone) {
      for (Turn& turn : game_.turns) turn.own = true;
    }
    learner.learn(game_);
    if (second_) {
      change_sides(game_);
      second_->learn(game_);
    }
    return true;
  }

  const Environment* environment_;
  Rng rng_;
  std::stop_token stop_;
  std::optional<Opponent> opponent_;
  std::unique_ptr<Learner> second_;
  Episode game_;
};

}  // namespace

LearnerSnapshot train(const Environment& environment, LearnerSnapshot snapshot,
                      const Training& training,
                      const std::function<void(LearnerSnapshot&)>& on_progress,
                      const std::stop_token& stop) {
  const auto examine = [&] {
    extend(snapshot.curve, {snapshot.games, run_exam(environment, *snapshot.learner)});
  };
  TrainingRun run(environment, training.trainer, derive_seed(training.seed, snapshot.games), stop);
  examine();
  for (const std::int64_t goal = snapshot.games + training.games;
       snapshot.games < goal && !stop.stop_requested();) {
    run.train_briefly(snapshot, goal);
    if (on_progress) on_progress(snapshot);
  }
  examine();
  return snapshot;
}

PerEnding<int> run_exam(const Environment& environment, const Learner& learner, int games) {
  Opponent examiner(environment.examiner(), {});
  PerEnding<int> results;
  Episode game;
  for (int number = 0; number < games; ++number) {
    Rng rng(number);
    const Pairing pairing = next_pairing(environment, false, number, rng);
    play_out(
        pairing, game,
        [&](const StateGraph::State& state) { return learner.favourites(state.board).pick(rng); },
        [&](const StateGraph::State& state) { return examiner.pick(state, rng); });
    ++results[game.ending_for(game.turns.front().own ? 0 : 1)];
  }
  return results;
}

Pairing next_pairing(const Environment& environment, bool drills, std::int64_t games_played,
                     Rng& rng) {
  const StateGraph& graph = environment.graph();
  if (!drills) return {&graph.start(), games_played % 2 == 0 ? Side::First : Side::Second};
  const StateGraph::State* start = rng.pick(graph.drills());
  return {start, start->position.side_to_move()};
}

bool wants_drills(const Settings& settings) {
  return settings.has("drill") && settings.on("drill");
}

void change_sides(Episode& game) {
  for (Turn& turn : game.turns) turn.own = !turn.own;
}

}  // namespace ply::learn
