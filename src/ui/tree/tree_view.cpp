#include "ui/tree/tree_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/tree/phrases.hpp"
#include "ui/tree/sampling_narration.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

using engine::Key;

constexpr float kZoomPerPress = 1.4f;
constexpr std::size_t kMostCards = 2500;

constexpr std::array kStepsPerSecond{0.6f, 3.0f, 30.0f};  // at each speed

}  // namespace

TreeView::TreeView(Replay replay, const Miniature& miniature)
    : replay_(std::move(replay)),
      positions_(replay_.typed() != nullptr ? no_miniature() : miniature),
      all_unfolded_(replay_.typed() != nullptr) {}

std::optional<Position> TreeView::draw(Rect rect, const engine::Input& keys, float dt,
                                       const std::function<void(Rect&)>& more_buttons) {
  const Rect transport = rect.cut_bottom(36, theme::kGap);
  draw_card(rect);
  Rect toolbar = rect.cut_top(44).inset(8, 7);
  const Rect caption = rect.cut_bottom(rect.w < 860 ? 84 : 68);
  // Where the panel is out of the way, its close-up of a playout moves in here.
  const bool with_board = replay_.samples() && rect.w > 980;
  const Rect close_up = rect.cut_right(with_board ? std::floor(rect.w / 5) : 0);
  const Rect view = rect.inset(1, 0);
  const bool resized = view != viewport_.rect();
  viewport_.place(view);
  if (viewport_.cards().empty()) {
    show_overview();
    viewport_.settle();
  } else if (resized) {
    fit();
  }

  positions_.trim();
  advance_phase(dt);
  play(dt);
  if (more_buttons) more_buttons(toolbar);
  draw_toolbar(toolbar);
  draw_transport(transport, keys.key);
  if (keys.key == Key::Up) viewport_.zoom_by(kZoomPerPress, view.centre());
  if (keys.key == Key::Down) viewport_.zoom_by(1 / kZoomPerPress, view.centre());
  std::optional<CardSubject> chosen = picked_;
  if (!chosen && !replay_.at_end() && !replay_.samples())
    chosen = CardSubject{replay_.current().node};
  if (const auto card = viewport_.draw(replay_, positions_, chosen, progress_)) pick(*card);
  if (with_board) draw_playout_board(close_up);
  return draw_caption(caption);
}

const NodePositions::NodePosition& TreeView::position_in_focus() {
  if (const Sampling* sampling = replay_.sampling();
      sampling && sampling->has_played_out() && !picked_) {
    return positions_.playout(replay_,
                              sampling->phase() == Sampling::Phase::PlayOut ? progress_ : 1);
  }
  CardSubject subject =
      picked_.value_or(CardSubject{replay_.at_end() ? replay_.root() : replay_.current().node});
  if (subject.is_stack()) subject = {subject.node};
  return positions_.of(replay_, subject);
}

void TreeView::unfold() {
  folds_ = all_unfolded_ ? unfold_layers(replay_, kMostCards) : FoldState{.one_line = true};
  std::vector<SearchNodeId> path = replay_.highlighted_path();
  if (replay_.samples() && replay_.at_end()) path.resize(std::min<std::size_t>(path.size(), 3));
  if (replay_.samples() && !replay_.at_end()) path.pop_back();
  folds_.open.insert(path.begin(), path.end());
  if (all_unfolded_) return;

  // The moves that are about to be skipped wait in line like the others.
  for (const SearchNodeId id : path) fan_if_few(id);
}

void TreeView::fan_if_few(SearchNodeId id) {
  if (static_cast<float>(replay_.node(id).skipped) < kCardsAcross) folds_.fanned.insert(id);
}

void TreeView::show_overview() {
  unfold();
  viewport_.show(lay_out(replay_, folds_, positions_));
  fit();
}

void TreeView::fit() {
  if (replay_.typed() != nullptr) {
    viewport_.fit_all();
  } else {
    all_unfolded_ ? viewport_.fit_boards() : viewport_.fit_line();
  }
}

