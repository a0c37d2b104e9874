#include "ui/panels/overlay.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include <algorithm>

#include "ai/limits.hpp"
#include "games/catalog.hpp"
#include "play/game_session.hpp"
#include "stage.hpp"
#include "support/services.hpp"
#include "support/waiting.hpp"
#include "ui/panels/measures.hpp"
#include "ui/panels/settings_editor.hpp"

namespace ply::ui {
namespace {

/// The overlay at its smallest, on a game in which the second seat is the AI's.
struct Tuner : test::Stage {
  Tuner(std::string_view game, std::string_view spec)
      : Stage([this] {
          session.update(0);
          overlay.draw(session, {682, 12, 330, 576});
        }),
        session(find_game(game), 1, services.notices) {
    seat(session.game().parse_player(spec));
  }

  void seat(PlayerSpec spec) {
    session.set_player(Side::Second, std::move(spec));
    settle();
  }
  const PlayerSpec& player() const { return session.seat(Side::Second).player; }
  const std::optional<SeatSearch>& search() const { return session.seat(Side::Second).search; }

  void choose(const std::string& list, const std::string& option) {
    click(list);
    settle();
    click(list + "/" + option);
    settle();
  }

  /// Scrolls down from the top until the whole widget shows.
  Rect reach(const std::string& widget, const std::string& area = "overlay.settings") {
    settle();
    const auto whole = [&] {
      return shows(widget) && rect_of(widget).bottom() <= rect_of(area).bottom();
    };
    hover(rect_of(area).min() + Vec2{2, 2});
    for (int step = 0; step < 40 && !whole(); ++step) {
      scroll(step == 0 ? -100 : 2);
      settle();
    }
    return rect_of(widget);
  }

  void wait_for(const std::function<bool()>& done) {
    test::run_until([this] { frame(); }, done);
  }

