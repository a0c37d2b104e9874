#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/file_formats.hpp"
#include "support/scratch_folder.hpp"

namespace ply::test {
namespace {

struct Organiser : Visitor {
  Organiser() : Visitor({"--seed", "1", "--size", "1024x600"}) {
    act({"Tournament", "tournament.clear"});
  }

  void act(std::initializer_list<std::string_view> widgets) {
    for (const std::string_view widget : widgets) {
      click(widget);
      frames(3, 0.2f);
    }
  }
  void finish() {
    until([this] { return !app.tournament()->busy(); });
    frames(3, 0.2f);
  }
  void choose_path(const std::string& path) {
    type_into("picker.name", path);
    until([this] { return !app.toolkit().find("picker.confirm"); });
    app.data_folder().flush();
  }
  const ui::LiveTournament& live() const { return app.tournament()->live(); }

  const ScratchFolder folder;
};

TEST_CASE("a tournament varies a setting, and its standings, games and chart are exported") {
  Organiser user;
  user.act(
      {"tournament.add", "tournament.add/Alpha-beta", "tournament.vary", "tournament.vary/Depth"});
  user.type_into("tournament.values", "1..3");
  user.act({"tournament.length", "tournament.length/20 games a pairing", "tournament.start"});
  user.finish();
  REQUIRE(user.live().games().size() == 60);

  user.act({"tournament.export", "tournament.export/Standings as CSV"});
  user.choose_path(user.folder.path("standings.csv"));
  CHECK(read_file(user.folder.path("standings.csv"), 1).find(R"(3,"Alpha-beta, depth 1")") !=
        std::string::npos);

  user.act({"tournament.export", "tournament.export/Games"});
  user.choose_path(user.folder.path("games.json"));
  const auto file = file_formats().open_file(user.folder.path("games.json"), {});
  REQUIRE(file->games().size() == 60);
  const Standing& best = user.live().standings().front();
  int wins = 0;
  for (const storage::GameSummary& game : file->games()) {
    const Side winner = game.result == "1-0" ? Side::First : Side::Second;
    const bool decided = game.result != "1/2-1/2";
    if (decided && game.players[winner] == user.live().terms().players[best.player].name) ++wins;
  }
  CHECK(wins == best.results.wins);

  user.act({"tournament.page/Strength", "strength.svg", "strength.svg/Light SVG"});
  user.choose_path(user.folder.path("strength.svg"));
  CHECK(read_file(user.folder.path("strength.svg"), 1).find(">Depth<") != std::string::npos);
}

TEST_CASE("a tournament's game opens on the analysis board, and Esc leads back") {
  Organiser user;
  user.act({"tournament.add", "tournament.add/Random", "tournament.copy", "tournament.start"});
  user.finish();
  user.press(engine::Key::Down);
  const std::vector<Move> moves = user.live().games().front().moves;
  user.act({"tournament.analyse"});
  REQUIRE(user.app.mode() == ui::Mode::Analysis);
  CHECK(user.session().cursor().tree().main_line() == moves);
  user.press(engine::Key::Escape);
  user.frames(3);
  REQUIRE(user.app.tournament() != nullptr);

  user.act({"tournament.page/Players", "tournament.start", "dialog.cancel"});
  CHECK(user.live().games().front().moves == moves);
}

TEST_CASE("a folder's broken agent loses with its traceback, and Stop keeps the games") {
  Organiser user;
  write_file(user.folder.path("ann.py"), "print(1 / 0)\n");
  user.act({"tournament.add", "tournament.add/Random", "tournament.folder"});
  user.type_into("picker.name", user.folder.path());
  user.until([&] {
    if (user.app.toolkit().find("picker.confirm")) user.click("picker.confirm");
    return !user.app.toolkit().find("picker.confirm");
  });
  user.finish();
  user.act({"tournament.length", "tournament.length/1,000 games a pairing", "tournament.start"});
  user.until([&] { return !user.live().games().empty(); });
  user.act({"tournament.stop"});
  user.finish();
  CHECK(user.live().games().size() < 1000);
  CHECK(user.live().terms().players.at(1).name == "ann");
  CHECK(user.live().games().front().printed.find("ZeroDivisionError") != std::string::npos);
  CHECK(user.app.toolkit().find("tournament.fault"));
}

}  // namespace
}  // namespace ply::test
