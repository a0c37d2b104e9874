#include <fmt/format.h>

#include <array>
#include <string>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "training/learner_file.hpp"
#include "training/live_training.hpp"
#include "ui/panels/curve_plot.hpp"
#include "ui/panels/learner_files.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/panels/tab.hpp"
#include "ui/panels/update_card.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"
#include "ui/zero/page.hpp"

namespace ply::ui {
namespace {

using learn::LearnerController;
using learn::LiveTraining;

/// True when it is clicked.
bool draw_learner_card(Column& column, const std::string& name, std::string_view help,
                       std::string_view note) {
  Canvas canvas = engine::window_canvas();
  const float text_height = canvas.paragraph_height(help, column.width() - 32, theme::kLabel);
  const Rect card = column.row(text_height + 70, 8);
  const PointerState spot = touch("learn.start/" + name, card);
  canvas.fill(card, mix(palette::kCard, palette::kLine, spot.glow), 12);
  canvas.outline(card, palette::kAccent.faded(0.25f + 0.75f * spot.glow), 12);
  Column inside(card.inset(16, 8));
  const Rect title = inside.row(26, 2);
  label(title, name, {.size = 15, .face = Face::SemiBold});
  draw_chevron(canvas, title.at(1, 0.5f) - Vec2{4, 0}, 0, palette::kAccent);
  inside.paragraph(help, theme::kLabel, 4);
  label(inside.row(20), note, theme::kCaption.coloured(palette::kAccent));
  return spot.clicked;
}

/// The page that is shown before any learner is seated.
void draw_welcome(Column& column, LiveTraining& live_training) {
  label(column.row(36, 2), "Teach the computer", {.size = 24, .face = Face::Title});
  column.paragraph(
      "The first three start out knowing nothing, not even the rules. They see the board, pick a "
      "cell, and are told how the game ended. Choose one to play against and train.",
      theme::kLabel, 12);
  for (const learn::LearnerKind* kind : learn::learner_kinds()) {
    learn::LearnerRegistry& registry = live_training.registry();
    const std::int64_t games =
        registry.controller_for(registry.environment().spec_of(*kind)).snapshot().games;
    if (draw_learner_card(
            column, kind->label, kind->help,
            games == 0 ? "Has never played" : "Games played: " + with_commas(games))) {
      live_training.seat(*kind);
    }
  }
}

void draw_record(Column& column, learn::LearnerRegistry& registry, Projector& projector,
                 const learn::LearnerSnapshot& snapshot, float plot_height) {
  stat_tiles(
      column.row(50, 4),
      {{"learn.games", "Games played", with_commas(snapshot.games),
        "Every finished game teaches it, those against you too."},
       {"learn.boards", "Boards known", with_commas(snapshot.learner->boards_known()),
        "The boards that it remembers something about. With symmetry, a board's rotations and "
        "mirror images count as one."}});

  const auto& pinned = registry.pinned();
  const std::string examiner = registry.environment().examiner().label();
  Rect heading = column.row(28, 2);
  const std::string pin_help =
      pinned ? "Remove the dashed run: " + pinned->name
             : "Keep this run on the chart, dashed, to compare the next one with";
  heading.w += 6;  // quiet buttons have no edge to line up
  projector.offer({"curve", snapshot.kind().label,
                   [&] {
                     return pinned ? curve_figure(snapshot.curve, pinned->curve, pinned->name,
                                                  examiner)
                                   : curve_figure(snapshot.curve, {}, "", examiner);
                   }},
                  heading);
  const Button pin{.label = pinned ? "Unpin" : "Pin run",
                   .icon = Icon::Pin,
                   .look = Button::Look::Quiet,
                   .enabled = pinned || snapshot.games > 0,
                   .tooltip = pin_help};
  if (button("learn.pin", heading.cut_right(button_width(pin)), pin)) {
    const learn::PinnedRun run{
        fmt::format("{} after {} games", snapshot.spec.text(), with_commas(snapshot.games)),
        snapshot.curve};
    registry.pin(pinned ? std::nullopt : std::optional(run));
  }
  label(heading, "Exams against " + examiner, theme::kStrong);
  tooltip(heading,
          {"Exams", fmt::format("As its games of training add up, it plays {} games at its "
                                "best against {}, and learns nothing from them. Each step "
                                "to the right is ten times as many games.",
                                with_commas(learn::kExamGames), examiner)});
  curve_plot("learn.curve", column.row(plot_height, 10), snapshot.curve,
             pinned ? pinned->curve : learn::Curve{});
}

void draw_audit(Column& column, LiveTraining& live_training, const LearnerController& controller) {
  const Rect card = column.row(52, 6);
  Canvas canvas = engine::window_canvas();
  const bool known = controller.audit().has_value();
  const std::int64_t lines = known ? controller.audit()->total() : 0;
  const bool unbeatable = known && lines == 0;
  canvas.fill(card, mix(palette::kCard, palette::kGood, unbeatable ? 0.1f : 0), theme::kRadius);
  if (unbeatable) canvas.outline(card, palette::kGood.faded(0.6f), theme::kRadius);

  Rect inside = card.inset(10, 8);
  if (unbeatable) draw_icon(canvas, Icon::Check, inside.cut_right(24).centre(), palette::kGood);
  if (lines > 0 && button("learn.replay", inside.cut_right(100, 0).inset(0, 3),
                          {.label = "Show me",
                           .icon = Icon::Play,
                           .look = Button::Look::Quiet,
                           .tooltip = "Replay a game that beats it, on the board"})) {
    live_training.replay_loss();
  }
  tooltip(inside, {"The audit",
                   "Tries every move against every move that the learner rates best, as first and "
                   "as second player, and counts the games that it loses."});
  label(inside.cut_top(16), "Can it still be beaten?", theme::kCaption);
  if (!known) return;
  const std::string ways = lines == 1 ? "one way" : with_commas(lines) + " ways";
  label(inside, unbeatable ? "No, it never loses" : "Yes, in " + ways,
        {.size = 15, .face = Face::Bold, .colour = unbeatable ? palette::kGood : palette::kBad});
}

std::optional<PlayerSpec> trainer_named(const LiveTraining& live_training,
                                        const std::string& spec) {
  if (spec.empty()) return std::nullopt;
  return live_training.registry().environment().game().parse_player(spec);
}

void draw_training_progress(Rect rect, LearnerController& controller,
                            LearnerController::Progress progress) {
  if (button("learn.stop", rect.cut_right(72, 12),
             {.label = "Stop", .tooltip = "It keeps what it has learned so far"})) {
    controller.stop();
  }
  label(rect.cut_top(20, 2),
        fmt::format("{} of {} games", with_commas(progress.done), with_commas(progress.games)),
        theme::kStrong.coloured(palette::kAccent));
  const float done = static_cast<float>(progress.done) / static_cast<float>(progress.games);
  progress_bar(rect.cut_top(6), std::max(6 / rect.w, done), 3);
}

void choose_watch_pace(Rect rect, LiveTraining& live_training) {
  constexpr std::array kPaces{0.9, 0.35, 0.08};
  const std::array<Option, 3> options{{{"Slow"}, {"Brisk"}, {"Fast"}}};
  const std::size_t chosen = std::ranges::find(kPaces, live_training.watch_pace()) - kPaces.begin();
  if (const auto picked = segmented("learn.pace", rect, options, chosen)) {
    live_training.set_watch_pace(kPaces[*picked]);
  }
}

class LearnTab final : public Tab {
 public:
  explicit LearnTab(TabServices& services) : services_(&services) {}

