#include "training/live_training.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"
#include "support/waiting.hpp"
#include "training/fixtures.hpp"
#include "training/learner_file.hpp"

#include <filesystem>

namespace ply::learn {
namespace {

/// A person who plays X against a learner.
struct Fixture {
  explicit Fixture(const std::string& folder = {}, const std::string& learner = "reward")
      : data_folder(services.writer, folder) {
    session.set_player(Side::Second, spec_of(learner));
    settle();
  }

  void frame() {
    session.update(0.5);
    live_training.update(0.5);
  }
  void until(const std::function<bool()>& done) {
    frame();
    test::run_until([this] { frame(); }, done);
  }
  void settle() {
    until([&] { return !registry.busy(); });
  }
  void finish_game() {
    until([&] {
      if (session.human_to_move()) session.play(session.position().legal_moves().front());
      return session.cursor().outcome().has_value();
    });
    frame();
  }
  void train(int games) {
    live_training.train(spec_of("tactical"), games);
    settle();
  }
  LearnerController& controller() const { return *live_training.controller(); }
  const LearnerSnapshot& snapshot() const { return controller().snapshot(); }

  test::Services services;
  storage::DataFolder data_folder;
  LearnerRegistry registry{test_environment(), data_folder};
  GameSession session{test_environment().game(), 1, services.notices};
  LiveTraining live_training{registry, session};
};

TEST_CASE("a learner that picks a taken cell forfeits, and learns from it") {
  Fixture fixture;
  for (fixture.finish_game(); !fixture.session.cursor().refused(); fixture.finish_game())
    fixture.session.restart();
  CHECK(fixture.session.cursor().outcome() == Outcome{Side::First, Reason::IllegalMove});
  const Observation board = test_environment().observe(fixture.session.position());
  CHECK(fixture.snapshot()
            .learner->opinion(board, code_of(*fixture.session.cursor().refused()))
            .total == -10);
}

TEST_CASE("an undone game teaches nothing") {
  Fixture fixture;
  fixture.finish_game();
  CHECK(fixture.snapshot().games == 1);
  fixture.session.seek(0);  // only looking
  fixture.frame();
  CHECK(fixture.snapshot().games == 1);

  fixture.session.seek(9);
  fixture.session.undo();
  fixture.frame();
  CHECK(fixture.snapshot().games == 0);
  CHECK(fixture.snapshot().learner->boards_known() == 0);
  fixture.session.redo();
  fixture.frame();
  CHECK(fixture.snapshot().games == 1);

  fixture.session.undo();
  fixture.finish_game();
  CHECK(fixture.snapshot().games == 0);
  fixture.session.restart();
  fixture.finish_game();
  CHECK(fixture.snapshot().games == 1);
}

TEST_CASE("a seat and its learner share their settings") {
  Fixture fixture;
  fixture.controller().retune(spec_of("reward:draw=5").settings);
  fixture.frame();
  CHECK(fixture.session.seat(Side::Second).player.text() == "reward:draw=5");
  fixture.session.set_player(Side::First, spec_of("reward:win=3"));
  fixture.frame();
  CHECK(fixture.session.seat(Side::Second).player.text() == "reward:win=3,draw=5");
  fixture.session.set_player(Side::First, spec_of("reward"));
  fixture.frame();
  CHECK(fixture.snapshot().spec.text() == "reward");
}

TEST_CASE("a training can be retuned and stopped, and a reset drops what is still to come") {
  Fixture fixture;
  fixture.live_training.train(std::nullopt, kMaxTrainingGames);
  fixture.until([&] { return fixture.snapshot().games > 0; });
  fixture.controller().retune(spec_of("reward:draw=0").settings);
  fixture.controller().stop();
  fixture.settle();
  const std::int64_t games = fixture.snapshot().games;
  CHECK(games < kMaxTrainingGames);
  CHECK(fixture.snapshot().spec.text() == "reward:draw=0");
  CHECK(fixture.snapshot().curve.back() ==
        CurvePoint{games, run_exam(test_environment(), *fixture.snapshot().learner)});

  fixture.live_training.train(std::nullopt, kMaxTrainingGames);
  fixture.controller().reset();
  fixture.settle();
  CHECK(fixture.snapshot().games == 0);
  fixture.controller().restore();
  CHECK(fixture.snapshot().games == games);
}

TEST_CASE("watched games teach from both seats, and the person gets theirs back") {
  for (const char* trainer : {"tactical", "reward", "qlearn", "qlearn:method=textbook", ""}) {
    Fixture fixture;
    fixture.live_training.watch(*trainer == '\0' ? std::nullopt : std::optional(spec_of(trainer)));
    fixture.until([&] { return fixture.snapshot().games == 5; });
    CHECK(fixture.snapshot().learner->memory().boards().size() > 1);
    CHECK(fixture.registry.controller_for(spec_of("qlearn")).snapshot().games == 0);
    fixture.live_training.stop_watching();
    fixture.frame();
    CHECK(fixture.session.human_to_move());
    CHECK(fixture.live_training.side() == Side::Second);
  }
}

TEST_CASE("the audit's example plays out on the board, and teaches nothing") {
  Fixture fixture;
  fixture.train(300);
  fixture.live_training.replay_loss();
  CHECK(fixture.session.cursor().ply() == 0);
  fixture.until([&] { return !fixture.live_training.waiting(); });
  CHECK(fixture.session.cursor().outcome()->winner == opponent(*fixture.live_training.side()));
  CHECK(fixture.snapshot().games == 300);
}

TEST_CASE("a learner survives a restart, even straight after a change") {
  const test::ScratchFolder folder;
  std::string before;
  {
    Fixture fixture(folder.path("new"));
    fixture.train(200);
    fixture.controller().retune(spec_of("reward:draw=5").settings);
    before = learner_text(test_environment(), fixture.snapshot());
  }
  CHECK(read_file(folder.path("new/tictactoe-reward.learner"), 1) == before);
  const Fixture fixture(folder.path("new"));
  CHECK(fixture.snapshot().games == 200);
  CHECK(fixture.session.seat(Side::Second).player.text() == "reward:draw=5");
}

TEST_CASE("a file that is damaged, or a guest's, is never written") {
  const test::ScratchFolder folder;
  const std::string own = folder.path("tictactoe-reward.learner");
  const std::string guest = folder.path("guest.learner");
  const std::string saved = learner_text(test_environment(), trained("reward", "random", 7));
  write_file(own, "plyground-learner 3\n");
  write_file(guest, saved);
  {
    Fixture fixture(folder.path());
    CHECK(fixture.controller().problem().find("newer") != std::string::npos);
    fixture.train(10);
    fixture.registry.open(own);
    fixture.settle();
    CHECK(fixture.services.notices.take().value().starts_with("Nothing was changed"));
    CHECK(fixture.snapshot().games == 10);

    fixture.session.set_player(Side::Second, spec_of("reward:file=" + guest));
    fixture.settle();
    fixture.train(10);
    CHECK(fixture.snapshot().games == 17);
  }
  CHECK(read_file(own, 1) == "plyground-learner 3\n");
  CHECK(read_file(guest, 1) == saved);
  CHECK(Fixture(folder.path()).controller().earlier().value().games == 10);
}

TEST_CASE("a learner that is reset or replaced can be brought back after a restart") {
  const test::ScratchFolder folder;
  {
    Fixture fixture(folder.path());
    fixture.train(30);
    fixture.controller().reset();
    fixture.train(10);
  }
  for (const int games : {30, 10, 30}) {
    Fixture fixture(folder.path());
    fixture.controller().restore();
    CHECK(fixture.snapshot().games == games);
  }
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 3);
}

TEST_CASE("each method of qlearn is a learner of its own, with its own file") {
  const test::ScratchFolder folder;
  {
    Fixture fixture(folder.path(), "qlearn");
    fixture.train(30);
    fixture.session.set_player(Side::Second, spec_of("qlearn:method=textbook,alpha=0.1"));
    fixture.settle();
    fixture.train(10);
  }
  CHECK(Fixture(folder.path(), "qlearn").snapshot().games == 30);
  const std::string file = folder.path("tictactoe-qlearn-textbook.learner");
  for (const std::string& spec : {std::string("qlearn:method=textbook"), "qlearn:file=" + file}) {
    const Fixture fixture(folder.path(), spec);
    CHECK(fixture.snapshot().games == 10);
    CHECK(fixture.snapshot().spec.text() == "qlearn:method=textbook,alpha=0.1");
  }
}

TEST_CASE("two copies that teach one learner lose neither version") {
  const test::ScratchFolder folder;
  {
    Fixture last(folder.path());
    Fixture(folder.path()).train(10);
    last.train(20);
  }
  CHECK(load_learner(test_environment(), folder.path("tictactoe-reward.learner")).games == 20);
  CHECK(load_learner(test_environment(), folder.path("tictactoe-reward.2.learner")).games == 10);
}

}  // namespace
}  // namespace ply::learn
