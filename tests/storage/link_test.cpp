#include "storage/link.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "storage/restore.hpp"
#include "support/data.hpp"

namespace ply::storage {
namespace {

Link link_of(std::string_view text) { return parse_link(text, all_games()); }

Position end_of(const Link& link) {
  Position position = link.opening.start();
  for (const Move move : link.opening.main_line()) position = position.after(move);
  return position;
}

TEST_CASE("a link of version 1 opens whole") {
  const Link link = link_of(trim(read_file(test::fixture("storage/fixtures/link_v1.txt"), 1)));
  CHECK(link.game->id == "chess");
  CHECK(link.opening.start().variant() == "chess960");
  CHECK(end_of(link).text().starts_with("bbqnnrkr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/BBQNNRKR w"));
  CHECK(link.players[Side::First] == "human");
  CHECK(link.game->parse_player(link.players[Side::Second]).name == "Zoë & co");
  CHECK(link.time_control == TimeControl::parse("300+3"));
}

TEST_CASE("a link may be typed loosely") {
  const Link link = link_of("Game=Chess&moves=e4%20e5+Qh5+Nc6+Qxf7%2B&tc=5:00+3&first=&");
  CHECK(link.opening.main_line().size() == 5);
  CHECK(link.time_control == TimeControl::parse("300+3"));
  CHECK(link.players[Side::First].empty());
}

TEST_CASE("any game and its players come back from a link") {
  Rng rng(1);
  for (const GameModule* game : all_games()) {
    for (const PlayerType& type : game->players) {
      Position position = game->start_position();
      std::vector<Position> line{position};
      std::vector<Move> moves;
      while (!position.outcome() && rng.below(30) != 0) {
        position = position.after(moves.emplace_back(rng.pick(position.legal_moves())));
        line.push_back(position);
      }
      const std::size_t first = rng.below(2) * (moves.size() / 2);
      const Link link{game,
                      GameTree(line[first], std::span(moves).subspan(first)),
                      {{PlayerSpec(type).text(), "level:n=3"}}};
      const Link again = link_of(link_text(link));
      CHECK(end_of(again).hash() == position.hash());
      CHECK(again.players[Side::First] == (is_outside_program(type) ? "" : type.name));
      CHECK(again.players[Side::Second] == "level:n=3");
    }
  }
}

TEST_CASE("a link names no program or file, and asks for no more memory or threads") {
  for (const char* spec :
       {"uci:cmd=/bin/sh", "agent:cmd=a.py", "pvs:evaluator=a.py", "engine:network=/etc/passwd",
        "engine:tt_mb=65536", "engine:threads=64"}) {
    CAPTURE(spec);
    CHECK_THROWS_WITH_AS(link_of(std::string("game=chess&second=") + spec),
                         doctest::Contains("a link "), InputError);
    const GameModule& chess = find_game("chess");
    const std::string text = link_text({&chess, GameTree(chess.start_position()), {{"", spec}}});
    CHECK(text.find(':') == std::string::npos);
  }
}

TEST_CASE("a link may choose a learner, but not retune it") {
  CHECK_NOTHROW(link_of("game=tictactoe&second=qlearn:method=textbook"));
  CHECK_THROWS_WITH(link_of("game=tictactoe&second=qlearn:method=textbook,alpha=0.9"),
                    doctest::Contains("as alpha does"));
}

TEST_CASE("a link that is wrong says how") {
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"moves=e4", "no game"},
           {"game=go", "go"},
           {"game=chess&game=othello", "twice"},
           {"game=chess&data-dir=/", "data-dir"},
           {"game=chess&moves=e5", "e5"},
           {"v=2&game=chess&new=1", "later version"},
           {"game=chess&moves=" + std::string(20'000, '+'), "longer"}}) {
    CHECK_THROWS_WITH_AS(link_of(text), doctest::Contains(cause), InputError);
  }
}

}  // namespace
}  // namespace ply::storage
