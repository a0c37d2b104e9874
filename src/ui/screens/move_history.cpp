#include "ui/screens/move_history.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "engine/gui.hpp"
#include "ui/files/opened_game.hpp"
#include "ui/files/replay_display.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/widgets/button.hpp"

namespace ply::ui {
namespace {

constexpr float kMoveRowHeight = 26;

/// Returns whether it was clicked.
bool draw_move(const SessionView& view, std::size_t index, Rect cell) {
  const GameCursor& cursor = view.session().cursor();
  const PointerState spot = touch(fmt::format("move/{}", index + 1), cell);
  const bool current = index + 1 == cursor.ply();
  engine::Canvas canvas = engine::window_canvas();
  if (current || spot.glow > 0) {
    canvas.fill(cell.inset(1),
                current ? palette::kAccent.faded(0.16f) : palette::kLine.faded(spot.glow), 6);
  }
  Colour colour = index < cursor.ply() ? palette::kText : palette::kDimText.faded(0.7f);
  const OpenedGame* record = view.record();
  if (record != nullptr && !record->follows_file(cursor, index + 1)) colour = palette::kSecond;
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
  const auto mark =
      review ? review->mark_of(index).value_or(analysis::Mark::Good) : analysis::Mark::Good;
  const Rect rest = Rect(cell).cut_right(cell.w - width - 10);
  if (record != nullptr) draw_replay_marks(view, index, rest, review && review->mark_of(index));
  if (mark > analysis::Mark::Good) {
    canvas.text(symbol_of(mark), {cell.x + width + 11, cell.centre().y},
                {.size = 13.5f, .face = Face::Bold, .colour = colour_of(mark)});
  }
  return spot.clicked;
}

/// Scrolls just enough to show a row.
void reveal_row(std::size_t row, float height) {
  const float top = static_cast<float>(row) * kMoveRowHeight;
  ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top), top + kMoveRowHeight - height));
  engine::request_frame();
}

}  // namespace

std::optional<std::size_t> MoveHistory::draw(const SessionView& view, Rect rect) {
  const GameCursor& cursor = view.session().cursor();
  // A game set up with the second side to move leaves the first cell empty.
  const std::size_t skipped = cursor.position_at(0).side_to_move() == Side::First ? 0 : 1;
  const std::size_t cells = cursor.moves().size() + skipped;
  const std::size_t rows = (cells + 1) / 2;
  const auto first_number = static_cast<std::size_t>(cursor.position_at(0).ply() / 2) + 1;

  ImGui::SetCursorScreenPos({rect.x, rect.y});
  ImGui::BeginChild("moves", {rect.w, rect.h}, false, ImGuiWindowFlags_NoBackground);
  const Vec2 origin{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::Dummy({width, static_cast<float>(rows) * kMoveRowHeight});
  if (followed_ != cursor.ply()) {
    followed_ = cursor.ply();
    reveal_row((std::max<std::size_t>(cursor.ply() + skipped, 1) - 1) / 2, rect.h);
  }

  std::optional<std::size_t> chosen;
  for (auto row = static_cast<std::size_t>(ImGui::GetScrollY() / kMoveRowHeight); row < rows;
       ++row) {
    Rect line{origin.x, origin.y + static_cast<float>(row) * kMoveRowHeight, width, kMoveRowHeight};
    if (line.y >= rect.bottom()) break;
    engine::window_canvas().text(std::to_string(first_number + row),
                                 line.cut_left(26, 8).at(1, 0.5f),
                                 {.size = 12, .colour = palette::kDimText, .align = Align::Right});
    for (const int column : {0, 1}) {
      const std::size_t cell = 2 * row + static_cast<std::size_t>(column);
      if (cell >= skipped && cell < cells &&
          draw_move(view, cell - skipped, line.column(column, 2))) {
        chosen = cell - skipped + 1;
      }
    }
  }
  ImGui::EndChild();
  return chosen;
}

}  // namespace ply::ui
