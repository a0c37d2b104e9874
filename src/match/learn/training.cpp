#include "match/learn/training.hpp"

#include "ai/limits.hpp"
#include "match/agent.hpp"

namespace ply::learn {
namespace {

/// Plays a game into `game`, in which the pairing's side counts as the learner's own.
template <class Own, class Other>
void play_out(const Pairing& pairing, Episode& game, Own pick_own, Other pick_other) {
  game.turns.clear();
  const Atlas::Place* place = pairing.start;
  for (Side side = place->position.side_to_move();; side = opponent(side)) {
    const bool own = side == pairing.side;
    const int cell = own ? pick_own(*place) : pick_other(*place);
    game.turns.push_back({place->board, cell, own});
    place = place->next.at(cell);
    if (place && !place->outcome) continue;
    game.ending = place ? ending_for(side, *place->outcome) : Ending::Illegal;
    return;
  }
}

/// A player that does not learn.
class Opponent {
 public:
  Opponent(const PlayerSpec& spec, std::stop_token stop)
      : spec_(spec.resolved()), control_{.stop = std::move(stop)} {}

  int pick(const Atlas::Place& place, Rng& rng) {
    control_.seed = rng.next();
    return code_of(agent_.decide(place.position, spec_, control_).move);
  }

 private:
  PlayerSpec spec_;
  SearchControl control_;
  Agent agent_;
};

/// One run of training: the trainer, and the game under way.
class Drillmaster {
 public:
  Drillmaster(const Course& course, const Trainer& trainer, std::uint64_t seed,
              const std::stop_token& stop)
      : course_(&course), rng_(seed), stop_(stop) {
    if (const auto* spec = std::get_if<PlayerSpec>(&trainer)) opponent_.emplace(*spec, stop);
    if (const auto* second = std::get_if<Pupil>(&trainer)) second_ = second->learner->clone();
  }

  /// Trains for a twentieth of a second, or until the pupil has played `goal` games.
  void train_briefly(Pupil& pupil, std::int64_t goal) {
    constexpr double kSeconds = 0.05;
    const Stopwatch clock;
    const std::shared_ptr<Learner> learner = pupil.learner->clone();
    const bool drills = wants_drills(pupil.spec.settings);
    std::int64_t checkpoint = checkpoint_from(pupil.games + 1);
    do {
      if (!teach_game(*learner, next_pairing(*course_, drills, pupil.games, rng_))) break;
      if (++pupil.games < checkpoint) continue;
      extend(pupil.curve, {pupil.games, sit_exam(*course_, *learner)});
      checkpoint = checkpoint_from(pupil.games + 1);
    } while (pupil.games < goal && clock.seconds() < kSeconds);
    pupil.learner = learner;
  }

 private:
  bool teach_game(Learner& learner, const Pairing& pairing) {
    const bool alone = !opponent_ && !second_;
    const auto explore = [&](const Atlas::Place& place) {
      return learner.explore(place.board, {game_.turns, alone}, rng_);
    };
    play_out(pairing, game_, explore, [&](const Atlas::Place& place) {
      if (alone) return explore(place);
      return opponent_ ? opponent_->pick(place, rng_) : second_->favourites(place.board).pick(rng_);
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

  const Course* course_;
  Rng rng_;
  std::stop_token stop_;
  std::optional<Opponent> opponent_;
  std::unique_ptr<Learner> second_;
  Episode game_;
};

}  // namespace

Pupil train(const Course& course, Pupil pupil, const Training& training,
            const std::function<void(Pupil&)>& on_progress, const std::stop_token& stop) {
  const auto examine = [&] {
    extend(pupil.curve, {pupil.games, sit_exam(course, *pupil.learner)});
  };
  Drillmaster master(course, training.trainer, derive_seed(training.seed, pupil.games), stop);
  examine();
  for (const std::int64_t goal = pupil.games + training.games;
       pupil.games < goal && !stop.stop_requested();) {
    master.train_briefly(pupil, goal);
    if (on_progress) on_progress(pupil);
  }
  examine();
  return pupil;
}

PerEnding<int> sit_exam(const Course& course, const Learner& learner, int games) {
  Opponent examiner(course.examiner(), {});
  PerEnding<int> results;
  Episode game;
  for (int number = 0; number < games; ++number) {
    Rng rng(number);
    const Pairing pairing = next_pairing(course, false, number, rng);
    play_out(
        pairing, game,
        [&](const Atlas::Place& place) { return learner.favourites(place.board).pick(rng); },
        [&](const Atlas::Place& place) { return examiner.pick(place, rng); });
    ++results[game.ending_for(game.turns.front().own ? 0 : 1)];
  }
  return results;
}

Pairing next_pairing(const Course& course, bool drills, std::int64_t games_played, Rng& rng) {
  const Atlas& atlas = course.atlas();
  if (!drills) return {&atlas.start(), games_played % 2 == 0 ? Side::First : Side::Second};
  const Atlas::Place* start = rng.pick(atlas.drills());
  return {start, start->position.side_to_move()};
}

bool wants_drills(const Settings& settings) {
  return settings.has("drill") && settings.on("drill");
}

void change_sides(Episode& game) {
  for (Turn& turn : game.turns) turn.own = !turn.own;
}

}  // namespace ply::learn
