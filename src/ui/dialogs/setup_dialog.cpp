#include "ui/dialogs/setup_dialog.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "analysis/analysis_runner.hpp"
#include "analysis/setup.hpp"
#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

constexpr char kBareCell = analysis::Arrangement::kEmpty;

/// The message without the quoted position that a parser's message starts with, since the user can
/// see it.
std::string_view cause_of(const InputError& error) {
  const std::string_view message = error.what();
  const std::size_t end = message.find("': ");
  return message.starts_with("bad position") && end != std::string_view::npos
             ? message.substr(end + 3)
             : message;
}

}  // namespace

SetupDialog::SetupDialog(SessionView& view, GameTree start)
    : view_(&view),
      kit_(&view.session().game().analysis_config->setup),
      in_hand_(kit_->letters.front()) {
  adopt(std::move(start));
}

bool SetupDialog::draw(Rect window, float shown) {
  const bool typing = keyboard_captured();
  const Dialog dialog("Set up a position", window, {900, 560}, shown);
  const engine::Input& input = engine::frame_input();
  if (!typing && command_for(input) == Command::Paste) paste();

  Rect side = dialog.body();
  draw_board(side.cut_left(side.h, 26));
  Rect footer = side.cut_bottom(38, 10);
  draw_pieces(side);
  draw_switches(side);
  draw_text(side);
  draw_verdict(side);

  const bool possible = game_.has_value();
  if (button("setup.play", footer.cut_right(112, 8),
             {.label = "Play",
              .look = Button::Look::Primary,
              .enabled = possible,
              .tooltip = "Take the side to move"})) {
    accept(Purpose::Play);
  }
  if (button("setup.analyse", footer.cut_right(112, 8),
             {.label = "Analyse",
              .enabled = possible,
              .tooltip = "Move for both sides on the analysis board, with values on"})) {
    accept(Purpose::Analyse);
  }
  const bool cancelled = button("dialog.cancel", footer, {.label = "Cancel"});
  return !accepted_ && !cancelled && (typing || !dialog.dismissed());
}

void SetupDialog::paste() {
  if (const char* text = ImGui::GetClipboardText()) read(text);
}

void SetupDialog::adopt(GameTree game) {
  game_.emplace(std::move(game));
  variant_ = game_->position().variant();
  arrangement_ = kit_->arrange(game_->position());
  problem_.clear();
  if (kit_->letters.size() == 2) {
    in_hand_ = kit_->letters[static_cast<std::size_t>(game_->position().side_to_move())];
  }
}

void SetupDialog::read(std::string_view text) {
  try {
    adopt(analysis::read_game(view_->session().game(), text, variant_));
  } catch (const InputError& error) {
    problem_ = fmt::format("The board was kept, as that cannot be used: {}.", cause_of(error));
  }
}

void SetupDialog::rebuild() {
  try {
    game_.emplace(kit_->build(arrangement_));
    variant_ = game_->position().variant();
    problem_.clear();
  } catch (const InputError& error) {
    game_.reset();
    problem_ = fmt::format("No game can stand like this: {}.", cause_of(error));
  }
}

void SetupDialog::put(int cell, char letter) {
  analysis::place(*kit_, arrangement_, cell, letter);
  rebuild();
  // With one kind of piece a side, they go down in turn, as in a game.
  if (kit_->letters.size() == 2 && letter != kBareCell) {
    in_hand_ = letter == kit_->letters.front() ? kit_->letters.back() : kit_->letters.front();
  }
}

void SetupDialog::accept(Purpose purpose) {
  if (purpose == Purpose::Play) {
    view_->session().load(game());
    view_->analysis_runner().play_from_here();
  }
  accepted_ = purpose;
}

void SetupDialog::draw_board(Rect area) {
  const float aspect = static_cast<float>(kit_->columns) / static_cast<float>(kit_->rows);
  const Grid grid{area.fit(aspect).inset(12 * aspect, 12), kit_->columns, kit_->rows};
  const auto index_of = [&](Cell cell) { return cell.row * grid.columns + cell.column; };
  const engine::Input& input = engine::frame_input();
  const BoardView& view = view_->board();
  engine::Canvas canvas = engine::window_canvas();
  touch("setup.board", grid.bounds);

  const std::optional<Cell> pointed = grid.cell_at(input.pointer);
  if (pointed && (input.pressed || input.secondary_pressed)) {
    const bool removing =
        input.secondary_pressed || arrangement_.cells[index_of(*pointed)] == in_hand_;
    put(index_of(*pointed), removing ? kBareCell : in_hand_);
  }
  view.draw_bare_board(canvas, grid);
  for (int index = 0; index < grid.columns * grid.rows; ++index) {
    const Cell cell{index % grid.columns, index / grid.columns};
    const char letter = arrangement_.cells[index];
    if (letter != kBareCell) {
      view.draw_lettered(canvas, letter, grid.rect(cell));
    } else if (cell == pointed && in_hand_ != kBareCell) {
      view.draw_lettered(canvas.faded(0.4f), in_hand_, grid.rect(cell));
    }
  }
}

