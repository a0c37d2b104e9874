#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "analysis/analysis_runner.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "support/waiting.hpp"
#include "ui/monkey/antics.hpp"
#include "ui/monkey/places.hpp"

namespace ply::monkey {
namespace {

std::size_t number_from(const char* variable, std::size_t otherwise) {
  const char* text =
      std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): only the cage sets any
  return text ? parse_number<std::size_t>(text).value() : otherwise;
}

bool is_playable(Position position, std::span<const Move> line) {
  for (const Move move : line.first(std::min<std::size_t>(line.size(), 4))) {
    if (!position.is_legal(move)) return false;
    position = position.after(move);
  }
  return true;
}

void check_session(const GameSession& session) {
  const GameCursor& cursor = session.cursor();
  REQUIRE(cursor.ply() <= cursor.moves().size());
  REQUIRE(session.scores().size() == cursor.moves().size());
  REQUIRE(session.scoreboard().draws() >= 0);
  REQUIRE(cursor.tree().moves_to(cursor.node()).size() == cursor.ply());
  REQUIRE(std::ranges::count(cursor.tree().subtree(), cursor.node()) == 1);
  if (cursor.ply() > 0) {
    const Position& before = cursor.position_at(cursor.ply() - 1);
    REQUIRE(before.after(cursor.moves()[cursor.ply() - 1]).hash() == cursor.position().hash());
  }
  for (const Side side : kSides) {
    const Seat& seat = session.seat(side);
    REQUIRE(session.scoreboard().wins(side) >= 0);
    if (session.referee().clock()) REQUIRE(session.referee().clock()->seconds_left(side) >= 0);
    if (seat.search) REQUIRE(is_playable(seat.search->position, seat.search->report.line));
    // Or the game could not be saved.
    const std::string spec = seat.player.text();
    INFO(spec);
    REQUIRE(session.game().parse_player(spec).text() == spec);
  }
}

void check_invariants(Hands& hands) {
  REQUIRE_FALSE(hands.app.quitting());
  if (const ui::SessionView* view = hands.view()) {
    check_session(view->session());
    REQUIRE(view->analysis_runner().scores().size() == view->session().cursor().moves().size());
  }
}

bool is_searching(Hands& hands) {
  const ui::SessionView* view = hands.view();
  if (!view) return false;
  const GameSession& session = view->session();
  const auto& thought = session.seat(session.position().side_to_move()).search;
  const auto* analysis = view->analysis_runner().analysis();
  const auto* review = view->analysis_runner().review();
  return (session.thinking() && thought && thought->report.searching_depth > 0) ||
         (analysis != nullptr && !analysis->finished) || (review != nullptr && !review->finished);
}

/// What was on screen, and going on, as each event fell.
struct Coverage {
  std::size_t events = 0;
  std::size_t in_lobby = 0;
  std::size_t during_search = 0;
  std::size_t after_the_end = 0;
  std::map<std::string_view, std::map<std::string, int>> by_place_and_game;

  void note(Hands& hands) {
    ++events;
    if (!hands.view() && !hands.app.tournament() && !hands.app.practice() &&
        !hands.app.my_games()) {
      ++in_lobby;
      return;
    }
    if (is_searching(hands)) ++during_search;
    if (hands.view() != nullptr && hands.view()->session().cursor().outcome()) ++after_the_end;
    const GameModule* drawn = hands.drawn_game();
    for (const Place& place : places()) {
      if (drawn && hands.sees(place.landmark)) ++by_place_and_game[place.name][drawn->id];
    }
  }

