#include <doctest/doctest.h>

#include <algorithm>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "games/catalog.hpp"
#include "games/view/catalog.hpp"
#include "support/scratch_folder.hpp"
#include "ui/tree/export.hpp"
#include "ui/tree/narration.hpp"

namespace ply::test {
namespace {

ui::Replay replay_of(const char* id, const char* moves, const char* spec) {
  const GameModule& game = find_game(id);
  return {game, std::make_shared<const analysis::RecordedSearch>(analysis::record_search(
                    game.parse_player(spec), game.start_position().after(moves), 1))};
}

bool mentions(const std::string& text, std::string_view piece) {
  return text.find(piece) != std::string::npos;
}

struct Teacher : Visitor {
  Teacher(const char* game, const char* tab) : Visitor{"--game", game} {
    click(std::string("overlay.tab/") + tab);
    rest();
  }

  void rest() {
    frames(2);
    until([&] { return !app.next_frame_in(); });
  }
  std::string exported(std::string_view button, const std::string& name) {
    const ScratchFolder folder;
    click(button);
    frames(30);
    type_into("picker.name", folder.path(name));
    until([&] { return mentions(std::string(app.toast().text()), name); });
    return read_file(folder.path(name), 10);
  }
};

TEST_CASE("the captions tell alpha-beta's story with the search's own figures") {
  ui::Replay replay = replay_of("tictactoe", "", "alphabeta:depth=2,quick_wins=off");
  ui::NodePositions positions(make_view("tictactoe")->miniature());
  CHECK(step_caption(replay, positions).headline == "The best move for X is 5, which is worth +1.");

  // After X in the corner, O's best reply leaves X two open lines against its own three.
  replay.seek(*replay.next_saving());
  CHECK(step_caption(replay, positions).headline ==
        "−1 ≤ α (−1), so the other seven moves are skipped.");
  CHECK(card_text_of(replay, {replay.current().node}).window == "α −1  β −1");
  replay.seek(replay.step() + 1);
  CHECK(step_caption(replay, positions).headline.starts_with("X's 2 is worth at most −1"));
  CHECK(step_caption(replay, positions).detail ==
        "That is no better for X than α (−1), so α stays.");
}

TEST_CASE("every step has a caption, and at each cut alpha has met beta") {
  for (const GameModule* game : all_games()) {
    for (const char* spec : {"minimax:depth=2", "mtdf:depth=3", "mcts:nodes=60",
                             "pvs:depth=4,null_move=on,null_reduction=1,nodes=1500"}) {
      INFO(game->id, " ", spec);
      ui::Replay replay = replay_of(game->id.c_str(), "", spec);
      ui::NodePositions positions(make_view(game->id)->miniature());
      for (std::uint32_t step = replay.first_step(); step <= replay.last_step(); ++step) {
        replay.seek(step);
        REQUIRE_FALSE(step_caption(replay, positions).headline.empty());
        if (replay.current().kind != RecordedStep::Kind::Cut) continue;
        const ui::NodeValues figures = replay.figures(replay.current().node);
        REQUIRE(figures.alpha >= figures.beta);
      }
    }
  }
}

TEST_CASE("the engine and the solver have captions for every step, and open on the move played") {
  const auto story_of = [](const char* id, const char* moves, const char* spec) {
    INFO(spec);
    ui::Replay replay = replay_of(id, moves, spec);
    CHECK(replay.node(replay.highlighted_path().at(1)).move == replay.search().decision.move);
    ui::NodePositions positions(make_view(id)->miniature());
    std::string story;
    for (std::size_t pass = 0; pass < replay.recording().roots.size(); ++pass) {
      replay.show_pass(pass);
      for (std::uint32_t step = replay.first_step(); step <= replay.last_step(); ++step) {
        replay.seek(step);
        const ui::Caption caption = step_caption(replay, positions);
        REQUIRE_FALSE(caption.headline.empty());
        story += caption.headline + " " + caption.detail + "\n";
      }
    }
    return story;
  };
  const std::string engine = story_of("chess", "e4 e5 Nf3 Nc6 Bc4", "engine:depth=7");
  for (const char* words :
       {"a null move", "reverse futility", "late-move reduction", "searched again",
        "aspiration window", "the table already knows", "not searched"}) {
    CHECK_MESSAGE(mentions(engine, words), words);
  }
  CHECK(mentions(story_of("chess", "e4", "level:n=1"), "Played in haste"));
  const std::string level = story_of("chess", "e4", "level:n=7");
  CHECK(mentions(level, "adds a bonus"));
  CHECK(mentions(level, "do not appeal"));
  CHECK(mentions(story_of("connect4", "445355", "solver:book=off,nodes=500"), "Can Red win in "));
}

TEST_CASE("the highlighted line is the search's own, and no two cards overlap") {
  ui::Replay replay = replay_of("connect4", "4453", "alphabeta:depth=4");
  std::vector<Move> line;
  for (const SearchNodeId id : replay.highlighted_path()) line.push_back(replay.node(id).move);
  line.erase(line.begin());
  CHECK(line == replay.search().decision.report.line);

  ui::NodePositions positions(make_view("connect4")->miniature());
  const std::vector<ui::Card> cards = lay_out(replay, unfold_layers(replay, 5000), positions);
  CHECK(std::ranges::count_if(cards, [](const ui::Card& card) {
          return card.subject.kind == ui::CardSubject::Kind::Node;
        }) == std::ssize(replay.recording().nodes));
  std::vector<float> rightmost(5, -1e6f);
  for (const ui::Card& card : cards) {
    REQUIRE(card.x - std::exchange(rightmost[card.level], card.x) > 0.99f);
  }
}

TEST_CASE("a teacher steps through the tree, exports it, and goes back to the game") {
  for (const GameModule* game : all_games()) {
    Teacher teacher(game->id.c_str(), "Tree");
    // Othello's first three plies have only 73 positions.
    CHECK(teacher.app.overlay().tree_nodes() > (game->id == "othello" ? 40 : 100));
    teacher.press(engine::Key::Enter);
    teacher.rest();
    teacher.click("tree.svg");
    teacher.frames(3);
    const std::string svg = teacher.exported("tree.svg/Dark SVG", "cut.svg");
    CHECK(mentions(svg, ">skipped</text>"));
    CHECK_FALSE(mentions(svg, "skipped.</text>"));
    CHECK(mentions(svg, R"(<symbol id="art0" viewBox)"));
    CHECK(mentions(teacher.exported("tree.dot", "cut.dot"), "style=dashed"));
    CHECK(teacher.plies() == 0);

    teacher.press(engine::Key::Escape);
    CHECK_FALSE(teacher.app.overlay().replaces_board());
    CHECK(teacher.app.mode() == ui::Mode::Play);
  }
}

TEST_CASE("a typed tree is searched as it is typed, and a slip in it loses nothing") {
  Teacher teacher("connect4", "Tree");
  const auto type = [&](const std::string& text) {
    teacher.click("tree.text");
    teacher.frames(3);
    teacher.press_with_ctrl('a');
    teacher.send({{.kind = engine::Event::Kind::Text, .text = text}});
    teacher.press(engine::Key::Enter);
    teacher.rest();
  };
  teacher.click("tree.subject/A typed tree");
  teacher.rest();
  CHECK(teacher.app.overlay().tree_nodes() == 11);
  type("((5 6)(1 9))");
  CHECK(teacher.app.overlay().tree_nodes() == 6);
  type("((5 6)(1");
  CHECK(teacher.app.overlay().tree_nodes() == 6);
  CHECK(mentions(teacher.exported("tree.dot", "typed.dot"), "C2"));
  teacher.click("tree.subject/This position");
  teacher.rest();
  CHECK(teacher.app.overlay().tree_nodes() > 100);
}

TEST_CASE("a tree or a chart takes the whole window, is exported from there, and Esc ends that") {
  for (const auto& [tab, slide, words] : {std::tuple("Tree", "tree", ">skipped</text>"),
                                          std::tuple("Compare", "comparison", ">18,297</text>")}) {
    Teacher teacher("tictactoe", tab);
    teacher.click(std::string(slide) + ".present");
    teacher.rest();
    CHECK(teacher.app.overlay().projecting());
    teacher.press(engine::Key::Enter);  // to the tree's first cut
    teacher.click("projector.svg");
    teacher.frames(3);
    CHECK(mentions(teacher.exported("projector.svg/Light SVG", "slide.svg"), words));
    CHECK(teacher.app.overlay().projecting());
    teacher.press(engine::Key::Escape);
    CHECK_FALSE(teacher.app.overlay().projecting());
    CHECK(teacher.app.overlay().replaces_board());
  }
}

TEST_CASE("the tree shows what move ordering saves") {
  Teacher teacher("connect4", "Tree");
  teacher.click("tree.player");
  teacher.frames(3);
  teacher.click("tree.player/Iterative deepening");
  teacher.rest();
  const std::size_t ordered = teacher.app.overlay().tree_nodes();
  teacher.click("tree.ordering");
  teacher.rest();
  CHECK(teacher.app.overlay().tree_nodes() > ordered);
}

TEST_CASE("Compare runs a preset and a match, exports both, and opens a row's tree") {
  Teacher teacher("tictactoe", "Compare");
  teacher.click("compare.textbook");
  teacher.rest();
  CHECK(mentions(teacher.exported("compare.csv", "three.csv"), ",18297,549946,"));

  teacher.click("compare.heuristics");
  teacher.rest();
  teacher.click("duel.play");
  teacher.rest();
  CHECK(mentions(teacher.exported("duel.csv", "match.csv"), ",100,0,100,0,"));

  teacher.click("compare.tree");
  teacher.rest();
  CHECK(teacher.app.overlay().tree_nodes() > 1000);
}

}  // namespace
}  // namespace ply::test
