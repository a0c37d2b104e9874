#include <doctest/doctest.h>
#include <imgui.h>

#include "apps/arcade/visitor.hpp"
#include "ui/screens/lobby_layout.hpp"
#include "ui/screens/status.hpp"

namespace ply::test {

TEST_CASE("a forced pass is announced and made, undo steps over it, and a copy leaves it out") {
  Visitor visitor{"--game", "othello", "--second", "human"};
  for (const char* move : {"d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"}) visitor.play(move);
  visitor.frames(5, 0.1f);
  CHECK(visitor.plies() == 8);
  CHECK(ui::status_of(visitor.app.view()).headline == "Black must pass");
  visitor.frames(12, 0.1f);
  CHECK(visitor.plies() == 9);
  CHECK(ui::status_of(visitor.app.view()).detail == "Black had no move, and passed.");

  visitor.play("e3");
  visitor.press_with_ctrl('c');
  CHECK(std::string(ImGui::GetClipboardText()) == "d3c3b3b2f5a3a1c1e3");
  visitor.session().undo();
  visitor.session().undo();
  visitor.frames(20, 0.1f);
  CHECK(visitor.plies() == 7);
  visitor.session().redo();
  CHECK(visitor.plies() == 9);
}

TEST_CASE("the lobby's cards are readable, apart and inside the window, for any number of games") {
  for (const engine::Vec2 size :
       {engine::Vec2{1024, 532}, {1280, 732}, {1024, 1300}, {3840, 2092}}) {
    const engine::Rect area{0, 68, size.x, size.y};
    CHECK(ui::LobbyLayout(area, 4).pages() == 1);
    for (int games = 1; games <= 12; ++games) {
      const ui::LobbyLayout layout(area, games);
      for (int game = 0; game < games; ++game) {
        const engine::Rect card = layout.card(game);
        CHECK(card.w >= 220);
        CHECK((area.contains(card.min()) && area.contains(card.max())));
        if (game % layout.per_page() == 0) continue;
        const engine::Rect before = layout.card(game - 1);
        CHECK((card.x > before.right() || card.y > before.bottom()));
      }
    }
  }
}

}  // namespace ply::test
