#include <doctest/doctest.h>
#include <fmt/format.h>
#include <imgui.h>

#include "apps/arcade/visitor.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "storage/comparison.hpp"

namespace ply::test {
namespace {

using engine::Key;

struct Annotator : Visitor {
  explicit Annotator(const GameModule& game) : Visitor({"--size", "1024x600"}) {
    app.analyse(game, GameTree(game.start_position()));
    frames(30);
  }

  const GameCursor& cursor() { return session().cursor(); }
  static std::string widget_of(NodeId node) {
    return fmt::format("moves.node/{}", static_cast<unsigned>(node));
  }
  bool shows(std::string_view widget) const { return app.toolkit().find(widget).has_value(); }
  /// From the start. Returns its last move.
  NodeId enter(std::string_view moves) {
    press(Key::Home);
    for (const std::string_view move : split(moves)) {
      frames(3, 1);
      play(move);
    }
    return cursor().node();
  }
  void comment(const std::string& text) {
    click("moves.comment");
    frames(2);
    send({{.kind = engine::Event::Kind::Text, .text = text}});
    press(Key::Enter);
    frames(2);
  }
  std::string copied() {
    press_with_ctrl('c');
    return ImGui::GetClipboardText();
  }
  /// What a copy has after its tags, on one line.
  std::string copied_moves() {
    std::string text = copied();
    text = trim(text.substr(text.find("\n\n")));
    std::ranges::replace(text, '\n', ' ');
    return text;
  }
};

TEST_CASE("an opening is prepared with three lines, marks and comments, and copied whole") {
  Annotator user(find_game("chess"));
  user.comment("For Sunday");
  user.enter("e4 e5 Nf3");
  const NodeId sicilian = user.enter("e4 c5");
  user.enter("e4 e6 d4");
  user.click(Annotator::widget_of(sicilian));
  user.click("moves.mark/?");
  user.click("moves.mark/!?");
  const std::string remark = "Sharp, and so long that it has to wrap in the box, at 100%s ##1";
  user.comment(remark);
  CHECK(user.copied_moves() ==
        "{For Sunday} 1. e4 e5 (1... c5 $5 {" + remark + "}) (1... e6 2. d4) 2. Nf3 *");

  user.press(Key::Down);
  user.click("moves.promote");
  user.press(Key::Down);
  CHECK(user.cursor().node() == sicilian);
  user.click("moves.mark/!?");
  user.click("moves.main");
  CHECK(user.copied_moves() ==
        "{For Sunday} 1. e4 c5 {" + remark + "} (1... e5 2. Nf3) (1... e6 2. d4) *");
}

TEST_CASE("a comment keeps its commands, and a click on the board both ends it and moves") {
  Annotator user(find_game("connect4"));
  const NodeId first = user.enter("4");
  user.session().editor().annotate(first).comment = "[%eval 0.2]";
  user.click("moves.comment");
  user.frames(2);
  user.press('5');
  user.send({{.kind = engine::Event::Kind::Text, .text = "5 wins"}});
  user.play("3");
  user.frames(3);
  CHECK(user.session().position().text() == "43");
  CHECK(user.cursor().notes_at(1).comment == "[%eval 0.2] 5 wins");
  CHECK(user.cursor().notes_at(2).comment.empty());
}

TEST_CASE("a bare move is deleted at once, a line or a comment only when agreed, and all return") {
  Annotator user(find_game("chess"));
  user.enter("e4 e5");
  user.enter("e4 c5");
  user.comment("Sicilian");
  user.enter("d4");
  user.click("moves.delete");
  user.enter("c4 e5");
  user.enter("c4");
  user.press(Key::Delete);
  user.frames(2);
  REQUIRE(user.shows("dialog.confirm"));
  user.press('y');
  user.enter("e4 c5");
  user.press(Key::Delete);
  user.press(Key::Enter);
  CHECK(user.copied_moves() == "1. e4 e5 (1... c5 {Sicilian}) *");
  user.press(Key::Delete);
  user.press('y');
  CHECK(user.copied_moves() == "1. e4 e5 *");
  user.click("moves.undo");
  user.press('z');
  user.press('z');
  CHECK(user.copied_moves() == "1. e4 (1. d4) (1. c4 e5) 1... e5 (1... c5 {Sicilian}) *");
}

TEST_CASE("a finished game is annotated, and its main line cannot be promoted over or deleted") {
  const GameModule& game = find_game("connect4");
  Annotator user(game);
  GameTree played(game.start_position(), game.start_position().parse_moves("44"));
  played.info() = {.players = {{"human", "level:n=2"}},
                   .time_control = TimeControl::parse("1"),
                   .verdict = Outcome{Side::Second, Reason::Resignation}};
  user.app.analyse(game, played);
  user.frames(5, 1);
  user.click("moves.delete");
  user.press(Key::Delete);
  user.enter("4 4 5");
  user.enter("3");
  for (const char* edit : {"moves.promote", "moves.main"}) user.click(edit);
  const GameTree copy = file_formats().open_text(user.copied(), {})->load(0);
  CHECK(storage::may_replace(copy, user.session().record()));
  CHECK(copy.main_line() == played.main_line());
  CHECK(copy.outcome() == played.outcome());
  CHECK(copy.subtree().size() == 6);
  CHECK(copy.info().tag("Black") == "Level 2");
}

TEST_CASE("in every game, play goes on from a variation, and the analysis stays") {
  for (const GameModule* game : all_games()) {
    CAPTURE(game->id);
    Annotator user(*game);
    const std::vector<Move> moves = user.session().position().legal_moves();
    for (const Move move : {moves.front(), moves.back()}) {
      user.enter(game->start_position().move_name(move));
    }
    const GameSession& analysis = user.session();
    user.click("Play on");
    user.press(Key::Enter);
    REQUIRE(user.app.mode() == ui::Mode::Play);
    CHECK(user.session().record().main_line() == std::vector{moves.back()});
    CHECK(user.session().human_to_move());
    CHECK(analysis.record().subtree().size() == 3);
  }
}

TEST_CASE("with Shift, the arrows move on the board") {
  Annotator user(find_game("chess"));
  for (const Key key : {Key::Enter, Key::Enter, Key::Up, Key::Enter}) {
    user.send({{.kind = engine::Event::Kind::KeyDown, .key = key, .shift = key == Key::Up},
               {.kind = engine::Event::Kind::KeyUp, .key = key}});
  }
  CHECK(user.plies() == 1);
}

TEST_CASE("of thousands of moves, the list draws only those around the cursor") {
  const GameModule& game = find_game("connect4");
  Annotator user(game);
  Rng rng(2);
  GameTree tree(game.start_position());
  for (NodeId node = NodeId::Root; tree.next_id() < NodeId{4000};) {
    const std::vector<Move> legal = tree.position_at(node).legal_moves();
    node = legal.empty() || rng.below(5) == 0
               ? static_cast<NodeId>(rng.below(static_cast<std::size_t>(tree.next_id())))
               : tree.add(node, rng.pick(legal));
  }
  user.app.analyse(game, tree);
  const std::vector<NodeId> nodes = tree.subtree();
  for (const NodeId node : {nodes[1], nodes[2000], nodes.back()}) {
    user.session().go_to(node);
    user.frames(4, 1);
    CHECK(std::ranges::count_if(
              nodes, [&](NodeId each) { return user.shows(Annotator::widget_of(each)); }) < 150);
    CHECK(user.shows(Annotator::widget_of(node)));
  }
}

}  // namespace
}  // namespace ply::test
