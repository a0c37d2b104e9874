#include <doctest/doctest.h>

#include "core/rng.hpp"
#include "games/chess/board.hpp"
#include "games/chess/notation.hpp"
#include "games/connect4/notation.hpp"
#include "games/view/stage.hpp"

namespace ply::test {
namespace {

using Role = ui::MoveLabel::Role;

/// The largest share of any piece that `area` covers.
float most_hidden(const Stage& stage, engine::Rect area) {
  float most = 0;
  for (const chess::Square square :
       chess::Squares(stage.position.state<chess::Board>().occupied())) {
    const engine::Rect cell = stage.view->cell_area(chess::relative_square(chess::kBlack, square));
    const engine::Rect piece = cell.inset(cell.w * 0.16f);
    most = std::max(most, area.overlap(piece) / (piece.w * piece.h));
  }
  return most;
}

TEST_CASE("in random games of chess, no label covers another or hides a piece") {
  Rng rng(7);
  for (const engine::Rect area : {kAreas[1], kAreas[2]}) {
    Stage stage("chess", chess::start_position(), area);
    for (int ply = 0; ply < 150 && !stage.position.outcome(); ++ply) {
      const auto moves = stage.position.legal_moves();
      const auto any = [&] { return moves[rng.below(moves.size())]; };
      const Move played = any();
      stage.show(stage.position.after(played));
      stage.view->set_bottom(ply % 2 == 0 ? Side::First : Side::Second);
      stage.view->set_labels({{any(), "better", {}, Role::Favourite},
                              {played, "??", {}, Role::Badge},
                              {played, "−1.4"},
                              {any(), "#3"}});
      const std::vector<engine::Rect> areas = stage.view->label_areas();
      CAPTURE(stage.position.text());
      for (std::size_t one = 0; one < areas.size(); ++one) {
        CHECK(most_hidden(stage, areas[one]) < 0.1f);
        for (std::size_t other = 0; other < one; ++other) {
          CHECK(areas[one].overlap(areas[other]) == 0);
        }
      }
    }
  }
}

TEST_CASE("a badge gives way to an arrow") {
  Stage stage("chess", chess::start_position().after("e4 e5 Qh5 Nc6 Bc4 Nf6"));
  stage.view->set_labels({{stage.position.last_move().value(), "??", {}, Role::Badge}});
  const engine::Vec2 knight = stage.view->cell_area(21).centre();
  CHECK(stage.view->label_areas().front().centre().x > knight.x);
  stage.view->set_shapes({{31, 13}});  // h5 to f7
  CHECK(stage.view->label_areas().front().centre().x < knight.x);
}

TEST_CASE("a shape's cells turn with the board") {
  Stage stage("chess", chess::start_position());
  const Move move = stage.position.parse_move("a2a3");
  for (const Side bottom : kSides) {
    stage.view->set_bottom(bottom);
    CHECK(stage.view->cell_area(40) == stage.view->destination(move));
  }
}

TEST_CASE("a badge in Connect Four is on the disc that was played") {
  Stage stage("connect4", connect4::start_position());
  const Move move = stage.position.parse_move("4");
  const engine::Rect disc = stage.view->destination(move);
  stage.show(stage.position.after(move));
  stage.view->set_labels({{move, "?", {}, Role::Badge}});
  CHECK(disc.contains(stage.view->label_areas().front().centre()));
}

}  // namespace
}  // namespace ply::test
