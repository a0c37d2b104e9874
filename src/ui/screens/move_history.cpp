#include "ui/screens/move_history.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "engine/gui.hpp"
#include "ui/files/game_text.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/widgets/button.hpp"

namespace ply::ui {
namespace {

constexpr float kMoveRowHeight = 26;

struct MoveClick {
  std::size_t ply;
  bool on_alternatives;
};

std::optional<MoveClick> draw_move(const SessionView& view, std::size_t index, Rect cell) {
  const GameCursor& cursor = view.session().cursor();
  const std::size_t ply = index + 1;
  std::optional<MoveClick> click;
  if (has_alternatives(cursor.tree(), cursor.node_at(ply)) &&
      button(fmt::format("alternatives/{}", ply), cell.cut_right(20).inset(0, 2),
             {.icon = Icon::Branch,
              .look = Button::Look::Quiet,
              .tooltip = "There is another line from here. Click to see it"})) {
    click = {ply, true};
  }
  const PointerState spot = touch(fmt::format("move/{}", ply), cell);
  if (spot.clicked) click = {ply, false};
  const bool current = ply == cursor.ply();
  engine::Canvas canvas = engine::window_canvas();
  if (current || spot.glow > 0) {
    canvas.fill(cell.inset(1),
                current ? palette::kAccent.faded(0.16f) : palette::kLine.faded(spot.glow), 6);
  }
  Colour colour =
      cursor.tree().on_main_line(cursor.node_at(ply)) ? palette::kText : palette::kSecond;
  if (ply > cursor.ply()) colour = mix(colour, palette::kPanel, 0.5f);
  const Position& before = cursor.position_at(index);
  const std::string name = before.move_name(cursor.moves()[index]);
  if (name.size() == 1) {  // A bare digit would be lost among the move numbers.
    view.board().draw_token(canvas, before.side_to_move(),
                            cell.cut_left(22).moved({4, 0}).fit(1).inset(3));
  }
  const float width = canvas.text(name, {cell.x + 8, cell.centre().y},
                                  {.size = 13.5f,
                                   .face = current ? Face::SemiBold : Face::Regular,
                                   .colour = current ? palette::kAccent : colour});

  const analysis::Review* review = view.analysis_runner().review();
  const auto reviewed = review ? review->mark_of(index) : std::nullopt;
  const auto draw_mark = [&](std::string_view sign, Colour ink) {
    canvas.text(sign, {cell.x + width + 10, cell.centre().y}, {13.5f, Face::Bold, ink});
  };
  if (!reviewed) {
    const std::string marks = marks_suffix(cursor.notes_at(ply));
    draw_mark(marks.substr(0, marks.find_first_not_of("!?")), palette::kSecond);
  } else if (*reviewed > analysis::Mark::Good) {
    draw_mark(symbol_of(*reviewed), colour_of(*reviewed));
  }
  return click;
}

/// Scrolls just enough to show a row.
void reveal_row(std::size_t row, float height) {
  const float top = static_cast<float>(row) * kMoveRowHeight;
  ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top), top + kMoveRowHeight - height));
  engine::request_frame();
}

}  // namespace

bool has_alternatives(const GameTree& game, NodeId node) {
  return game.next_sibling(node) || game.first_child(game.parent(node)) != node;
}

NodeId alternative_to(const GameTree& game, NodeId node, int step) {
  const std::vector<NodeId> all = game.children(game.parent(node));
  const auto place = std::ranges::find(all, node) - all.begin();
  return all[(place + std::ssize(all) + step) % std::ssize(all)];
}

void MoveHistory::draw(SessionView& view, Rect rect) {
  const GameCursor& cursor = view.session().cursor();
  // A game set up with the second side to move leaves the first cell empty.
  const std::size_t skipped = cursor.position_at(0).side_to_move() == Side::First ? 0 : 1;
  const std::size_t cells = cursor.moves().size() + skipped;
  const std::size_t rows = (cells + 1) / 2;
  const auto first_number = static_cast<std::size_t>(cursor.position_at(0).ply() / 2) + 1;

  ImGui::SetCursorScreenPos({rect.x, rect.y});
  ImGui::BeginChild("moves", {rect.w, rect.h}, false, ImGuiWindowFlags_NoBackground);
  const Vec2 origin{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
  const float width = std::min(ImGui::GetContentRegionAvail().x, 320.0f);
  ImGui::Dummy({width, static_cast<float>(rows) * kMoveRowHeight});
  if (followed_ != cursor.ply() || followed_height_ != rect.h) {
    followed_height_ = rect.h;
    followed_ = cursor.ply();
    reveal_row((std::max<std::size_t>(cursor.ply() + skipped, 1) - 1) / 2, rect.h);
  }

  std::optional<MoveClick> chosen;
  for (auto row = static_cast<std::size_t>(ImGui::GetScrollY() / kMoveRowHeight); row < rows;
       ++row) {
    Rect line{origin.x, origin.y + static_cast<float>(row) * kMoveRowHeight, width, kMoveRowHeight};
    if (line.y >= rect.bottom()) break;
    engine::window_canvas().text(std::to_string(first_number + row),
                                 line.cut_left(26, 8).at(1, 0.5f),
                                 {.size = 12, .colour = palette::kDimText, .align = Align::Right});
    for (const int column : {0, 1}) {
      const std::size_t cell = 2 * row + static_cast<std::size_t>(column);
      if (cell < skipped || cell >= cells) continue;
      if (const auto click = draw_move(view, cell - skipped, line.column(column, 2)))
        chosen = click;
    }
  }
  ImGui::EndChild();
  if (!chosen) return;
  if (chosen->on_alternatives) {
    view.session().go_to(alternative_to(cursor.tree(), cursor.node_at(chosen->ply), 1));
  } else {
    view.session().seek(chosen->ply);
  }
}

}  // namespace ply::ui
