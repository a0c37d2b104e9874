#include "ui/zero/page.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "training/zero/run_file.hpp"
#include "ui/panels/learner_files.hpp"
#include "ui/sessions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/tooltip.hpp"
#include "ui/zero/charts.hpp"

namespace ply::ui {
namespace {

void draw_introduction(Column& column, const GameModule& game) {
  label(column.row(36, 2), "Watch it teach itself", {.size = 24, .face = Face::Title});
  column.paragraph(
      fmt::format("Zero knows the rules of {} and nothing more. It plays itself, and a small "
                  "network learns from every game, as AlphaZero's did. A minute is enough to see "
                  "it become a strong player.",
                  game.title),
      theme::kLabel, 12);
}

void draw_standing(Column& column, const zero::Run& run) {
  stat_tiles(column.row(50, theme::kGap),
             {{"zero.time", "Trained for",
               run.seconds > 0 ? zero::time_text(static_cast<std::int64_t>(run.seconds)) : "–",
               "It trains on every core, and goes on while you do other things."},
              {"zero.games", "Games",
               run.games < 1'000'000 ? with_commas(run.games)
                                     : abbreviated(static_cast<double>(run.games)),
               "All of them against itself."},
              {"zero.level", "Level",
               run.exams.empty() ? "–" : fmt::format("{:.1f}", run.exams.back().level),
               help_on(ZeroChart::Level), palette::kGood}});

  const Rect card = column.row(34, 4);
  const zero::Exam* milestone = run.latest_milestone();
  Canvas canvas = engine::window_canvas();
  canvas.fill(card, mix(palette::kCard, palette::kGood, milestone ? 0.1f : 0), theme::kRadius);
  Rect inside = card.inset(10, 0);
  if (!milestone) {
    label(inside,
          run.exams.empty() ? "Its first exam is under way" : "It has not passed level 1 yet");
    return;
  }
  draw_icon(canvas, Icon::Check, inside.cut_left(16, 8).centre(), palette::kGood);
  const int level = static_cast<int>(milestone->level);
  label(inside,
        milestone->games == 0
            ? fmt::format("Its search alone passes level {}", level)
            : fmt::format("Passed level {} after {} games", level, with_commas(milestone->games)),
        theme::kStrong.coloured(palette::kGood));
}

PlayerSpec player_of(const GameModule& game, const zero::Snapshot& snapshot) {
  PlayerSpec player = game.parse_player(zero::kPlayerName);
  player.settings.set(kFileKey, snapshot.path);
  player.settings.set("temperature", 0.2);  // or one win against it could be repeated for ever
  player.name = "Zero " + lower_case(snapshot.label());
  return player;
}

}  // namespace

void ZeroPage::draw(GameSession& session, Rect rect) {
  zero::Controller& controller = services_->sessions->zero_of(session.game());
  if (!controller.ready()) return;
  draw_files(rect, controller);
  scroll_area("zero.page", rect, Tab::kMargin, [&](Column& column) {
    const bool begun = controller.run().games > 0 || controller.training();
    if (!begun) draw_introduction(column, session.game());
    column.error(controller.problem(), 10);
    draw_start(column, controller);
    if (begun) {
      draw_standing(column, controller.run());
      if (!watching()) {
        CanvasSurface surface(engine::window_canvas());
        paint_zero_chart(surface, column.row(150).inset(0, 4), ZeroChart::Level, controller.run(),
                         controller.earlier());
      }
      column.rule();
      draw_snapshots(column, session, controller);
    }
    if (!watching()) draw_thoughts(column, session);
    draw_settings(column, controller);
  });
}

void ZeroPage::draw_stage(const GameSession& session, Rect rect, const engine::Input& input,
                          float dt) {
  stage_.value().draw(services_->sessions->zero_of(session.game()), services_->projector, rect,
                      input, dt);
}

void ZeroPage::leave() {
  stage_.reset();
  thought_.reset();
  thinking_.cancel();
}

void ZeroPage::watch(const GameModule& game) {
  if (!stage_) stage_.emplace(game, services_->sessions->make_board(game));
}

void ZeroPage::draw_start(Column& column, zero::Controller& controller) {
  const zero::Run& run = controller.run();
  const bool training = controller.training();
  Rect row = column.row(40, 10);
  if (run.games > 0 || training || watching()) {
    const Button spec{.label = watching() ? "My game" : "Watch",
                      .icon = watching() ? Icon::Back : Icon::Eye,
                      .tooltip = watching() ? "Go back to your own game. Training goes on"
                                            : "Show its games and its curves in the board's place"};
    if (button("zero.watch", row.cut_right(112, theme::kGap), spec)) {
      watching() ? stage_.reset() : watch(*run.game);
    }
  }
  if (training) {
    if (button("zero.stop", row,
               {.label = "Stop training",
                .icon = Icon::Pause,
                .tooltip = "It keeps what it has learned, and can go on at any time"})) {
      controller.stop();
    }
  } else if (button("zero.start", row,
                    {.label = run.games > 0 ? "Train on" : "Start training",
                     .icon = Icon::Play,
                     .look = Button::Look::Primary})) {
    controller.start();
    watch(*controller.run().game);
  }
}

void ZeroPage::draw_snapshots(Column& column, GameSession& session,
                              const zero::Controller& controller) {
  const std::span<const zero::Snapshot> snapshots = controller.snapshots();
  if (snapshots.empty()) return;
  const Rect heading = column.row(24, 4);
  label(heading, "Play it as it was", theme::kStrong);
  tooltip(heading, {"Snapshots",
                    "It is kept as it was at a few set times, and whenever you stop it. "
                    "Seat two of them to watch them play each other."});
  std::vector<Option> options{{"You"}};
  for (const zero::Snapshot& snapshot : snapshots) {
    const auto& exams = controller.run().exams;
    const auto later = std::ranges::upper_bound(exams, snapshot.games, {}, &zero::Exam::games);
    Option option{
        snapshot.label(), "",
        later == exams.begin() ? "" : fmt::format("level {:.0f}", std::floor((later - 1)->level))};
    if (option.label == options.back().label)
      option.label += ", " + count_of(snapshot.games, "game");
    options.push_back(std::move(option));
  }

  const GameModule& game = session.game();
  Rect rows = column.row(66, 8);
  const Rect go = rows.cut_right(72, theme::kGap);
  PerSide<std::size_t> places;
  for (const Side side : kSides) {
    Rect row = rows.cut_top(30, 6);
    label(row.cut_left(52), game.side_names[side]);
    const auto later =
        std::ranges::upper_bound(snapshots, chosen_[side], {}, &zero::Snapshot::games);
    places[side] = later - snapshots.begin();
    if (const auto picked =
            combo(fmt::format("zero.seat/{}", id_of(side)), row, options, places[side])) {
      chosen_[side] = *picked == 0 ? kYou : snapshots[*picked - 1].games;
    }
  }
  if (!button("zero.play", go, {.label = "Play", .tooltip = "Begin a new game with these two"}))
    return;
  for (const Side side : kSides) {
    session.set_player(side, places[side] == 0 ? game.parse_player("human")
                                               : player_of(game, snapshots[places[side] - 1]));
  }
  session.load(GameTree(game.start_position()));
  session.set_paused(false);
  stage_.reset();
  engine::request_frame();
}

void ZeroPage::draw_thoughts(Column& column, GameSession& session) {
  const Position& position = session.position();
  const PlayerSpec& mover = session.seat(position.side_to_move()).player;
  const PlayerSpec& player =
      zero::is_zero(mover) ? mover : session.seat(opponent(position.side_to_move())).player;
  if (!zero::is_zero(player)) return;
  if (toggle("zero.thoughts", column.row(28), "Show what it thinks on the board",
             shows_thoughts_)) {
    shows_thoughts_ = !shows_thoughts_;
  }
  if (!shows_thoughts_) return;
  draw_shares_key(column.row(38, 6));
  column.error(capitalised(thinking_.failure()), 6);
  session.note_advice();
  if (position.outcome()) return;

  if (!thought_ || thought_->player != player || !thought_->position.same_as(position)) {
    thought_ = {player, position, {}};
    thinking_.start([this, player, position, seed = session.seed_at(session.cursor().ply())](
                        const std::stop_token& stop, const auto& post) {
      post(shares_of(thinker_.decide(position, player, {.seed = seed, .stop = stop}).report));
    });
  }
  if (auto shares = thinking_.poll()) thought_->shares = std::move(*shares);
  services_->shares = thought_->shares;
}

void ZeroPage::draw_settings(Column& column, zero::Controller& controller) {
  Settings settings = controller.run().spec.settings;
  bool changed = false;
  for (const std::string_view group : {zero::kTrainingGroup, zero::kRewardsGroup}) {
    column.rule();
    label(column.row(24), group, theme::kStrong);
    if (editor_.draw(column, settings, {.mark_changes = true, .only_group = group})) changed = true;
  }
  if (changed) controller.retune(settings);
}

void ZeroPage::draw_files(Rect& rect, zero::Controller& controller) {
  const zero::Run& run = controller.run();
  const std::string extension(zero::kExtension);
  const auto& earlier = controller.earlier();
  switch (
      draw_learner_files(rect, run.games, earlier ? std::optional(earlier->games) : std::nullopt)) {
    case LearnerFileAction::Save:
      services_->export_file("Save the network", run.game->id + extension,
                             [run] { return zero::run_bytes(run); });
      break;
    case LearnerFileAction::Open:
      services_->file_request = {FileRequest::Purpose::Open, "Open a network", extension, "",
                                 [&controller](const std::string& path) { controller.open(path); }};
      break;
    case LearnerFileAction::Csv:
      services_->export_file("Export the curves", "zero.csv",
                             [run] { return zero::exams_csv(run); });
      break;
    case LearnerFileAction::Reset: controller.reset(); break;
    case LearnerFileAction::Restore: controller.restore(); break;
    case LearnerFileAction::None: break;
  }
}

}  // namespace ply::ui
