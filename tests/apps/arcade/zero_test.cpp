#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "support/scratch_folder.hpp"

namespace ply::test {
namespace {

struct ZeroStudent : Visitor {
  explicit ZeroStudent(const std::string& folder)
      : Visitor{"--game", "tictactoe", "--data-dir", folder.c_str()} {
    click("overlay.tab/Learn");
    session().set_player(Side::Second, session().game().parse_player("reward"));
    frames(2);
    click("learn.kind/Zero");
    settle();
  }

  zero::Controller& zero() { return app.sessions().zero_of(session().game()); }
  void settle() {
    frames(2);
    until([&] { return !zero().busy(); });
    frames(2);
  }
  void train() {
    const std::int64_t before = zero().run().games;
    click("zero.start");
    until([&] { return zero().run().games > before + 30; });
    click("zero.stop");
    settle();
  }
};

TEST_CASE("a student trains zero with one button, and plays it as it was") {
  const ScratchFolder folder;
  ZeroStudent student(folder.path());
  student.train();
  CHECK(student.app.overlay().replaces_board());
  REQUIRE(student.zero().snapshots().size() >= 2);
  CHECK(student.zero().snapshots().front().label() == "Untrained");
  CHECK(student.zero().snapshots().back().games == student.zero().run().games);

  student.click("zero.seat/second");
  student.frames(3);
  student.click("zero.seat/second/Untrained");
  student.frames(3);
  student.click("zero.play");
  student.frames(3);
  CHECK_FALSE(student.app.overlay().replaces_board());
  CHECK(student.session().seat(Side::Second).player.label() == "Zero untrained");
  student.play("5");
  student.until_human_or_end();
  CHECK(student.plies() == 2);

  CHECK(student.board().shares().empty());
  student.click("zero.thoughts");
  student.until([&] { return student.board().shares().size() == 7; });
  CHECK(student.session().assisted());
  student.click("overlay.tab/AI");
  student.frames(3);
  CHECK(student.board().shares().empty());
}

TEST_CASE("zero outlasts a restart and a reset, and a damaged file is left alone") {
  const ScratchFolder folder;
  std::int64_t games = 0;
  {
    ZeroStudent student(folder.path());
    student.train();
    games = student.zero().run().games;
  }
  {
    ZeroStudent student(folder.path());
    CHECK(student.zero().run().games == games);
    student.click("learn.reset");
    student.settle();
    CHECK(student.zero().run().games == 0);
    CHECK(student.zero().snapshots().empty());
  }
  write_file(folder.path("tictactoe.zero"), "notes");
  {
    ZeroStudent student(folder.path());
    CHECK(student.zero().problem().starts_with("Starting afresh"));
    student.click("learn.restore");
    student.settle();
    CHECK(student.zero().run().games == games);
    CHECK(student.zero().snapshots().back().games == games);

    Settings smaller = student.zero().run().spec.settings;
    smaller.set_text("neurons", "4");
    student.zero().retune(smaller);
    student.train();
    CHECK(student.zero().run().network->neurons == 4);
    CHECK(student.zero().earlier().value().network->neurons == 64);
    student.click("learn.restore");
    student.settle();
    CHECK(student.zero().snapshots().back().games == games);
  }
  CHECK(read_file(folder.path("tictactoe.zero"), 1) == "notes");
}

}  // namespace
}  // namespace ply::test
