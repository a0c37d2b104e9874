#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "support/scratch_folder.hpp"
#include "training/live_training.hpp"

namespace ply::test {
namespace {

struct Student : Visitor {
  explicit Student(const std::string& folder)
      : Visitor{"--game", "tictactoe", "--data-dir", folder.c_str()} {
    click("overlay.tab/Learn");
    click("learn.start/Reward learner");
    settle();
  }

  learn::LiveTraining& live_training() { return *app.view().live_training(); }
  std::int64_t games() { return live_training().controller()->snapshot().games; }
  void settle() {
    frames(2);
    until([&] { return !live_training().registry().busy(); });
    frames(2);
  }
  bool shows(std::string_view widget) const { return app.toolkit().find(widget).has_value(); }
  void pick_file(std::string_view button, const std::string& path) {
    click(button);
    frames(30);
    type_into("picker.name", path);
  }
};

TEST_CASE("a student trains a learner, and a reward changes the labels on the board at once") {
  const ScratchFolder folder;
  Student student(folder.path());
  REQUIRE(student.board().labels().size() == 9);
  CHECK(student.board().labels()[4].text == "untried");
  student.click("learn.train/1,000");
  student.settle();
  student.type_into("learn.amount", "1,234");
  student.settle();
  CHECK(student.games() == 2234);
  CHECK(student.board().labels()[4].tone == ui::MoveLabel::Tone::Bad);
  student.type_into("learn.loss.value", "1");
  CHECK(student.board().labels()[4].tone == ui::MoveLabel::Tone::Good);

  student.settle();
  student.frames(10, 1);
  CHECK_FALSE(student.app.next_frame_in());
}

TEST_CASE("the rewards of a finished game arrive on the board") {
  const ScratchFolder folder;
  Student student(folder.path());
  while (!student.session().cursor().outcome()) {
    student.play(student.session().position().legal_moves().front());
    student.until_human_or_end();
  }
  student.settle();
  CHECK(student.games() == 1);
  REQUIRE_FALSE(student.board().labels().empty());
  CHECK(student.board().labels().back().role == ui::MoveLabel::Role::Award);
}

TEST_CASE("choosing a learner ends its watched games, from whichever seat it has by then") {
  const ScratchFolder folder;
  Student student(folder.path());
  for (const char* kind : {"learn.kind/Q-learner", "learn.kind/Reward learner"}) {
    student.click(kind);
    student.settle();
  }
  student.click("learn.watch");
  student.until([&] {
    student.frames(1, 0.5f);
    return student.live_training().side() == Side::First;
  });
  student.click("learn.kind/Q-learner");
  CHECK(student.session().seat(Side::First).player.is_human());
  CHECK(student.session().seat(Side::Second).player.type->name == "qlearn");
}

TEST_CASE("a learner is saved and opened through the picker, which asks before it replaces") {
  const ScratchFolder folder;
  const std::string path = folder.path("mine.learner");
  write_file(path, "notes");
  Student student(folder.path("data"));
  student.click("learn.train/100");
  student.settle();

  student.pick_file("learn.save", folder.path("mine"));
  student.until([&] { return student.app.next_frame_in() != 0.0f; });  // only the caret blinks
  CHECK(read_file(path, 1) == "notes");
  student.click("picker.confirm");
  student.until([&] { return student.app.toast().text().starts_with("Saved"); });

  student.click("learn.reset");
  CHECK(student.games() == 0);
  student.pick_file("learn.open", path);
  student.until([&] { return student.games() == 100; });
  CHECK_FALSE(student.shows("picker.name"));
}

}  // namespace
}  // namespace ply::test
