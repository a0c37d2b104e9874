#include "training/live_training.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "core/files.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"
#include "training/fixtures.hpp"
#include "training/learner_file.hpp"

namespace ply::learn {
namespace {

/// A person who plays X against a learner.
struct Room {
  explicit Room(const std::string& folder = {}, const std::string& learner = "reward")
      : data_folder(services.writer, folder) {
    session.set_player(Side::Second, spec_of(learner));
    settle();
  }

  void frame() {
    session.update(0.5);
    live_training.update(0.5);
  }
  void until(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 120s;
    for (frame(); !done() && std::chrono::steady_clock::now() < deadline; frame()) {
      std::this_thread::sleep_for(200us);
    }
    REQUIRE(done());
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
    live_training.train(spec_of("tactical").type, games);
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
  Room room;
  for (room.finish_game(); !room.session.cursor().refused(); room.finish_game())
    room.session.restart();
  CHECK(room.session.cursor().outcome() == Outcome{Side::First, Reason::IllegalMove});
  const Observation board = test_environment().see(room.session.position());
  CHECK(room.snapshot().learner->opinion(board, code_of(*room.session.cursor().refused())).total ==
        -10);
}

TEST_CASE("an undone game teaches nothing") {
  Room room;
  room.finish_game();
  CHECK(room.snapshot().games == 1);
  room.session.seek(0);  // only looking
  room.frame();
  CHECK(room.snapshot().games == 1);

  room.session.seek(9);
  room.session.undo();
  room.frame();
  CHECK(room.snapshot().games == 0);
  CHECK(room.snapshot().learner->boards_known() == 0);
  room.session.redo();
  room.frame();
  CHECK(room.snapshot().games == 1);

  room.session.undo();
  room.finish_game();
  CHECK(room.snapshot().games == 0);
  room.session.restart();
  room.finish_game();
  CHECK(room.snapshot().games == 1);
}

TEST_CASE("a seat and its learner share their settings") {
  Room room;
  room.controller().retune(spec_of("reward:draw=5").settings);
  room.frame();
  CHECK(room.session.seat(Side::Second).player.text() == "reward:draw=5");
  room.session.set_player(Side::First, spec_of("reward:win=3"));
  room.frame();
  CHECK(room.session.seat(Side::Second).player.text() == "reward:win=3,draw=5");
  room.session.set_player(Side::First, spec_of("reward"));
  room.frame();
  CHECK(room.snapshot().spec.text() == "reward");
}

TEST_CASE("a training can be retuned and stopped, and a reset drops what is still to come") {
  Room room;
  room.live_training.train(nullptr, kMaxTrainingGames);
  room.until([&] { return room.snapshot().games > 0; });
  room.controller().retune(spec_of("reward:draw=0").settings);
  room.controller().stop();
  room.settle();
  const std::int64_t games = room.snapshot().games;
  CHECK(games < kMaxTrainingGames);
  CHECK(room.snapshot().spec.text() == "reward:draw=0");
  CHECK(room.snapshot().curve.back() ==
        CurvePoint{games, sit_exam(test_environment(), *room.snapshot().learner)});

  room.live_training.train(nullptr, kMaxTrainingGames);
  room.controller().reset();
  room.settle();
  CHECK(room.snapshot().games == 0);
  room.controller().restore();
  CHECK(room.snapshot().games == games);
}

TEST_CASE("watched games teach from both seats, and the person gets theirs back") {
  for (const char* trainer : {"tactical", "reward", "qlearn", ""}) {
    Room room;
    room.live_training.watch(*trainer == '\0' ? nullptr : spec_of(trainer).type);
    room.until([&] { return room.snapshot().games == 5; });
    CHECK(room.snapshot().learner->memory().boards().size() > 1);
    CHECK(room.registry.controller_for(spec_of("qlearn")).snapshot().games == 0);
    room.live_training.stop_watching();
    room.frame();
    CHECK(room.session.human_to_move());
    CHECK(room.live_training.side() == Side::Second);
  }
}

TEST_CASE("the audit's example plays out on the board, and teaches nothing") {
  Room room;
  room.train(300);
  room.live_training.replay_loss();
  CHECK(room.session.cursor().ply() == 0);
  room.until([&] { return !room.live_training.waiting(); });
  CHECK(room.session.cursor().outcome()->winner == opponent(*room.live_training.side()));
  CHECK(room.snapshot().games == 300);
}

TEST_CASE("a learner survives a restart, even straight after a change") {
  const test::ScratchFolder folder;
  std::string before;
  {
    Room room(folder.path("new"));
    room.train(200);
    room.controller().retune(spec_of("reward:draw=5").settings);
    before = learner_text(test_environment(), room.snapshot());
  }
  CHECK(read_file(folder.path("new/tictactoe-reward.learner"), 1) == before);
  const Room room(folder.path("new"));
  CHECK(room.snapshot().games == 200);
  CHECK(room.session.seat(Side::Second).player.text() == "reward:draw=5");
}

TEST_CASE("a file that is damaged, or a guest's, is never written") {
  const test::ScratchFolder folder;
  const std::string own = folder.path("tictactoe-reward.learner");
  const std::string guest = folder.path("guest.learner");
  const std::string saved = learner_text(test_environment(), trained("reward", "random", 7));
  write_file(own, "plyground-learner 2\n");
  write_file(guest, saved);
  {
    Room room(folder.path());
    CHECK(room.controller().trouble().find("newer") != std::string::npos);
    room.train(10);
    room.registry.open(own);
    room.settle();
    CHECK(room.services.notices.take().value().starts_with("Nothing was changed"));
    CHECK(room.snapshot().games == 10);

    room.session.set_player(Side::Second, spec_of("reward:file=" + guest));
    room.settle();
    room.train(10);
    CHECK(room.snapshot().games == 17);
  }
  CHECK(read_file(own, 1) == "plyground-learner 2\n");
  CHECK(read_file(guest, 1) == saved);
  CHECK(Room(folder.path()).snapshot().games == 10);  // from the stand-in
}

TEST_CASE("two copies that teach one learner lose neither version") {
  const test::ScratchFolder folder;
  {
    Room last(folder.path());
    Room(folder.path()).train(10);
    last.train(20);
  }
  CHECK(load_learner(test_environment(), folder.path("tictactoe-reward.learner")).games == 20);
  CHECK(load_learner(test_environment(), folder.path("tictactoe-reward.other.learner")).games ==
        10);
}

}  // namespace
}  // namespace ply::learn