  test::Services services;
  GameSession session;
  Overlay overlay{services.writer};
};

/// Uses a setting's control as a user would to get another value.
void alter(Tuner& tuner, const Setting& setting) {
  const std::string name = "setting." + setting.key;
  const Rect control = tuner.reach(name);
  const SettingValue before = tuner.player().settings.value(setting.key);
  if (const auto* choice = std::get_if<Choice>(&setting.kind)) {
    const bool is_first = to_text(before) == choice->options.front();
    tuner.choose(name, choice->options[is_first ? 1 : 0]);
  } else if (std::holds_alternative<CellTable>(setting.kind)) {
    tuner.type_into(name, to_text(before) == "e4:77" ? "e4:78" : "e4:77");
  } else if (std::holds_alternative<FreeText>(setting.kind)) {
    tuner.type_into(name, to_text(before) + "x");  // It may have come from the player before.
  } else {
    tuner.click(control.at(0.01f, 0.5f));
    if (tuner.player().settings.value(setting.key) == before) tuner.click(control.at(0.99f, 0.5f));
  }
  CHECK(tuner.player().settings.value(setting.key) != before);
}

void unfold(Tuner& tuner, const Setting& setting, std::vector<std::string>& unfolded) {
  if (setting.group.empty() || std::ranges::count(unfolded, setting.group) > 0) return;
  tuner.click(tuner.reach("setting.group/" + setting.group).centre());
  unfolded.push_back(setting.group);
}

}  // namespace

TEST_CASE("every setting of every player of every game can be reached and changed") {
  for (const GameModule* game : all_games()) {
    Tuner tuner(game->id, "human");
    tuner.gui().set_reduced_motion(true);
    std::vector<std::string> unfolded;
    for (const PlayerType& type : game->players) {
      INFO(game->id, " ", type.name);
      tuner.reach("overlay.player");
      tuner.choose("overlay.player", type.label);
      REQUIRE(tuner.player().type == &type);
      if (tuner.player().is_preset()) continue;  // It shows the settings of one of the others.
      for (const Setting& setting : type.settings) {
        INFO(setting.key);
        CHECK_FALSE(setting.help.empty());
        if (setting.valid_values().starts_with("only") || setting.for_training) {
          CHECK_FALSE(tuner.shows("setting." + setting.key));
          continue;
        }
        unfold(tuner, setting, unfolded);
        alter(tuner, setting);
      }
      CHECK(game->parse_player(tuner.player().text()).text() == tuner.player().text());
    }
  }
}

TEST_CASE("editing a level gives its algorithm, and the Level slider brings a level back") {
  Tuner tuner("connect4", "level:n=7");
  PlayerSpec expected = tuner.player().resolved();
  expected.settings.set("depth", std::int64_t{11});
  tuner.type_into("setting.depth.value", "11");
  CHECK(tuner.player() == expected);

  tuner.settle();
  const Rect slider = tuner.rect_of("level.n");
  tuner.click(slider.at(2.0f / 3, 0.5f));  // on the knob, where it was left
  CHECK(tuner.player().text() == "level:n=7");
  tuner.hold(slider.centre());
  tuner.hover({0, 0});
  CHECK(tuner.player().text() == "level:n=1");
  tuner.hover({1023, 0});
  CHECK(tuner.player().text() == "level:n=10");
}

TEST_CASE("sliders") {
  Tuner tuner("connect4", "pvs:timeout_ms=1234,tt_mb=2");
  const auto integer = [&](std::string_view key) { return tuner.player().settings.integer(key); };

  SUBCASE("end in no limit where a setting allows it") {
    tuner.click(tuner.rect_of("setting.timeout_ms").at(0.99f, 0.5f));
    CHECK(integer("timeout_ms") == kNoLimit);
  }
  SUBCASE("keep a typed value when the knob is only touched") {
    tuner.click(tuner.rect_of("setting.timeout_ms").at(0.44f, 0.5f));
    CHECK(integer("timeout_ms") == 1234);
  }
  SUBCASE("resize the table only on release") {
    const Rect slider = tuner.rect_of("setting.tt_mb");
    tuner.hold(slider.at(0.3f, 0.5f));
    tuner.hover(slider.centre());
    CHECK(integer("tt_mb") == 2);
    tuner.release();
    CHECK(integer("tt_mb") == 256);
  }
}

TEST_CASE("a typed value goes through the setting's validator") {
  Tuner tuner("chess", "pvs:depth=5");
  tuner.type_into("setting.depth.value", " None ");
  CHECK(tuner.player().settings.integer("depth") == kNoLimit);

  const PlayerSpec before = tuner.player();
  const float row_below = tuner.rect_of("setting.timeout_ms").y;
  tuner.type_into("setting.depth.value", "7", engine::Key::Escape);
  CHECK(tuner.rect_of("setting.timeout_ms").y == row_below);
  tuner.type_into("setting.depth.value", "%s%n##x");
  CHECK(tuner.rect_of("setting.timeout_ms").y > row_below);  // below the refusal
  CHECK(tuner.player() == before);
  tuner.settle();
  CHECK_FALSE(keyboard_captured());
}

TEST_CASE("a typed value with a comma is quoted in the spec") {
  Tuner tuner("chess", "uci");
  tuner.session.set_paused(true);
  tuner.type_into("setting.cmd", "/no/such,engine");
  CHECK(tuner.player().text() == R"(uci:"cmd=/no/such,engine")");
  tuner.type_into("setting.option.NAME", "A=1, B=2");
  CHECK(tuner.player().text() == R"(uci:"cmd=/no/such,engine",option.A=1,option.B=2)");
}

TEST_CASE("another level drops an override that its player cannot take") {
  Tuner tuner("tictactoe", "level:n=2,threads=3");
  tuner.session.set_paused(true);
  tuner.type_into("level.n.value", "4");
  CHECK(tuner.player().text() == "level:n=4");
}

TEST_CASE("the spec can be copied, typed and reset") {
  Tuner tuner("tictactoe", "pvs:depth=3,killers=off");
  tuner.click(tuner.reach("overlay.copy").centre());
  CHECK(ImGui::GetClipboardText() == std::string("pvs:depth=3,killers=off"));

  tuner.type_into("overlay.spec", "nobody");
  CHECK(tuner.player().text() == "pvs:depth=3,killers=off");
  tuner.reach("overlay.spec");
  tuner.type_into("overlay.spec", "mtdf:depth=4");
  CHECK(tuner.player().text() == "mtdf:depth=4");
  tuner.click(tuner.reach("overlay.reset").centre());
  CHECK(tuner.player().text() == "mtdf");
}

TEST_CASE("the overlay follows the AI's seat, and edits only the seat on show") {
  Tuner tuner("connect4", "level:n=3");
  tuner.session.set_paused(true);
  tuner.session.swap_seats();
  tuner.settle();
  CHECK(tuner.overlay.seat() == Side::First);

  tuner.click("overlay.seat/Yellow: You");
  tuner.settle();
  CHECK(tuner.overlay.seat() == Side::Second);
  tuner.choose("overlay.player", tuner.session.game().player_type("random").label);
  CHECK(tuner.player().text() == "random");
  tuner.choose("overlay.player", tuner.session.game().player_type("human").label);
  CHECK(tuner.overlay.seat() == Side::Second);
  CHECK(tuner.session.seat(Side::First).player.text() == "level:n=3");
}

TEST_CASE("a change during a search starts its statistics afresh") {
  Tuner tuner("connect4", "pvs:timeout_ms=none,tt_mb=1");
  tuner.session.play(tuner.session.position().parse_move("4"));
  tuner.wait_for([&] { return tuner.search() && tuner.search()->report.depth >= 5; });
  const std::uint64_t nodes_before = tuner.search()->report.counts.nodes;

  tuner.type_into("setting.depth.value", "2");
  tuner.wait_for([&] { return tuner.session.human_to_move(); });
  CHECK(tuner.search()->report.depths.size() == 2);
  CHECK(tuner.search()->report.counts.nodes < nodes_before);
}

TEST_CASE("the Search tab shows a tree's figures, plots every measure and seeks in the game") {
  Tuner tuner("tictactoe", "minimax:depth=3");
  tuner.click("overlay.tab/Search");
  tuner.settle();
  CHECK(tuner.shows("stat/Nodes"));
  CHECK_FALSE(tuner.shows("stat/Built"));

  tuner.session.play(tuner.session.position().parse_move("5"));
  tuner.wait_for([&] { return tuner.session.human_to_move(); });
  CHECK(tuner.shows("stat/Built"));

  tuner.reach("overlay.plot", "overlay.search");
  for (const Measure& measure : all_measures().subspan(1)) {
    tuner.choose("overlay.measure", std::string(measure.caption));
  }
  tuner.click(tuner.reach("overlay.scores", "overlay.search").at(0.02f, 0.5f));
  CHECK(tuner.session.cursor().ply() == 0);
}

TEST_CASE("the Search tab keeps its place when a new search empties the table") {
  Tuner tuner("connect4", "pvs:depth=5,tt_mb=1");
  tuner.click("overlay.tab/Search");
  tuner.session.play(tuner.session.position().parse_move("4"));
  tuner.wait_for([&] { return tuner.session.human_to_move(); });
  tuner.hover(tuner.rect_of("stat/Nodes").centre());
  tuner.scroll(100);
  tuner.settle();
  const Rect before = tuner.rect_of("overlay.scores");
  tuner.seat(tuner.session.game().parse_player("pvs:depth=4,tt_mb=1"));
  REQUIRE_FALSE(tuner.search());
  CHECK(tuner.rect_of("overlay.scores") == before);
}

TEST_CASE("values are shown with their units") {
  CHECK(value_text(timeout_setting(0), std::int64_t{250}) == "250 ms");
  CHECK(value_text(timeout_setting(0), std::int64_t{2000}) == "2.0 s");
  CHECK(value_text(timeout_setting(0), std::int64_t{3'600'000}) == "60 min");
  CHECK(value_text(timeout_setting(0), kNoLimit) == "No limit");
  CHECK(value_text(table_size_setting(1), std::int64_t{4096}) == "4 GB");
  CHECK(value_text(nodes_setting(), std::int64_t{2'500'000}) == "2.5 M");
  CHECK(duration_text(0.00042) == "420 µs");
}

TEST_CASE("only a chess level that is left as it is has a rating, called an estimate") {
  CHECK(rating_text(find_game("chess").parse_player("level:n=5")).starts_with("Estimated rating "));
  CHECK(rating_text(find_game("chess").parse_player("level:n=5,nodes=9")).empty());
  CHECK(rating_text(find_game("chess").parse_player("pvs")).empty());
}

}  // namespace ply::ui