void SetupDialog::draw_pieces(Rect& side) {
  constexpr float kTile = 44;
  constexpr std::size_t kLongestRow = 6;
  engine::Canvas canvas = engine::window_canvas();
  label(side.cut_top(20, 6), "Pick a piece and click the board. A right click removes one.",
        theme::kCaption);
  const std::size_t count = kit_->letters.size();
  const std::size_t across = std::min(count, kLongestRow);
  const std::size_t rows = (count + across - 1) / across;
  const Rect tray = side.cut_top(static_cast<float>(rows) * (kTile + 6), 2);
  const auto tile = [&](char letter, std::size_t column, std::size_t row) {
    const Rect rect{tray.x + static_cast<float>(column) * (kTile + 6),
                    tray.y + static_cast<float>(row) * (kTile + 6), kTile, kTile};
    const PointerState spot = touch(fmt::format("setup.piece/{}", letter), rect);
    if (spot.clicked) in_hand_ = letter;
    // Light enough for black pieces.
    const Colour face = rows > 1 && letter != kBareCell ? palette::kDimText : palette::kCard;
    canvas.fill(rect, mix(face, palette::kText, 0.15f * spot.glow), theme::kRadius);
    if (letter == in_hand_)
      canvas.outline(rect.inset(-2), palette::kAccent, theme::kRadius + 2, 2.5f);
    return rect;
  };
  for (std::size_t i = 0; i < count; ++i) {
    const char letter = kit_->letters[i];
    view_->board().draw_lettered(canvas, letter, tile(letter, i % across, i / across).inset(2));
  }
  label(tile(kBareCell, across, 0), "Erase",
        {.size = 12, .face = Face::SemiBold, .align = Align::Centre});

  const Rect row = side.cut_top(theme::kControlHeight, 10);
  if (button("setup.clear", row.column(0, 2, 6), {.label = "Empty board"})) {
    arrangement_ = {std::string(arrangement_.cells.size(), kBareCell),
                    std::vector<bool>(kit_->switches.size())};
    in_hand_ = kit_->letters.front();
    rebuild();
  }
  if (button("setup.start", row.column(1, 2, 6), {.label = "Start position"})) {
    adopt(GameTree(view_->session().game().position_in(variant_)));
  }
}

void SetupDialog::draw_switches(Rect& side) {
  Rect row;
  for (std::size_t i = 0; i < kit_->switches.size(); ++i) {
    const bool second = i % 2 == 1;
    if (!second) row = side.cut_top(24, 2);
    const std::string_view caption = kit_->switches[i];
    if (toggle(fmt::format("setup.switch/{}", caption), row.column(second ? 1 : 0, 2, 6), caption,
               arrangement_.switches[i])) {
      arrangement_.switches[i].flip();
      rebuild();
    }
  }
}

void SetupDialog::draw_text(Rect& side) {
  side.cut_top(4);
  label(side.cut_top(20, 4), fmt::format("Or give {}", kit_->example), theme::kCaption);
  Rect row = side.cut_top(theme::kControlHeight, 10);
  const std::string text = game_ ? game_->position().text() : "";
  if (button("setup.copy", row.cut_right(row.h, 6),
             {.icon = Icon::Copy, .enabled = game_.has_value(), .tooltip = "Copy this position"})) {
    ImGui::SetClipboardText(text.c_str());
  }
  if (button("setup.paste", row.cut_right(60, 6), {.label = "Paste", .tooltip = "Key: Ctrl+V"})) {
    paste();
  }
  engine::window_canvas().fill(row, palette::kWell, 6);
  if (const auto typed =
          field("setup.text", row, {.shown = text, .editable = text, .style = theme::kBody})) {
    read(*typed);
  }
}

void SetupDialog::draw_verdict(Rect area) const {
  engine::Canvas canvas = engine::window_canvas();
  const engine::Clip clip(canvas, area);
  if (!problem_.empty() || !game_) {
    canvas.paragraph(problem_, area.min(), area.w, theme::kBody.coloured(palette::kBad));
    return;
  }
  const auto outcome = game_->outcome();
  const auto& names = view_->session().game().side_names;
  std::string text = outcome ? fmt::format("The game is over: {}.", describe(outcome->reason))
                             : names[game_->position().side_to_move()] + " to move.";
  if (!game_->moves().empty()) {
    text +=
        fmt::format(" Its {} will be kept, for review.", count_of(game_->moves().size(), "move"));
  }
  canvas.paragraph(text, area.min(), area.w, theme::kBody.coloured(palette::kGood));
}

}  // namespace ply::ui