  Option title() const override {
    return {"Learn", "Start a computer from nothing, and watch it learn the game."};
  }
  bool suits(const GameModule& game) const override {
    return services_->live_training != nullptr || offers_zero(game);
  }
  bool is_per_seat() const override { return false; }

  bool replaces_board() const override { return zero_.watching(); }
  void draw_board_area(GameSession& session, Rect rect, const engine::Input& keys,
                       float dt) override {
    zero_.draw_stage(session, rect, keys, dt);
  }
  void leave() override { zero_.leave(); }

  void draw(GameSession& session, Side /*side*/, Rect rect) override {
    const GameModule& game = session.game();
    if (services_->live_training == nullptr) {
      zero_.draw(session, rect);
      return;
    }
    LiveTraining& live_training = *services_->live_training;
    // A click can move the learner to the other seat, so the seat is never remembered.
    const auto seated = [&] { return session.seat(live_training.side().value()).player; };
    if (!offers_zero(game)) shows_zero_ = false;
    if (!shows_zero_ && !live_training.side()) {
      scroll_area("learn.welcome", rect, kMargin, [&](Column& column) {
        draw_welcome(column, live_training);
        if (!offers_zero(game)) return;
        const PlayerType& zero = game.player_type(zero::kPlayerName);
        shows_zero_ = draw_learner_card(column, zero.label, zero.help, "Knows the rules");
      });
      return;
    }
    choose_learner(rect.cut_top(34, theme::kGap).inset(kMargin, 0), game,
                   shows_zero_ ? nullptr : &learn::kind_of(seated()));
    if (shows_zero_) {
      zero_.draw(session, rect);
      return;
    }
    LearnerController* controller = live_training.controller();
    if (!controller) return;
    draw_files(rect, live_training, *controller);
    const bool has_updates = controller->snapshot().kind().uses(learn::kUpdateGroup);
    const float plot_height = has_updates ? std::clamp(rect.h - 440, 140.0f, 300.0f)
                                          : std::clamp(rect.h - 416, 168.0f, 300.0f);
    scroll_area("learn.page", rect, kMargin, [&](Column& column) {
      draw_warnings(column, seated(), *controller);
      draw_record(column, live_training.registry(), services_->projector, controller->snapshot(),
                  plot_height);
      draw_training(column, live_training, *controller);
      if (has_updates) update_.draw(column, controller->snapshot());
      draw_audit(column, live_training, *controller);
      draw_settings(column, live_training, *controller);
    });
  }

