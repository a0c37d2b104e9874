#include "ui/practice/practice_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

using AttemptState = analysis::Attempt::State;

constexpr float kPracticePanelWidth = 372;
constexpr float kPracticeButtonHeight = 40;
constexpr TextStyle kPracticeTitle{.size = 21, .face = Face::SemiBold};
constexpr TextStyle kPracticeText{.size = 14.5f};

std::string in_days(int days) {
  return days == 1 ? "tomorrow" : "in " + count_of(static_cast<std::size_t>(days), "day");
}

struct FeedbackHeading {
  std::string_view text;
  Colour colour;
};

FeedbackHeading heading_of(const analysis::Attempt& attempt) {
  switch (attempt.state()) {
    case AttemptState::Judging: return {"Checking your move", palette::kAccent};
    case AttemptState::Wrong: return {"Not that one", palette::kBad};
    case AttemptState::Replying: return {"Right! Keep going", palette::kGood};
    case AttemptState::Solved:
      return {attempt.flawless() ? "Solved at the first try!" : "Solved", palette::kGood};
    case AttemptState::Revealed: return {"The answer", palette::kAccent};
    default: break;
  }
  if (attempt.hinted()) return {"A hint", palette::kAccent};
  if (!attempt.feedback().empty()) return {"Try again", palette::kSecond};
  return {attempt.under_way() ? "Right! Now the next move" : "Your move",
          attempt.under_way() ? palette::kGood : palette::kText};
}

}  // namespace

void PracticeScreen::open_puzzles(const GameModule& game) {
  reset(game);
  queue_.open(game);
}

void PracticeScreen::open_mistakes(const GameModule& game,
                                   std::vector<analysis::Exercise> mistakes) {
  reset(game);
  mistakes_ = std::move(mistakes);
}

void PracticeScreen::close() {
  note_result();
  queue_.close();
  attempt_.stop();
  attempting_ = false;
}

void PracticeScreen::reset(const GameModule& game) {
  close();
  game_ = &game;
  board_ = sessions_->make_board(game);
  board_->show(game.start_position());
  mistakes_.clear();
  results_.clear();
}

void PracticeScreen::start_next() {
  std::optional<analysis::Exercise> exercise = queue_.next();
  if (results_.size() < mistakes_.size()) exercise = mistakes_[results_.size()];
  attempting_ = exercise.has_value();
  if (!exercise) return;
  if (board_->can_turn()) board_->set_bottom(exercise->position.side_to_move());
  board_->show(exercise->position);
  board_->settle();
  attempt_.start(*game_, std::move(*exercise));
  noted_ = false;
  engine::request_frame();
}

/// A puzzle that is left after a wrong move or a hint counts as missed.
void PracticeScreen::note_result() {
  if (!attempting_ || noted_ || !(attempt_.over() || attempt_.helped())) return;
  noted_ = true;
  results_.push_back(attempt_.flawless());
  back_in_days_ = queue_.record(attempt_.exercise().position, attempt_.flawless());
}

bool PracticeScreen::frame(Rect area, const engine::Input& input, float dt) {
  constexpr float kPollSeconds = 0.1f;
  if (mistakes_.empty()) queue_.update();
  if (queue_.busy()) engine::request_frame(kPollSeconds);
  if (!attempting_) start_next();

  area = area.inset(24, 0);
  area.cut_bottom(20);
  Rect panel;
  if (area.h > area.w) {
    panel = area.cut_bottom(std::max(area.h - area.w / board_->aspect() - 20, 380.0f), 20);
  } else {
    const float wanted = area.h * board_->aspect() + kPracticePanelWidth + 32;
    area = Rect::around(area.centre(), {std::min(area.w, wanted), area.h});
    panel = area.cut_right(kPracticePanelWidth, 32);
  }
  // The Enter that makes the last move must not also ask for the next exercise.
  const bool was_open = attempting_ && !attempt_.over();
  update_board(area, input, dt);
  const engine::Key key = was_open && attempt_.over() ? engine::Key::None : input.key;

  draw_card(panel, 14);
  panel = panel.inset(20, 18);
  if (mistakes_.empty()) draw_games(panel.cut_top(theme::kControlHeight, 14));
  draw_progress(panel.cut_top(22, 12));
  Column column(panel);
  bool done = false;
  if (attempting_) {
    draw_exercise(column, key);
  } else {
    done = draw_rest(column, key);
  }
  mistakes_.empty() ? draw_misses(column.rest()) : draw_mistakes(column.rest());
  return done;
}