void TreeView::go_to(std::int64_t step) {
  const std::uint32_t before = replay_.step();
  replay_.seek(step);
  if (replay_.step() == before) return;
  picked_.reset();
  progress_ = replay_.samples() && replay_.step() == before + 1 ? 0 : 1;
  engine::request_frame();
  if (replay_.at_end()) {
    playing_ = false;
    show_overview();
    return;
  }
  const SearchNodeId at = replay_.current().node;
  const SearchNodeId parent = replay_.node(at).parent;
  unfold();
  viewport_.show(lay_out(replay_, folds_, positions_), CardSubject{replay_.root()});
  // An iteration goes from two layers to many, and its result should be seen to reach the top.
  if (replay_.samples() && folds_.one_line && (!playing_ || speed_ <= 0)) viewport_.fit_line();
  // Its family first, for what of it fits, and then the node itself.
  if (folds_.one_line) viewport_.reveal({replay_.root()});
  if (parent != kNoNode) viewport_.reveal({parent});
  viewport_.reveal({at});
}

void TreeView::advance_phase(float dt) {
  constexpr float kSecondsPerPly = 0.2f;
  constexpr float kLongestPhase = 4;
  if (progress_ >= 1) return;
  const Sampling& sampling = *replay_.sampling();
  const std::size_t plies = sampling.phase() == Sampling::Phase::PlayOut
                                ? sampling.playout_moves().size()
                                : replay_.node(sampling.focus()).level;
  const float seconds = std::min(kSecondsPerPly * static_cast<float>(plies),
                                 playing_ ? 0.7f / kStepsPerSecond[speed_] : kLongestPhase);
  const bool moves = sampling.has_played_out() && plies > 0 && !engine::reduced_motion();
  progress_ = moves ? std::min(1.0f, progress_ + dt / seconds) : 1;
  engine::request_frame();
}

void TreeView::play(float dt) {
  if (!playing_) return;
  constexpr float kLongestWait = 2;
  const float rate = kStepsPerSecond[speed_];
  steps_owed_ += std::min(dt, kLongestWait) * rate;
  const auto steps = static_cast<int>(steps_owed_);
  steps_owed_ -= static_cast<float>(steps);
  go_to(replay_.step() + steps);
  engine::request_frame((1 - steps_owed_) / rate);
}

void TreeView::pick(const Card& card) {
  playing_ = false;
  const SearchNodeId id = card.subject.node;
  CardSubject anchor = card.subject;
  const bool again = std::exchange(picked_, card.subject) == card.subject;
  if (replay_.typed() != nullptr) return;
  if (card.subject.kind == CardSubject::Kind::SkippedMoves && can_fan(replay_.node(id))) {
    folds_.fanned.insert(id);
    anchor = {id};
  } else if (card.folded) {
    if (folds_.one_line) {
      std::erase_if(folds_.open, [&](SearchNodeId open) {
        return std::cmp_greater_equal(replay_.node(open).level, card.level);
      });
    }
    folds_.open.insert(id);
    if (folds_.one_line) fan_if_few(id);
  } else if (again && card.subject.kind == CardSubject::Kind::Node) {
    folds_.open.erase(id);
  }
  viewport_.show(lay_out(replay_, folds_, positions_),
                 folds_.one_line ? CardSubject{replay_.root()} : anchor);
  viewport_.reveal(anchor);
}

void TreeView::choose_pass(Rect rect) {
  std::vector<Option> options;
  for (std::string& name : pass_names(replay_)) {
    const SearchNodeId root = replay_.recording().roots[options.size()];
    options.push_back(
        {.label = std::move(name), .note = count_of(replay_.node(root).size, "node")});
  }
  if (const auto pass = combo("tree.pass", rect, options, replay_.pass())) {
    replay_.show_pass(*pass);
    playing_ = false;
    all_unfolded_ = replay_.typed() != nullptr;
    picked_.reset();
    show_overview();
  }
}