 private:
  bool offers_zero(const GameModule& game) const {
    return services_->sessions != nullptr && game.zero_config != nullptr;
  }

  /// `shown` is null for zero.
  void choose_learner(Rect rect, const GameModule& game, const learn::LearnerKind* shown) {
    const std::vector<const learn::LearnerKind*> kinds = learn::learner_kinds();
    std::vector<Option> options;
    options.reserve(kinds.size() + 1);
    for (const learn::LearnerKind* kind : kinds) {
      options.push_back({kind->label.substr(0, kind->label.find(' ')), kind->help});
    }
    if (offers_zero(game)) options.push_back({"Zero", game.player_type(zero::kPlayerName).help});
    const std::size_t chosen = std::ranges::find(kinds, shown) - kinds.begin();
    const auto picked = segmented("learn.kind", rect, options, chosen);
    if (!picked) return;
    shows_zero_ = *picked == kinds.size();
    zero_.leave();
    shows_zero_ ? services_->live_training->stop_watching()
                : services_->live_training->seat(*kinds[*picked]);
  }

  static void draw_warnings(Column& column, const PlayerSpec& seated,
                            const LearnerController& controller) {
    if (!controller.problem().empty()) {
      column.error(controller.problem(), 10);
    } else if (const std::string& file = seated.settings.text(kFileKey); !file.empty()) {
      column.paragraph(
          fmt::format("From {}. Use Save to keep what it learns here.", in_quotes(file)),
          theme::kCaption, 10);
    }
  }

  void draw_training(Column& column, LiveTraining& live_training, LearnerController& controller) {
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
    column.error(complaint_, 8);
  }

