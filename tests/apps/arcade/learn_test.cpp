#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "support/scratch_folder.hpp"
#include "training/live_training.hpp"
#include "ui/panels/update_card.hpp"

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

TEST_CASE("the Q-learner shows its values on the board, and an update with its numbers") {
  const ScratchFolder folder;
  Student student(folder.path());
  student.click("learn.kind/Q-learner");
  student.settle();
  CHECK(student.session().seat(Side::Second).player.text() == "qlearn:method=textbook");
  CHECK_FALSE(student.shows("learn.update.earlier"));
  while (!student.session().cursor().outcome()) {
    student.play(student.session().position().legal_moves().front());
    student.until_human_or_end();
  }
  student.settle();
  REQUIRE(student.session().cursor().outcome()->winner == Side::First);
  CHECK(student.board().labels().back().text == "−0.50");
  CHECK(student.shows("learn.update.earlier"));
  const auto& learner = student.live_training().controller()->snapshot().learner;
  CHECK(ui::update_sum(learner->last_updates().back()) == "0 + 0.5 × ((−1) + 0.9 × 0 − 0)");

  student.click("learn.kind/Bounds");
  student.settle();
  CHECK(student.games() == 0);
}

TEST_CASE("the learning curve fills the window, and is exported") {
  const ScratchFolder folder;
  Student student(folder.path("data"));
  student.click("learn.train/1,000");
  student.settle();
  student.click("curve.present");
  student.frames(3);
  REQUIRE(student.app.overlay().projecting());
  student.click("projector.svg");
  student.frames(3);
  student.pick_file("projector.svg/Light SVG", folder.path("curve.svg"));
  student.until([&] { return student.app.toast().text().starts_with("Saved"); });
  const std::string svg = read_file(folder.path("curve.svg"), 1);
  for (const char* part : {">Games of training<", ">Illegal<", ">1k<", "<polyline"}) {
    CHECK(svg.find(part) != std::string::npos);
  }
}

TEST_CASE("choosing a learner ends its watched games, from whichever seat it has by then") {
  const ScratchFolder folder;
  Student student(folder.path());
  for (const char* kind : {"learn.kind/Q-learner", "learn.kind/Reward"}) {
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
