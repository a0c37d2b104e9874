#include "match/learn/classroom.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "core/files.hpp"
#include "learn/school.hpp"
#include "match/learn/pupil_file.hpp"
#include "support/scratch_folder.hpp"

namespace ply::learn {
namespace {

/// A person who plays X against a learner.
struct Room {
  explicit Room(const std::string& folder = {}, const std::string& learner = "reward")
      : lab(test_course(), folder) {
    cabinet.set_player(Side::Second, spec_of(learner));
    settle();
  }

  void frame() {
    cabinet.update(0.5);
    classroom.update(0.5);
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
    until([&] { return !lab.busy(); });
  }
  void finish_game() {
    until([&] {
      if (cabinet.human_to_move()) cabinet.play(cabinet.position().legal_moves().front());
      return cabinet.match().outcome().has_value();
    });
    frame();
  }
  void train(int games) {
    classroom.train(spec_of("tactical").type, games);
    settle();
  }
  Desk& desk() const { return *classroom.desk(); }
  const Pupil& pupil() const { return desk().pupil(); }

  Lab lab;
  Cabinet cabinet{test_course().game(), 1};
  Classroom classroom{lab, cabinet};
};

TEST_CASE("a learner that picks a taken cell forfeits, and learns from it") {
  Room room;
  for (room.finish_game(); !room.cabinet.match().refused(); room.finish_game())
    room.cabinet.restart();
  CHECK(room.cabinet.match().outcome() == Outcome{Side::First, Reason::IllegalMove});
  const Sight board = test_course().see(room.cabinet.position());
  CHECK(room.pupil().learner->opinion(board, code_of(*room.cabinet.match().refused())).total ==
        -10);
}

TEST_CASE("an undone game teaches nothing") {
  Room room;
  room.finish_game();
  CHECK(room.pupil().games == 1);
  room.cabinet.seek(0);  // only looking
  room.frame();
  CHECK(room.pupil().games == 1);

  room.cabinet.seek(9);
  room.cabinet.undo();
  room.frame();
  CHECK(room.pupil().games == 0);
  CHECK(room.pupil().learner->boards_known() == 0);
  room.cabinet.redo();
  room.frame();
  CHECK(room.pupil().games == 1);

  room.cabinet.undo();
  room.finish_game();
  CHECK(room.pupil().games == 0);
  room.cabinet.restart();
  room.finish_game();
  CHECK(room.pupil().games == 1);
}

TEST_CASE("a seat and its learner share their settings") {
  Room room;
  room.desk().retune(spec_of("reward:draw=5").settings);
  room.frame();
  CHECK(room.cabinet.seat(Side::Second).player.text() == "reward:draw=5");
  room.cabinet.set_player(Side::First, spec_of("reward:win=3"));
  room.frame();
  CHECK(room.cabinet.seat(Side::Second).player.text() == "reward:win=3,draw=5");
  room.cabinet.set_player(Side::First, spec_of("reward"));
  room.frame();
  CHECK(room.pupil().spec.text() == "reward");
}

TEST_CASE("a training can be retuned and stopped, and a reset drops what is still to come") {
  Room room;
  room.classroom.train(nullptr, kMaxTrainingGames);
  room.until([&] { return room.pupil().games > 0; });
  room.desk().retune(spec_of("reward:draw=0").settings);
  room.desk().stop();
  room.settle();
  const std::int64_t games = room.pupil().games;
  CHECK(games < kMaxTrainingGames);
  CHECK(room.pupil().spec.text() == "reward:draw=0");
  CHECK(room.pupil().curve.back() ==
        CurvePoint{games, sit_exam(test_course(), *room.pupil().learner)});

  room.classroom.train(nullptr, kMaxTrainingGames);
  room.desk().reset();
  room.settle();
  CHECK(room.pupil().games == 0);
  room.desk().restore();
  CHECK(room.pupil().games == games);
}

TEST_CASE("watched games teach from both seats, and the person gets theirs back") {
  for (const char* trainer : {"tactical", "reward", "qlearn", ""}) {
    Room room;
    room.classroom.watch(*trainer == '\0' ? nullptr : spec_of(trainer).type);
    room.until([&] { return room.pupil().games == 5; });
    CHECK(room.pupil().learner->memory().boards().size() > 1);
    CHECK(room.lab.desk_for(spec_of("qlearn")).pupil().games == 0);
    room.classroom.stop_watching();
    room.frame();
    CHECK(room.cabinet.human_to_move());
    CHECK(room.classroom.side() == Side::Second);
  }
}

TEST_CASE("the audit's example plays out on the board, and teaches nothing") {
  Room room;
  room.train(300);
  room.classroom.replay_loss();
  CHECK(room.cabinet.match().cursor() == 0);
  room.until([&] { return !room.classroom.waiting(); });
  CHECK(room.cabinet.match().outcome()->winner == opponent(*room.classroom.side()));
  CHECK(room.pupil().games == 300);
}

TEST_CASE("a learner survives a restart, even straight after a change") {
  const test::ScratchFolder folder;
  std::string before;
  {
    Room room(folder.path("new"));
    room.train(200);
    room.desk().retune(spec_of("reward:draw=5").settings);
    before = pupil_text(test_course(), room.pupil());
  }
  CHECK(read_file(folder.path("new/tictactoe-reward.learner"), 1) == before);
  const Room room(folder.path("new"));
  CHECK(room.pupil().games == 200);
  CHECK(room.cabinet.seat(Side::Second).player.text() == "reward:draw=5");
}

TEST_CASE("a file that is damaged, or a guest's, is never written") {
  const test::ScratchFolder folder;
  const std::string own = folder.path("tictactoe-reward.learner");
  const std::string guest = folder.path("guest.learner");
  const std::string saved = pupil_text(test_course(), trained("reward", "random", 7));
  write_file(own, "plyground-learner 2\n");
  write_file(guest, saved);
  {
    Room room(folder.path());
    CHECK(room.desk().trouble().find("newer") != std::string::npos);
    room.train(10);
    room.lab.open(own);
    room.settle();
    CHECK(room.lab.take_notice().value().starts_with("Nothing was changed"));
    CHECK(room.pupil().games == 10);

    room.cabinet.set_player(Side::Second, spec_of("reward:file=" + guest));
    room.settle();
    room.train(10);
    CHECK(room.pupil().games == 17);
  }
  CHECK(read_file(own, 1) == "plyground-learner 2\n");
  CHECK(read_file(guest, 1) == saved);
  CHECK(Room(folder.path()).pupil().games == 10);  // from the stand-in
}

TEST_CASE("two copies that teach one learner lose neither version") {
  const test::ScratchFolder folder;
  {
    Room last(folder.path());
    Room(folder.path()).train(10);
    last.train(20);
  }
  CHECK(load_pupil(test_course(), folder.path("tictactoe-reward.learner")).games == 20);
  CHECK(load_pupil(test_course(), folder.path("tictactoe-reward.other.learner")).games == 10);
}

}  // namespace
}  // namespace ply::learn