  /// True when the user has picked another trainer.
  bool choose_trainer(Rect rect, const learn::Environment& environment) {
    std::vector<std::string> names{""};
    std::vector<Option> options{{"Itself", "It plays both sides, and learns from both."}};
    for (const PlayerType& type : environment.game().players) {
      if (!type.create || learn::is_learner(type)) continue;
      names.push_back(type.name);
      options.push_back({type.label, type.help});
    }
    for (const learn::LearnerKind* kind : learn::learner_kinds()) {
      names.push_back(environment.spec_of(*kind).text());
      options.push_back({"Second " + kind->label,
                         "A copy of that learner as it is now. It explores and learns too."});
    }
    const std::size_t chosen = std::ranges::find(names, trainer_) - names.begin();
    const auto picked = combo("learn.trainer", rect, options, chosen);
    tooltip(rect,
            {"Trainer", "Its opponent in training. To train it yourself, just play against it."});
    if (picked) trainer_ = names[*picked];
    return picked.has_value();
  }

  void draw_amounts(Rect rect, LiveTraining& live_training) {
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
    auto typed = field("learn.amount", box,
                       {"Other", "", "games, then Enter", theme::kStrong.centred(), whole.w});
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

  void draw_settings(Column& column, LiveTraining& live_training, LearnerController& controller) {
    Settings settings = controller.snapshot().spec.settings;
    bool changed = false;
    const learn::LearnerKind& kind = controller.snapshot().kind();
    const auto edit = [&](Column& into, std::string_view group, std::optional<SliderScale> scale) {
      const SettingsEditor::Look look{
          .mark_changes = true, .only_group = group, .real_scale = scale};
      if (kind.uses(group) && editor_.draw(into, settings, look)) changed = true;
    };
    edit(column, learn::kUpdateGroup, std::nullopt);
    if (kind.uses(learn::kRewardsGroup)) {
      const Rect heading = column.row(24);
      label(heading, "Rewards", theme::kStrong);
      label(heading,
            kind.uses(learn::kUpdateGroup) ? "apply from its next game"
                                           : "apply to its past games too",
            theme::kCaption.at_right());
      edit(column, learn::kRewardsGroup, SliderScale{.min = -10, .max = 10});
    }
    const auto method = [&](Column& inner) {
      edit(inner, learn::kMethodGroup, std::nullopt);
      edit(inner, learn::kBoundsGroup, std::nullopt);
      const Rect row = inner.row(28);
      if (toggle("learn.values", row, "Show its values on the board",
                 live_training.shows_values())) {
        live_training.show_values(!live_training.shows_values());
      }
    };
    fold("learn.method", column, learn::kMethodGroup, method);
    if (changed) controller.retune(settings);
  }

  void draw_files(Rect& page, LiveTraining& live_training, LearnerController& controller) {
    learn::LearnerRegistry* registry = &live_training.registry();
    const learn::LearnerSnapshot& snapshot = controller.snapshot();
    const std::string extension(learn::kLearnerExtension);
    const auto& earlier = controller.earlier();
    switch (draw_learner_files(page, snapshot.games,
                               earlier ? std::optional(earlier->games) : std::nullopt)) {
      case LearnerFileAction::Save:
        services_->export_file("Save the learner", snapshot.kind().id + extension,
                               [&environment = registry->environment(), snapshot] {
                                 return learn::learner_text(environment, snapshot);
                               });
        break;
      case LearnerFileAction::Open:
        services_->file_request = {FileRequest::Purpose::Open, "Open a learner", extension, "",
                                   [registry](const std::string& path) { registry->open(path); }};
        break;
      case LearnerFileAction::Csv:
        services_->export_file("Export the curves", snapshot.kind().id + ".csv",
                               [curve = snapshot.curve] { return learn::curve_csv(curve); });
        break;
      case LearnerFileAction::Reset: controller.reset(); break;
      case LearnerFileAction::Restore: controller.restore(); break;
      case LearnerFileAction::None: break;
    }
  }

  TabServices* services_;
  std::string trainer_ = "tactical";  // a spec; empty for the learner itself
  std::string complaint_;
  UpdateCard update_;
  SettingsEditor editor_{"learn"};
  ZeroPage zero_{*services_};
  bool shows_zero_ = false;  // in a game that has other learners too
};

}  // namespace

std::unique_ptr<Tab> make_learn_tab(TabServices& services) {
  return std::make_unique<LearnTab>(services);
}

}  // namespace ply::ui
