#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "training/learner_file.hpp"
#include "training/live_training.hpp"
#include "ui/panels/curve_plot.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/panels/tab.hpp"
#include "ui/panels/training_panel.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using learn::LearnerController;
using learn::LiveTraining;

/// The page that is shown before any learner is seated.
void draw_welcome(Column& column, LiveTraining& live_training) {
  label(column.row(36, 2), "Teach the computer", {.size = 24, .face = Face::Title});
  column.paragraph(
      "A learner starts out knowing nothing, not even the rules. It sees the board, picks a cell, "
      "and is told how the game ended. Choose one to play against and train.",
      theme::kLabel, 18);
  for (const PlayerType* type : live_training.registry().environment().learner_types()) {
    engine::Canvas canvas = engine::window_canvas();
    const float text_height =
        canvas.paragraph_height(type->help, column.width() - 32, theme::kLabel);
    const Rect card = column.row(text_height + 82, 10);
    const Hotspot spot = hotspot("learn.start/" + type->label, card);
    canvas.fill(card, mix(palette::kCard, palette::kLine, spot.glow), 12);
    canvas.outline(card, palette::kAccent.faded(0.25f + 0.75f * spot.glow), 12);
    Column inside(card.inset(16, 12));
    const Rect title = inside.row(26, 2);
    label(title, type->label, {.size = 15, .face = Face::SemiBold});
    draw_chevron(canvas, title.at(1, 0.5f) - Vec2{4, 0}, 0, palette::kAccent);
    inside.paragraph(type->help, theme::kLabel, 8);
    const std::int64_t games =
        live_training.registry().controller_for(PlayerSpec(*type)).snapshot().games;
    label(inside.row(20), games == 0 ? "Has never played" : "Games played: " + with_commas(games),
          theme::coloured(theme::kCaption, palette::kAccent));
    if (spot.clicked) live_training.seat(*type);
  }
}

void choose_learner(Rect rect, LiveTraining& live_training, const PlayerType& shown) {
  const std::vector<const PlayerType*> types =
      live_training.registry().environment().learner_types();
  std::vector<Option> options;
  options.reserve(types.size());
  for (const PlayerType* type : types) options.push_back({type->label, type->help});
  const std::size_t chosen = std::ranges::find(types, &shown) - types.begin();
  if (const auto picked = segmented("learn.kind", rect, options, chosen)) {
    live_training.seat(*types[*picked]);
  }
}