void TreeView::draw_toolbar(Rect row) {
  constexpr auto kQuiet = Button::Look::Quiet;
  const Vec2 middle = viewport_.rect().centre();
  if (button("tree.in", row.cut_right(30),
             {.label = "+", .look = kQuiet, .tooltip = "Zoom in (Up, or the wheel)"})) {
    viewport_.zoom_by(kZoomPerPress, middle);
  }
  if (button("tree.out", row.cut_right(30),
             {.label = "−", .look = kQuiet, .tooltip = "Zoom out (Down, or the wheel)"})) {
    viewport_.zoom_by(1 / kZoomPerPress, middle);
  }
  if (button("tree.fit", row.cut_right(40),
             {.label = "Fit", .look = kQuiet, .tooltip = "Show all that is unfolded"})) {
    viewport_.fit_all();
  }
  if (replay_.typed() == nullptr &&
      button("tree.unfold", row.cut_right(84, 8),
             {.label = all_unfolded_ ? "Fold" : "Unfold all",
              .look = kQuiet,
              .tooltip = "Open as many whole layers as can be drawn, or go back to one line"})) {
    all_unfolded_ = !all_unfolded_;
    show_overview();
  }

  const Recording& recording = replay_.recording();
  row.cut_left(6);
  const std::string searcher = replay_.proves() ? "Solver" : replay_.search().spec.label();
  const bool stepping_phases = replay_.samples() && !replay_.at_end();
  if (!stepping_phases || row.w > 500) {
    row.cut_left(label(row, searcher, {.size = 14, .face = Face::SemiBold}), 12);
  }
  if (recording.roots.size() > 1) choose_pass(row.cut_left(164, 12));
  if (stepping_phases) {
    draw_phases(row);
  } else if (recording.cut_short) {
    const std::size_t kept = replay_.samples() ? recording.steps.size() : recording.counted;
    label(row,
          fmt::format(
              "Cut short: {} of {} kept", abbreviated(static_cast<double>(kept)),
              abbreviated(static_cast<double>(replay_.search().decision.report.counts.nodes))),
          theme::kStrong.coloured(palette::kBad));
  } else if (replay_.typed() == nullptr) {
    label(row, "Values are for " + replay_.game().side_names[replay_.mover(0)]);
  }
}

void TreeView::draw_phases(Rect row) const {
  using enum Sampling::Phase;
  for (const Sampling::Phase phase : {Select, Expand, PlayOut, BackUp}) {
    const bool now = phase == replay_.sampling()->phase();
    const Rect chip = row.cut_left(72, 4).inset(0, 3);
    engine::window_canvas().fill(chip, now ? colour_of(tone_of(phase)) : palette::kCard,
                                 chip.h / 2);
    label(chip, phase_name(*replay_.sampling(), phase),
          (now ? theme::kStrong.coloured(palette::kBackground) : theme::kLabel).centred());
  }
}

void TreeView::draw_playout_board(Rect rect) {
  CanvasSurface surface(engine::window_canvas());
  paint_miniature(surface, positions_.miniature(), position_in_focus(), rect.inset(14).fit(1));
}

std::optional<Position> TreeView::draw_caption(Rect rect) {
  const Caption caption =
      picked_ ? card_caption(replay_, positions_, *picked_) : step_caption(replay_, positions_);
  rect = rect.inset(16, 6);
  std::optional<Position> wanted;
  if (picked_ && !picked_->is_stack() && picked_->kind != CardSubject::Kind::Playout) {
    const CardSubject subject = *picked_;
    Rect side = Rect::around(rect.cut_right(132, 10).centre(), {132, 56});
    const Position& position = positions_.of(replay_, subject).position;
    if (button("tree.deeper", side.cut_top(26, 4),
               {.label = "Search from here",
                .enabled = !position.outcome() && replay_.typed() == nullptr &&
                           subject != CardSubject{replay_.root()},
                .tooltip = "Record a new search that starts at this board"})) {
      wanted = position;
    }
    if (button("tree.rewind", side,
               {.label = "Go to this step",
                .enabled = subject.kind != CardSubject::Kind::UntriedMove,
                .tooltip = "Wind the search to this board"})) {
      const RecordedNode& node = replay_.node(subject.node);
      go_to(subject.kind == CardSubject::Kind::Node ? replay_.step_of(subject.node)
                                                    : node.last_step - 1);
    }
  }

  Canvas canvas = engine::window_canvas();
  const TextStyle headline{picked_ ? 14.0f : 15.0f, Face::SemiBold,
                           caption.tone == Tone::Plain ? palette::kText : colour_of(caption.tone)};
  const float height = canvas.paragraph_height(caption.headline, rect.w, headline) + 2 +
                       canvas.paragraph_height(caption.detail, rect.w, theme::kLabel);
  Vec2 pen{rect.x, rect.centre().y - height / 2};
  pen.y += canvas.paragraph(caption.headline, pen, rect.w, headline) + 2;
  canvas.paragraph(caption.detail, pen, rect.w, theme::kLabel);
  return wanted;
}