void PracticeScreen::update_board(Rect area, const engine::Input& input, float dt) {
  board_->place(area);
  board_->set_reduced_motion(engine::reduced_motion());
  board_->advance(dt);
  if (attempting_) {
    attempt_.update(dt);
    if (input.pressed && board_->bounds().contains(input.pointer)) attempt_.resume();
    board_->show(attempt_.position());
    const engine::Input& for_board = attempt_.over() ? engine::Input{} : input;
    if (const auto move = board_->read(for_board, attempt_.state() == AttemptState::Trying)) {
      attempt_.try_move(*move);
      board_->show(attempt_.position());
    }
    if (attempt_.over()) note_result();
    if (std::exchange(heard_, attempt_.state()) != heard_ && heard_ == AttemptState::Solved) {
      sounds_.push_back(engine::Sound::Win);
    }
  }
  board_->set_shapes(attempting_ ? attempt_.shapes() : std::vector<analysis::Shape>());
  board_->draw(engine::window_canvas());
  for (const engine::Sound sound : board_->take_sounds()) sounds_.push_back(sound);
  if (board_->animating()) engine::request_frame();
  if (attempting_ && attempt_.busy()) engine::request_frame(1.0f / 30);
}

void PracticeScreen::draw_games(Rect row) {
  const auto games = sessions_->games();
  std::vector<Option> options;
  for (const GameModule* game : games) options.push_back({game->title});
  const auto chosen = static_cast<std::size_t>(std::ranges::find(games, game_) - games.begin());
  if (const auto picked = combo("practice.game", row, options, chosen))
    open_puzzles(*games[*picked]);
}

/// A dot for each exercise: ticked if it was flawless, crossed if not, and hollow if it is to come.
void PracticeScreen::draw_progress(Rect row) const {
  const std::size_t total = mistakes_.empty() ? results_.size() + queue_.due() : mistakes_.size();
  if (total == 0) return;
  const std::size_t shown = results_.size() + (attempting_ && !noted_ ? 1 : 0);
  label(row.cut_right(64), fmt::format("{} of {}", shown, total), theme::kLabel.at_right());
  Canvas canvas = engine::window_canvas();
  const auto room = static_cast<std::size_t>(std::max(0.0f, row.w / 26));
  const std::size_t first = shown > room ? shown - room : 0;
  for (std::size_t index = first; index < std::min(total, first + room); ++index) {
    const Vec2 centre = row.cut_left(22, 4).centre();
    if (index < results_.size()) {
      canvas.circle(centre, 11, results_[index] ? palette::kGood : palette::kSecond);
      draw_icon(canvas, results_[index] ? Icon::Check : Icon::Restart, centre,
                palette::kBackground);
    } else {
      canvas.circle(centre, index + 1 == shown ? 8 : 5,
                    index + 1 == shown ? palette::kAccent : palette::kLine);
    }
  }
}

void PracticeScreen::draw_exercise(Column& column, engine::Key key) {
  const analysis::Exercise& exercise = attempt_.exercise();
  const Side side = exercise.position.side_to_move();
  Rect title = column.row(34, 6);
  board_->draw_token(engine::window_canvas(), side, title.cut_left(34, 10));
  label(title, fmt::format("Find {}'s best move", game_->side_names[side]), kPracticeTitle);
  const float top = column.used();
  column.paragraph(exercise.origin, theme::kLabel);
  column.skip(std::max(46 - (column.used() - top), 8.0f));
  draw_feedback(column.row(150, 12));
  const Rect buttons = column.row(kPracticeButtonHeight, 18);
  if (attempt_.over() && !exercise.lesson.empty()) {
    label(column.row(24, 4), "What went wrong in your game", {.size = 14, .face = Face::SemiBold});
    column.paragraph(exercise.lesson, theme::kBody, 18);
  }
  draw_buttons(buttons, key);
}

void PracticeScreen::draw_feedback(Rect card) const {
  const FeedbackHeading heading = heading_of(attempt_);
  Canvas canvas = engine::window_canvas();
  canvas.fill(card, mix(palette::kCard, heading.colour, 0.08f), theme::kRadius);
  Rect inside = card.inset(14, 10);
  label(inside.cut_top(24, 4), heading.text,
        {.size = 15, .face = Face::SemiBold, .colour = heading.colour});
  if (attempt_.over() && mistakes_.empty()) {
    label(inside.cut_bottom(18, 2), fmt::format("It comes back {}.", in_days(back_in_days_)),
          theme::kCaption);
  }
  const bool fresh = attempt_.state() == AttemptState::Trying && attempt_.feedback().empty();
  const std::string_view text = fresh ? board_->instructions() : attempt_.feedback();
  TextStyle style = fresh ? theme::kLabel : kPracticeText;
  while (style.size > 11 && canvas.paragraph_height(text, inside.w, style) > inside.h) --style.size;
  const engine::Clip clip(canvas, card);
  canvas.paragraph(text, inside.min(), inside.w, style);
}

