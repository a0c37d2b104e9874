#include "training/learner_file.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "support/data.hpp"
#include "training/audit.hpp"
#include "training/fixtures.hpp"

namespace ply::learn {
namespace {

std::string fixture_path(const std::string& kind) {
  return test::fixture("training/fixtures/" + kind + "_v1.learner");
}

std::string edited(std::string_view from, std::string_view to, const std::string& kind = "reward") {
  std::string text = read_file(fixture_path(kind), 1);
  return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("version 1 files keep their meaning") {
  const LearnerSnapshot reward = load_learner(test_environment(), fixture_path("reward"));
  CHECK(reward.spec.text() == "reward:draw=0.5");
  CHECK(reward.games == 9);
  CHECK(reward.learner->opinion(board_after(""), 0).total == 3);
  CHECK(reward.learner->opinion(board_after("5"), 4).total == -20);
  CHECK(curve_csv(reward.curve) ==
        "games,won_percent,drawn_percent,lost_percent,illegal_percent\n"
        "0,0.4,0.3,29.2,70.1\n9,0.5,0.4,30.0,69.1\n");

  const LearnerSnapshot q = load_learner(test_environment(), fixture_path("qlearn"));
  const Opinion blunder = q.learner->opinion(board_after("142"), 4);
  CHECK(blunder.expected == Ending::Loss);
  CHECK(blunder.sure);
  CHECK(learner_text(test_environment(), q) ==
        edited("1\ngame tictactoe\nplayer qlearn:symmetry=on,generalise=on",
               "2\ngame tictactoe\nplayer qlearn:method=bounds,generalise=on,symmetry=on",
               "qlearn"));
}

TEST_CASE("a version 2 file holds Q-values, and its method cannot be overridden") {
  const std::string path = test::fixture("training/fixtures/textbook_v2.learner");
  const LearnerSnapshot loaded = snapshot_of(test_environment(), spec_of("qlearn:file=" + path));
  CHECK(loaded.spec.text() == "qlearn:method=textbook,alpha=0.25");
  CHECK(loaded.learner->opinion(board_after("1425"), 2).q_value == 0.4375);
  CHECK(learner_text(test_environment(), loaded) == read_file(path, 1));
  CHECK(snapshot_of(test_environment(), spec_of("qlearn:gamma=1,file=" + path)).spec.text() ==
        "qlearn:method=textbook,alpha=0.25,gamma=1");
  CHECK_THROWS_WITH_AS(
      snapshot_of(test_environment(), spec_of("qlearn:method=bounds,file=" + path)),
      doctest::Contains("holds a qlearn:method=textbook"), InputError);
  CHECK_THROWS_WITH_AS(snapshot_of(test_environment(), spec_of("qlearn:alpha=0.1")),
                       doctest::Contains("alpha is not a setting of method=bounds"), InputError);
}

TEST_CASE("a spec overrides the settings of its file, and must be of its kind") {
  const std::string file = "file=" + fixture_path("reward");
  CHECK(snapshot_of(test_environment(), spec_of("reward:win=3," + file)).spec.text() ==
        "reward:win=3,draw=0.5");
  CHECK(snapshot_of(test_environment(), spec_of("reward:draw=1," + file)).spec.text() == "reward");
  CHECK_THROWS_AS(snapshot_of(test_environment(), spec_of("qlearn:" + file)), InputError);
}

TEST_CASE("a learner comes back from its file with the same opinions") {
  for (const char* spec : {"reward:symmetry=on", "qlearn", "qlearn:symmetry=off",
                           "qlearn:method=textbook", "qlearn:method=textbook,symmetry=on"}) {
    const LearnerSnapshot snapshot = trained(spec, "self", 300);
    const LearnerSnapshot reread =
        parse_learner(test_environment(), learner_text(test_environment(), snapshot));
    CHECK(reread.spec == snapshot.spec);
    CHECK(reread.curve == snapshot.curve);
    CHECK(reread.learner->boards_known() == snapshot.learner->boards_known());
    for (std::size_t code = 0; code < kObservations; ++code) {
      const auto board = static_cast<Observation>(code);
      REQUIRE(reread.learner->favourites(board) == snapshot.learner->favourites(board));
    }
  }
}

TEST_CASE("an editor's habits change nothing") {
  const std::string clean = edited("learner 1", "learner 2");
  std::string messy = "\xEF\xBB\xBF# Class 4B\r\n";
  for (const char c : clean) {
    messy +=
        c == '\n' ? std::string(" \r\n\r\n") : std::string(1, static_cast<char>(std::toupper(c)));
  }
  CHECK(learner_text(test_environment(), parse_learner(test_environment(), messy)) == clean);
  std::erase(messy, '\n');
  CHECK(learner_text(test_environment(), parse_learner(test_environment(), messy)) == clean);
}

TEST_CASE("a bad file is refused with its cause") {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"", "empty"},
      {"games,won\n", "not a learner file"},
      {edited("learner 1", "learner 3"), "version 3, from a newer"},
      {edited("0 0 0 2", "0 0 0 2 q nan"), "'nan' is not a number from -100 to 100"},
      {edited("end 3\n", ""), "cut short"},
      {edited("end 3", "end 4"), "should be 4 moves"},
      {edited(" 5 0 4", " 1 0 4"), "line 8: the move is listed twice"},
      {edited(" 5 0 4", " 10 0 4"), "'10' is not a number from 1 to 9"},
      {edited("draw=0.5", "draw=nan"), "draw cannot be"},
      {edited("exam 9", "exam 10"), "line 6"},
      {edited("0 aa.bb....", "0 bb.a.....", "qlearn"), "cannot follow"},
  };
  for (const auto& [text, cause] : cases) {
    CHECK_THROWS_WITH_AS(parse_learner(test_environment(), text), doctest::Contains(cause),
                         InputError);
  }
}

TEST_CASE("a mangled file is refused or usable") {
  const std::string clean = learner_text(test_environment(), trained("qlearn", "self", 20));
  Rng rng(1);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    std::string text = clean;
    text[rng.below(text.size())] = rng.pick(std::string_view("ab.0179 \n-\xff"));
    try {
      CHECK(audit(test_environment(), *parse_learner(test_environment(), text).learner).total() >
            0);
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > 150);
  CHECK(refused < 300);
}

}  // namespace
}  // namespace ply::learn