void TreeView::draw_transport(Rect row, Key key) {
  const auto pressed = [&](const char* name, float width, Key shortcut, const Button& spec) {
    const bool clicked = button(name, row.cut_left(width, 6), spec);
    return clicked || (spec.enabled && shortcut != Key::None && key == shortcut);
  };
  const auto step_to = [&](std::int64_t step) {
    playing_ = false;
    go_to(step);
  };
  const std::int64_t step = replay_.step();
  const std::int64_t next = replay_.at_end() ? replay_.first_step() : step + 1;
  if (pressed("tree.play", 78, Key::Space,
              {.label = playing_ ? "Pause" : "Play",
               .icon = playing_ ? Icon::Pause : Icon::Play,
               .look = Button::Look::Primary,
               .tooltip = "Watch the search, step by step (Space)"})) {
    playing_ = !playing_ && replay_.first_step() != replay_.last_step();
    steps_owed_ = 0;
    if (playing_) go_to(next);
  }
  if (pressed("tree.back", 38, Key::Left,
              {.icon = Icon::Undo,
               .enabled = replay_.step() > replay_.first_step(),
               .tooltip = "One step back (Left)"})) {
    step_to(step - 1);
  }
  if (pressed("tree.step", 38, Key::Right,
              {.icon = Icon::Step, .tooltip = "One step on (Right)"})) {
    step_to(next);
  }
  if (replay_.prunes() &&
      pressed("tree.cut", 74, Key::Enter,
              {.label = "Next cut",
               .tooltip = "On to the next cut-off, table hit or other saving (Enter)"})) {
    step_to(replay_.next_saving().value_or(replay_.last_step()));
  }
  if (const Sampling* sampling = replay_.sampling();
      sampling != nullptr &&
      pressed("tree.iteration", 108, Key::Enter,
              {.label = "Next iteration", .tooltip = "On to the start of the next (Enter)"})) {
    step_to(sampling->first_step_of(replay_.at_end() ? 0 : sampling->iteration() + 1));
  }

  const std::array<Option, kStepsPerSecond.size()> speeds{{{"1×"}, {"5×"}, {"50×"}}};
  speed_ = segmented("tree.speed", row.cut_right(120, 12), speeds, speed_).value_or(speed_);
  row.cut_left(6);
  draw_timeline(row);
}

/// A stretch for each of the root's moves, as long as its search.
void TreeView::draw_timeline(Rect rect) {
  const std::uint32_t first = replay_.first_step();
  const std::uint32_t span = std::max(1U, replay_.last_step() - first);
  const PointerState touched = touch("tree.timeline", rect);
  const Rect track = Rect::around(rect.at(0.5f, 0.76f), {rect.w - 14, 6});
  const Vec2 pointer = engine::frame_input().pointer;
  if (touched.held && pointer != engine::Input::kNowhere) {
    playing_ = false;
    go_to(first + std::llround(static_cast<double>((pointer.x - track.x) / track.w) * span));
  }

  const auto x_of = [&](std::uint32_t step) {
    return track.x + track.w * static_cast<float>(step - first) / static_cast<float>(span);
  };
  Canvas canvas = engine::window_canvas();
  const float knob = x_of(replay_.step());
  canvas.fill(track, palette::kLine, 3);
  canvas.fill(Rect(track).cut_left(knob - track.x), palette::kAccent, 3);
  for (const SearchNodeId move : replay_.children(replay_.root())) {
    const float x = x_of(replay_.step_of(move));
    if (!replay_.samples() && x > track.x + 4)
      canvas.fill({x, track.y, 1, track.h}, palette::kBackground);
  }
  canvas.circle({knob, track.centre().y}, 6 + touched.glow, palette::kText);
  const Sampling* sampling = replay_.sampling();
  label(rect.cut_top(18).inset(7, 0),
        sampling ? fmt::format("Iteration {} of {}", with_commas(sampling->iteration() + 1),
                               with_commas(sampling->iterations()))
                 : fmt::format("Step {} of {}", with_commas(replay_.step() - first + 1),
                               with_commas(replay_.last_step() - first + 1)),
        theme::kCaption);
}

}  // namespace ply::ui
