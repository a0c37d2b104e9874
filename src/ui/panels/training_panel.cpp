#include "ui/panels/training_panel.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

const PlayerType* trainer_named(const learn::LiveTraining& live_training, const std::string& name) {
  return name.empty() ? nullptr : &live_training.registry().environment().game().player_type(name);
}

void draw_training_progress(Rect rect, learn::LearnerController& controller,
                            learn::LearnerController::Progress progress) {
  if (button("learn.stop", rect.cut_right(72, 12),
             {.label = "Stop", .tooltip = "It keeps what it has learned so far"})) {
    controller.stop();
  }
  label(rect.cut_top(20, 2),
        fmt::format("{} of {} games", with_commas(progress.done), with_commas(progress.games)),
        theme::coloured(theme::kStrong, palette::kAccent));
  Rect track = rect.cut_top(6);
  const float done = static_cast<float>(progress.done) / static_cast<float>(progress.games);
  engine::window_canvas().fill(track, palette::kLine, 3);
  engine::window_canvas().fill(track.cut_left(std::max(6.0f, track.w * done)), palette::kAccent, 3);
}

void choose_watch_pace(Rect rect, learn::LiveTraining& live_training) {
  constexpr std::array kPaces{0.9, 0.35, 0.08};
  const std::array<Option, 3> options{{{"Slow"}, {"Brisk"}, {"Fast"}}};
  const std::size_t chosen = std::ranges::find(kPaces, live_training.watch_pace()) - kPaces.begin();
  if (const auto picked = segmented("learn.pace", rect, options, chosen)) {
    live_training.set_watch_pace(kPaces[*picked]);
  }
}

}  // namespace

void TrainingPanel::draw(Column& column, learn::LiveTraining& live_training,
                         learn::LearnerController& controller) {
  Rect top = column.row(30, 6);
  const bool watching = live_training.watching();
  const auto progress = controller.progress();
  const bool toggled =
      button("learn.watch", top.cut_right(84, 6),
             {.label = watching ? "Stop" : "Watch",
              .icon = watching ? Icon::Close : Icon::Play,
              .enabled = !progress,
              .tooltip = watching ? "Go back to playing" : "Train slowly, on the board"});
  top.cut_left(label(top, "Train with", theme::kStrong), 10);
  const bool changed = choose_trainer(top, live_training.registry().environment());
  if (toggled && watching) {
    live_training.stop_watching();
  } else if (toggled || (changed && watching)) {
    live_training.watch(trainer_named(live_training, trainer_));
  }

  const Rect row = column.row(32, 8);
  if (progress) {
    draw_training_progress(row, controller, *progress);
  } else if (watching) {
    choose_watch_pace(row, live_training);
  } else {
    draw_amounts(row, live_training);
  }
  if (!complaint_.empty()) {
    column.paragraph(complaint_, theme::coloured(theme::kCaption, palette::kBad), 8);
  }
}

bool TrainingPanel::choose_trainer(Rect rect, const learn::Environment& environment) {
  std::vector<std::string> names{""};
  std::vector<Option> options{{"Itself", "It plays both sides, and learns from both."}};
  for (const PlayerType& type : environment.game().players) {
    if (!type.create) continue;
    names.push_back(type.name);
    options.push_back(learn::kind_of(type)
                          ? Option{"Second " + type.label,
                                   "A copy of that learner as it is now. It plays its best, and "
                                   "learns as it goes."}
                          : Option{type.label, type.help});
  }
  const std::size_t chosen = std::ranges::find(names, trainer_) - names.begin();
  const auto picked = combo("learn.trainer", rect, options, chosen);
  tooltip(rect,
          {"Trainer", "Its opponent in training. To train it yourself, just play against it."});
  if (picked) trainer_ = names[*picked];
  return picked.has_value();
}

void TrainingPanel::draw_amounts(Rect rect, learn::LiveTraining& live_training) {
  const auto start = [&](int games) {
    complaint_.clear();
    live_training.train(trainer_named(live_training, trainer_), games);
  };
  const Rect whole = rect;
  const Rect box = rect.cut_right(std::round(rect.w * 0.19f), 4);
  const float per_character = (rect.w - 3 * 4) / (3 + 5 + 6 + 7 + 4 * 2);
  const bool typing = is_typing_in("learn.amount");
  for (const int games : {100, 1000, 20'000, 100'000}) {
    if (typing) break;
    const std::string text = with_commas(games);
    const float width = std::round(per_character * static_cast<float>(text.size() + 2));
    const std::string help = fmt::format("Train for {} more games", text);
    if (button("learn.train/" + text, rect.cut_left(width, 4),
               {.label = text, .look = Button::Look::Primary, .tooltip = help})) {
      start(games);
    }
  }

  engine::window_canvas().fill(box, palette::kCard, theme::kRadius);
  auto typed = field(
      "learn.amount", box,
      {"Other", "", "games, then Enter", theme::aligned(theme::kStrong, Align::Centre), whole.w});
  tooltip(box, {.body = "Type any number of games"});
  if (!typed) return;
  std::erase_if(*typed, [](char c) { return c == ',' || c == ' '; });
  const auto games = parse_number<int>(*typed);
  if (games && *games >= 1 && *games <= learn::kMaxTrainingGames) {
    start(*games);
  } else {
    complaint_ = fmt::format("{} is not a number of games from 1 to {}.", in_quotes(*typed),
                             with_commas(learn::kMaxTrainingGames));
  }
}

}  // namespace ply::ui