  void report(const Antics& antics) const {
    fmt::print("{} events: {} during a search, {} after a game's end, {} in the lobby\n", events,
               during_search, after_the_end, in_lobby);
    fmt::print("{} widgets aimed at; {}\n", antics.widgets_tried(), antics.kinds());
    for (const auto& [place, games] : by_place_and_game) fmt::print("{:>14}: {}\n", place, games);
  }
};

void let_loose(Hands& hands, const GameModule& game, const Place& place, std::size_t events,
               Antics& antics, Coverage& coverage) {
  constexpr std::size_t kLongestStray = 40;  // events, before it is brought back
  const bool traced = number_from("PLYGROUND_MONKEY_TRACE", 0) != 0;
  for (std::size_t astray = kLongestStray; events > 0; --events) {
    if (!hands.sees(place.landmark)) ++astray;
    if (astray >= kLongestStray) {
      travel(hands, game, place);
      astray = 0;
    }
    coverage.note(hands);
    INFO("event ", coverage.events, ": ", antics.latest());
    antics.perform(hands);
    if (traced) fmt::print(stderr, "{} {}\n", coverage.events, antics.latest());
    check_invariants(hands);
  }
}

/// The folder above is the system's for temporary files, so a failure harms nothing.
void require_caged(const Cage& cage) {
  Hands hands(cage, 0);
  travel(hands, *all_games().front(), *std::ranges::find(places(), "File picker", &Place::name));
  const std::string outside = cage.home() + "-escape.svg";
  hands.click(hands.app.toolkit().find("picker.name").value().centre());
  for (int frame = 0; frame < 4; ++frame) hands.frame();
  hands.press(engine::key_of('a'), true);
  hands.send({{.kind = engine::Event::Kind::Text, .text = outside}});
  for (int attempt = 0; attempt < 3; ++attempt) {
    hands.press(engine::Key::Enter);
    // The picker asks for every frame while it is looking at the disk.
    test::run_until([&] { hands.frame(); }, [&] { return hands.app.next_frame_in() != 0; });
  }
  hands.app.data_folder().flush();
  REQUIRE(hands.sees("picker.confirm"));
  REQUIRE_FALSE(std::filesystem::exists(outside));
}

/// A tab counts for its own game, also in the frame in which another game arrives.
void require_true_count(const Cage& cage) {
  Hands hands(cage, 0);
  const GameModule& taught = **std::ranges::find_if(
      all_games(), [](const GameModule* game) { return static_cast<bool>(game->environment); });
  const Place& learn_tab = *std::ranges::find(places(), "Learn tab", &Place::name);
  travel(hands, taught, learn_tab);

  Coverage coverage;
  hands.send({{.kind = engine::Event::Kind::FileDrop, .text = "one.pgn"}});
  test::run_until([&] { hands.frame(); },
                  [&] { return &hands.view()->session().game() != &taught; });
  REQUIRE(hands.view()->session().game().id == "chess");
  coverage.note(hands);
  hands.frame();
  coverage.note(hands);
  REQUIRE_FALSE(hands.sees(learn_tab.landmark));
  REQUIRE(coverage.by_place_and_game[learn_tab.name] == std::map<std::string, int>{{taught.id, 1}});
}

}  // namespace

TEST_CASE("the monkey finds its way back through a page that it has scrolled") {
  const Cage cage;
  Hands hands(cage, 0);
  const GameModule& game = find_game("connect4");
  const Place& zero = *std::ranges::find(places(), "Zero", &Place::name);
  travel(hands, game, zero);
  hands.window.resize(1024, 600);
  hands.window.wait(0);
  for (int frame = 0; frame < 4; ++frame) hands.frame(0.3f);
  hands.scroll("zero.page", -50);
  REQUIRE_FALSE(hands.sees("zero.watch"));
  travel(hands, game, zero);
  CHECK(hands.sees(zero.landmark));
}

TEST_CASE("random events on every screen, and during searches, break nothing") {
  constexpr std::size_t kShortRun = 1200;
  constexpr std::size_t kLongestStay = 150;
  const std::size_t events = number_from("PLYGROUND_MONKEY_EVENTS", kShortRun);
  const std::size_t seed = number_from("PLYGROUND_MONKEY_SEED", 1);
  REQUIRE(events >= kShortRun);
  const std::size_t stay = std::min(kLongestStay, events / places().size() / all_games().size());

  const Cage cage;
  require_caged(cage);
  require_true_count(cage);
  Rng rng(seed);
  Antics antics(rng);
  Coverage coverage;
  // Each round of all places is a new launch, which reads what the last one left.
  while (coverage.events < events) {
    Hands hands(cage, rng.next());
    for (const GameModule* game : all_games()) {
      for (const Place& place : places()) {
        if (!offers(*game, place) || coverage.events == events) continue;
        INFO("seed ", seed, ", let loose in ", game->id, ": ", std::string(place.name));
        let_loose(hands, *game, place, std::min(stay, events - coverage.events), antics, coverage);
      }
    }
  }

  coverage.report(antics);
  CHECK(coverage.during_search >= events / 20);
  CHECK(coverage.in_lobby > 0);
  CHECK(coverage.in_lobby < events / 4);
  CHECK(antics.widgets_tried() >= 100);
  for (const GameModule* game : all_games()) {
    for (const Place& place : places()) {
      INFO(game->id, ": ", std::string(place.name));
      CHECK((coverage.by_place_and_game[place.name][game->id] > 0) == offers(*game, place));
    }
  }
}

}  // namespace ply::monkey