void PracticeScreen::draw_buttons(Rect row, engine::Key key) {
  if (attempt_.over()) {
    if (button("practice.again", row.cut_left(128, theme::kGap),
               {.label = "Show again", .icon = Icon::Play, .enabled = attempt_.can_replay()})) {
      attempt_.replay();
    }
    if (button("practice.next", row,
               {.label = "Next", .look = Button::Look::Primary, .tooltip = "Enter"}) ||
        key == engine::Key::Enter) {
      start_next();
    }
    return;
  }
  if (button(
          "practice.hint", row.column(0, 2, theme::kGap),
          {.label = "Hint", .icon = Icon::Bulb, .enabled = attempt_.can_hint(), .tooltip = "H"}) ||
      key == engine::key_of('h')) {
    attempt_.hint();
  }
  if (button("practice.answer", row.column(1, 2, theme::kGap),
             {.label = "Show the answer", .icon = Icon::Eye, .tooltip = "A"}) ||
      key == engine::key_of('a')) {
    attempt_.reveal();
  }
}

/// What stands in place of an exercise. Returns whether the user wants to leave.
bool PracticeScreen::draw_rest(Column& column, engine::Key key) {
  column.error(queue_.failure(), theme::kGap);
  if (queue_.busy()) {
    label(column.row(34, 6), queue_.activity() + "…", kPracticeTitle);
    column.paragraph("Each puzzle has one clear solution, which a deep search has checked.",
                     theme::kLabel, 24);
    return false;
  }
  const bool puzzles = mistakes_.empty();
  std::vector<std::string> sentences;
  if (!results_.empty()) {
    sentences.push_back(fmt::format("You found {} of {} at the first try.",
                                    std::ranges::count(results_, true), results_.size()));
  }
  if (!puzzles) {
    sentences.emplace_back("Those with one clear answer come back under Puzzles, in the lobby.");
  } else if (const auto days = queue_.days_to_next()) {
    sentences.push_back(fmt::format("The next puzzle comes back {}.", in_days(*days)));
  }
  if (puzzles) sentences.emplace_back("The mistakes in each game that you play become new ones.");
  label(column.row(34, 6), puzzles ? "That's all for today" : "That's all of them", kPracticeTitle);
  column.paragraph(join(sentences, " "), kPracticeText, 18);
  const bool pressed = button("practice.done", column.row(kPracticeButtonHeight, 18),
                              {.label = puzzles ? "Make more puzzles" : "Back to the review",
                               .look = Button::Look::Primary}) ||
                       key == engine::Key::Enter;
  if (pressed && puzzles) queue_.make_more();
  return pressed && !puzzles;
}

void PracticeScreen::draw_mistakes(Rect area) const {
  constexpr float kRowHeight = 28;
  const auto room = static_cast<std::size_t>(std::max(0.0f, area.h / kRowHeight));
  const std::size_t present = results_.size() - (attempting_ && noted_ ? 1 : 0);
  const std::size_t count = std::min(room, mistakes_.size());
  const std::size_t first = std::min(present, mistakes_.size() - count);
  area = area.cut_bottom(kRowHeight * static_cast<float>(count));
  for (std::size_t index = first; index < first + count; ++index) {
    const Position& position = mistakes_[index].position;
    const analysis::MoveReview& mistake = mistakes_[index].mistake.value();
    Rect row = area.cut_top(kRowHeight);
    if (index == present) engine::window_canvas().fill(row, palette::kCard, 6);
    row = row.inset(10, 0);
    label(row.cut_left(70), fmt::format("Move {}", position.ply() / 2 + 1));
    const float width =
        label(row, analysis::move_title(*game_, position, mistake.played.move()), theme::kStrong);
    label(row.moved({width + 2, 0}), mistake.symbol(),
          theme::kStrong.coloured(colour_of(mistake.mark)));
    if (index < results_.size()) {
      label(row, analysis::move_title(*game_, position, mistake.best.move()) + " was best",
            theme::kLabel.at_right());
    }
  }
}

void PracticeScreen::draw_misses(Rect area) const {
  constexpr float kRowHeight = 26;
  const std::vector<PuzzleQueue::Miss> misses = queue_.misses();
  if (area.h < 30 + kRowHeight) return;
  label(area.cut_top(24, 6), "What you keep missing", {.size = 14, .face = Face::SemiBold});
  if (misses.empty()) {
    Column(area).paragraph("Finish a game, and the themes of your mistakes are counted here.",
                           theme::kLabel);
  }
  for (const auto& [idea, count] : misses) {
    if (area.h < kRowHeight) break;
    Rect row = area.cut_top(kRowHeight);
    label(row.cut_left(150, 8), idea.title, theme::kBody);
    label(row.cut_right(30, 8), std::to_string(count), theme::kStrong.at_right());
    progress_bar(row.inset(0, 9),
                 static_cast<float>(count) / static_cast<float>(misses.front().count), 4);
  }
}

}  // namespace ply::ui
