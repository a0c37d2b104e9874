// Follows docs/experiments-learning.md in order, and checks its answer key.

#include <doctest/doctest.h>

#include "training/audit.hpp"
#include "training/fixtures.hpp"

namespace ply::learn {
namespace {

/// One learner of the Learn tab.
struct Pupil {
  explicit Pupil(std::string_view spec) : snapshot(spec_of(spec)) {}

  void train(std::string_view trainer, int games) {
    Training training{.games = games, .seed = 1};
    if (trainer != "self") training.trainer = spec_of(trainer);
    snapshot = learn::train(test_environment(), snapshot, training);
  }
  void set(std::string_view key, std::string_view value) {
    Settings settings = snapshot.spec.settings;
    settings.set_text(key, value);
    snapshot.retune(settings);
  }
  void reset() { snapshot = LearnerSnapshot(snapshot.spec); }

  bool scores(Ending ending, double least, double most) const {
    const double percent =
        CurvePoint{0, run_exam(test_environment(), *snapshot.learner)}.percent(ending);
    return percent >= least && percent <= most;
  }
  Audit audited() const { return audit(test_environment(), *snapshot.learner); }
  std::size_t boards() const { return snapshot.learner->boards_known(); }

  LearnerSnapshot snapshot;
};

bool meets_a_new_board(const Learner& learner, const LosingLine& line) {
  for (std::size_t ply = 0; ply < line.cursor.moves().size(); ++ply) {
    const Position& position = line.cursor.position_at(ply);
    if (position.side_to_move() != line.seat) continue;
    if (learner.memory().at(test_environment().observe(position)) == BoardExperience{}) return true;
  }
  return false;
}

TEST_CASE("the key to experiments 2 to 5 holds in order") {
  Pupil pupil("reward");
  pupil.train("tactical", 1000);
  CHECK(pupil.scores(Ending::Illegal, 55, 70));
  pupil.train("tactical", 20'000);
  CHECK(pupil.scores(Ending::Illegal, 10, 20));
  CHECK(pupil.scores(Ending::Loss, 10, 20));
  pupil.train("tactical", 100'000);
  CHECK(pupil.scores(Ending::Win, 27, 40));

  CHECK(pupil.scores(Ending::Loss, 0, 1));
  const Audit weak_spots = pupil.audited();
  CHECK(std::abs(weak_spots.total() - 17'500) < 1500);
  CHECK(meets_a_new_board(*pupil.snapshot.learner, weak_spots.example.value()));

  pupil.set("draw", "5");
  CHECK(pupil.scores(Ending::Draw, 98, 100));
  pupil.set("draw", "0");
  pupil.reset();
  pupil.train("tactical", 100'000);
  CHECK(pupil.scores(Ending::Win, 62, 69));
  CHECK(pupil.scores(Ending::Loss, 2.5, 8.5));

  pupil.set("draw", "1");
  pupil.reset();
  pupil.set("symmetry", "on");
  pupil.train("tactical", 20'000);
  CHECK(pupil.scores(Ending::Illegal, 0, 1));
  CHECK(pupil.boards() < 400);
}

TEST_CASE("the key to experiments 7 and 8 holds in order") {
  Pupil pupil("qlearn:method=textbook");
  pupil.train("tactical", 100'000);
  CHECK(pupil.scores(Ending::Win, 50, 65));
  CHECK(pupil.scores(Ending::Loss, 0, 5));
  pupil.reset();
  pupil.set("gamma", "0");
  pupil.train("tactical", 100'000);
  CHECK(pupil.scores(Ending::Illegal, 0, 1));
  CHECK(pupil.scores(Ending::Win, 21, 25));
  CHECK(pupil.scores(Ending::Loss, 23, 27));

  pupil.set("gamma", "0.9");
  pupil.set("epsilon", "0");
  pupil.reset();
  pupil.train("self", 100'000);
  CHECK(pupil.boards() < 120);
  CHECK(pupil.scores(Ending::Illegal, 60, 70));
  pupil.set("epsilon", "0.2");
  pupil.reset();
  pupil.train("self", 100'000);
  CHECK(pupil.boards() > 4400);
  CHECK(pupil.audited().total() <= 12);
}

TEST_CASE("the key to experiment 9 holds") {
  Pupil pupil("qlearn");
  for (int click = 0; click < 5; ++click) pupil.train("self", 100);
  CHECK(pupil.audited().total() == 0);
  for (int click = 0; click < 2; ++click) pupil.train("self", 1000);
  for (int cell = 0; cell < kCells; ++cell) {
    const Opinion opinion = pupil.snapshot.learner->opinion(board_after(""), cell);
    CHECK(opinion.expected == Ending::Draw);
    CHECK(opinion.sure);
  }
}

}  // namespace
}  // namespace ply::learn
