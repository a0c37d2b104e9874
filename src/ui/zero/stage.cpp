#include "ui/zero/stage.hpp"

#include <fmt/format.h>

#include "engine/gui.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/tooltip.hpp"
#include "ui/zero/charts.hpp"

namespace ply::ui {
namespace {

constexpr std::array kStagePaces{1.8f, 0.8f, 0.15f};

void draw_chart_cards(const zero::Controller& controller, Projector& projector, Rect rect,
                      bool stacked) {
  constexpr float kGap = 10;
  CanvasSurface surface(engine::window_canvas());
  const float height = std::floor((rect.h - 2 * kGap) / 3);
  for (int index = 0; const ZeroChart chart : kZeroCharts) {
    const Rect card = stacked ? rect.cut_top(height, kGap) : rect.column(index, 3, kGap);
    draw_card(card);
    const bool has_buttons = index++ == (stacked ? 0 : 2);
    paint_zero_chart(surface, card.inset(14, 10), chart, controller.run(), controller.earlier(),
                     has_buttons ? Projector::kButtonsWidth : 0);
    tooltip(Rect(card).cut_bottom(card.h - 36), {.body = help_on(chart)});
    if (!has_buttons) continue;
    Rect heading = card.inset(6).cut_top(28);
    projector.offer({"zero", "Zero learns " + controller.run().game->title,
                     [&] { return zero_figure(controller.run(), controller.earlier()); }},
                    heading);
  }
}

}  // namespace

ZeroStage::ZeroStage(const GameModule& game, std::unique_ptr<BoardView> board)
    : game_(&game), board_(std::move(board)), position_(game.start_position()) {
  board_->show(position_);
}

void ZeroStage::draw(const zero::Controller& controller, Projector& projector, Rect rect,
                     const engine::Input& input, float dt) {
  const bool wide = rect.w >= rect.h;
  const Rect charts =
      wide ? rect.cut_right(std::round(std::clamp(rect.w * 0.36f, 276.0f, 520.0f)), 16)
           : rect.cut_bottom(std::round(std::min(rect.h * 0.28f, 300.0f)), 16);
  draw_chart_cards(controller, projector, charts, wide);
  draw_controls(rect.cut_bottom(34, 10));
  draw_caption(rect.cut_bottom(76, 10));

  board_->place(rect);
  go_on(controller.run(), input, dt);
  board_->draw(engine::window_canvas());
  if (board_->animating()) engine::request_frame();
}

void ZeroStage::go_on(const zero::Run& run, const engine::Input& input, float dt) {
  board_->set_reduced_motion(engine::reduced_motion());
  board_->advance(dt);
  board_->take_sounds();
  waited_ += dt;
  if (const auto move = board_->read(input, paused_)) move_to(position_.after(*move));

  if (auto decision = search_.poll()) {
    decision_ = std::move(decision);
    board_->set_shares(shares_of(decision_->report));
    waited_ = 0;
  }
  const bool over = position_.outcome().has_value();
  if (!decision_ && !over && !search_.busy() && !board_->move_in_flight()) {
    Settings settings = run.spec.settings;
    settings.set("temperature",
                 position_.ply() < 4 ? 1.0 : 0.0);  // or every game would be the same
    search_.start([game = game_, network = run.network, position = position_, settings,
                   seed = seeds_.next()](const std::stop_token& stop, const auto& post) {
      post(zero::decide(*game, *network, position, settings, {.seed = seed, .stop = stop}));
    });
  }
  if (paused_ || (!decision_ && !over)) return;
  const float left = kStagePaces[pace_] + (over ? 1.5f : 0) - waited_;
  if (left <= 0) move_to(decision_ ? position_.after(decision_->move) : game_->start_position());
  engine::request_frame(std::max(left, 0.0f));
}

void ZeroStage::move_to(Position position) {
  position_ = std::move(position);
  search_.cancel();
  decision_.reset();
  waited_ = 0;
  board_->show(position_);
  engine::request_frame();
}

void ZeroStage::draw_controls(Rect row) {
  const auto square = [&] { return row.cut_left(row.h + 4, 6); };
  if (button(
          "zero.pause", square(),
          {.icon = paused_ ? Icon::Play : Icon::Pause,
           .tooltip = paused_ ? "Let this game go on"
                              : "Hold this game, and try moves of your own. Training goes on"})) {
    paused_ = !paused_;
    engine::request_frame();
  }
  if (button("zero.step", square(),
             {.icon = Icon::Step, .enabled = decision_.has_value(), .tooltip = "Play its move"})) {
    paused_ = true;
    move_to(position_.after(decision_.value().move));
  }
  if (button("zero.again", square(), {.icon = Icon::Restart, .tooltip = "Begin another game"})) {
    move_to(game_->start_position());
  }
  const std::array<Option, 3> paces{{{"Slow"}, {"Brisk"}, {"Fast"}}};
  pace_ =
      segmented("zero.pace", row.cut_right(std::min(row.w, 210.0f)), paces, pace_).value_or(pace_);
}

void ZeroStage::draw_caption(Rect row) const {
  draw_card(row);
  row = row.inset(16, 8);
  const std::string& mover = game_->side_names[position_.side_to_move()];
  std::string headline = paused_ ? fmt::format("{} to move. Try a move of your own", mover)
                                 : fmt::format("Zero plays itself. {} to move", mover);
  if (const auto outcome = position_.outcome()) {
    headline = outcome->winner ? game_->side_names[*outcome->winner] + " wins" : "A draw";
  }
  label(row.cut_top(22, 2), headline, {14.5f, Face::SemiBold});
  draw_shares_key(row);
}

void draw_shares_key(Rect rect) {
  const auto draw = [](Rect row, Colour colour, std::string_view name, std::string_view meaning) {
    engine::window_canvas().fill(Rect::around(row.cut_left(16, 8).centre(), {16, 8}), colour, 3);
    label(row.cut_left(80), name, {12, Face::SemiBold, colour});
    label(row, meaning, theme::kCaption);
  };
  draw(rect.cut_top(rect.h / 2), kInstinctColour, "Instinct", "the network's first guess");
  draw(rect, kConclusionColour, "Conclusion", "where its search went");
}

}  // namespace ply::ui