void draw_record(Column& column, learn::LearnerRegistry& registry,
                 const learn::LearnerSnapshot& snapshot, float plot_height) {
  const Rect tiles = column.row(50, 4);
  stat_tile("learn.games", tiles.column(0, 2, theme::kGap),
            {"Games played", with_commas(snapshot.games),
             "Every finished game teaches it, those against you too."});
  stat_tile("learn.boards", tiles.column(1, 2, theme::kGap),
            {"Boards known", with_commas(snapshot.learner->boards_known()),
             "The boards that it remembers something about. With symmetry, a board's rotations and "
             "mirror images count as one."});

  const auto& pinned = registry.pinned();
  const std::string examiner = registry.environment().examiner().label();
  Rect heading = column.row(28, 2);
  const std::string pin_help =
      pinned ? "Remove the dashed run: " + pinned->name
             : "Keep this run on the chart, dashed, to compare the next one with";
  const Button pin{.label = pinned ? "Unpin" : "Pin run",
                   .icon = Icon::Pin,
                   .look = Button::Look::Quiet,
                   .enabled = pinned || snapshot.games > 0,
                   .tooltip = pin_help};
  if (button("learn.pin", heading.cut_right(button_width(pin)).moved({8, 0}), pin)) {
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
  engine::Canvas canvas = engine::window_canvas();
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

class LearnTab final : public Tab {
 public:
  explicit LearnTab(TabServices& services) : services_(&services) {}

  Option title() const override {
    return {"Learn", "Teach a computer that does not know the rules, and watch it learn."};
  }
  bool suits(const GameModule& /*game*/) const override {
    return services_->live_training != nullptr;
  }
  bool is_per_seat() const override { return false; }

  void draw(GameSession& session, Side /*side*/, Rect rect) override {
    LiveTraining& live_training = *services_->live_training;
    // A click can move the learner to the other seat, so the seat is never remembered.
    const auto seated = [&] { return session.seat(live_training.side().value()).player; };
    if (!live_training.side()) {
      scroll_area("learn.welcome", rect, kMargin,
                  [&](Column& column) { draw_welcome(column, live_training); });
      return;
    }
    choose_learner(rect.cut_top(34, theme::kGap).inset(kMargin, 0), live_training, *seated().type);
    LearnerController* controller = live_training.controller();
    if (!controller) return;
    draw_files(rect.cut_bottom(32, 6).inset(kMargin, 0), live_training, *controller);
    const float plot_height = std::clamp(rect.h - 416, 168.0f, 300.0f);
    scroll_area("learn.page", rect, kMargin, [&](Column& column) {
      draw_warnings(column, seated(), *controller);
      draw_record(column, live_training.registry(), controller->snapshot(), plot_height);
      training_.draw(column, live_training, *controller);
      draw_audit(column, live_training, *controller);
      draw_settings(column, live_training, *controller);
    });
  }

 private:
  static void draw_warnings(Column& column, const PlayerSpec& seated,
                            const LearnerController& controller) {
    if (!controller.problem().empty()) {
      column.paragraph(controller.problem(), theme::coloured(theme::kCaption, palette::kBad), 10);
    } else if (const std::string& file = seated.settings.text(learn::kFileKey); !file.empty()) {
      column.paragraph(
          fmt::format("From {}. Use Save to keep what it learns here.", in_quotes(file)),
          theme::kCaption, 10);
    }
  }

  void draw_settings(Column& column, LiveTraining& live_training, LearnerController& controller) {
    Settings settings = controller.snapshot().spec.settings;
    bool changed = false;
    const SettingTable& table = settings.table();
    if (std::ranges::count(table, learn::kRewardsGroup, &Setting::group) > 0) {
      const Rect heading = column.row(24);
      label(heading, "Rewards", theme::kStrong);
      label(heading, "apply to its past games too", theme::aligned(theme::kCaption, Align::Right));
      constexpr SliderScale kUsualRewards{.min = -10, .max = 10};
      changed = editor_.draw(
          column, settings,
          {.mark_changes = true, .only_group = learn::kRewardsGroup, .real_scale = kUsualRewards});
    }
    const auto method = [&](Column& inner) {
      if (editor_.draw(inner, settings,
                       {.mark_changes = true, .only_group = learn::kMethodGroup})) {
        changed = true;
      }
      const Rect row = inner.row(28);
      if (toggle("learn.values", row, "Show its values on the board",
                 live_training.shows_values())) {
        live_training.show_values(!live_training.shows_values());
      }
    };
    fold("learn.method", column, learn::kMethodGroup, method);
    if (changed) controller.retune(settings);
  }

  void draw_files(Rect row, LiveTraining& live_training, LearnerController& controller) {
    using enum FileRequest::Purpose;
    learn::LearnerRegistry* registry = &live_training.registry();
    const learn::LearnerSnapshot& snapshot = controller.snapshot();
    const std::string extension(learn::kLearnerExtension);
    auto pressed = [&, place = 0](std::string_view name, const Button& spec) mutable {
      return button(name, row.column(place++, 4, 6), spec);
    };
    if (pressed("learn.save", {.label = "Save", .tooltip = "Save this learner to a file"})) {
      services_->export_file("Save the learner", snapshot.spec.type->name + extension,
                             [&environment = registry->environment(), snapshot] {
                               return learn::learner_text(environment, snapshot);
                             });
    }
    if (pressed("learn.open", {.label = "Open", .tooltip = "Load a learner from a file"})) {
      services_->file_request = {Open, "Open a learner", extension, "",
                                 [registry](const std::string& path) { registry->open(path); }};
    }
    if (pressed("learn.csv", {.label = "CSV", .tooltip = "Export the curves for a spreadsheet"})) {
      services_->export_file("Export the curves", snapshot.spec.type->name + ".csv",
                             [curve = snapshot.curve] { return learn::curve_csv(curve); });
    }
    if (controller.can_restore()) {
      if (pressed("learn.restore",
                  {.label = "Restore", .tooltip = "Bring the last learner back"})) {
        controller.restore();
      }
    } else if (pressed("learn.reset",
                       {.label = "Reset",
                        .enabled = snapshot.games > 0,
                        .tooltip = "Make it forget every game; the settings stay"})) {
      controller.reset();
    }
  }

  TabServices* services_;
  TrainingPanel training_;
  SettingsEditor editor_{"learn"};
};

}  // namespace

std::unique_ptr<Tab> make_learn_tab(TabServices& services) {
  return std::make_unique<LearnTab>(services);
}

}  // namespace ply::ui
