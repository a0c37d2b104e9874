#include "ui/session_view.hpp"

#include "engine/gui.hpp"
#include "ui/screens/advice_display.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/screens/learner_display.hpp"

namespace ply::ui {

SessionView::SessionView(const GameModule& game, std::unique_ptr<BoardView> board,
                         std::uint64_t seed, Notices& notices)
    : session_(game, seed, notices),
      analysis_runner_(std::make_unique<analysis::AnalysisRunner>(session_)),
      board_(std::move(board)) {}

SessionView::~SessionView() = default;

void SessionView::attach(learn::LearnerRegistry& registry) {
  live_training_ = std::make_unique<learn::LiveTraining>(registry, session_);
}

void SessionView::attach(std::unique_ptr<LadderTracker> ladder) { ladder_ = std::move(ladder); }

std::vector<engine::Sound> SessionView::update(const engine::Input& input, float dt) {
  // Time passes first: after a long sleep, none of it belongs to what starts in this frame.
  board_->set_reduced_motion(engine::reduced_motion());
  board_->advance(dt);
  if (verdict_age_) *verdict_age_ += dt;
  session_.update(dt);

  if (const auto human = lone_human(); human && human != faced_) {
    faced_ = human;
    if (board_->can_turn()) board_->set_bottom(*human);
  }
  analysis::Playback& playback = analysis_runner_->playback();
  playback.advance(dt);
  if (input.pressed || input.key != engine::Key::None) playback.stop();
  board_->show(shown_position());
  if (const auto move = board_->read(input, session_.human_to_move() && !playback.playing())) {
    session_.play(*move);
    board_->show(session_.position());
  }
  const bool waiting = session_.thinking() && session_.cursor().at_end() && !playback.playing();
  board_->allow_premove(waiting ? lone_human() : std::nullopt);
  note_victory(dt);
  if (live_training_) live_training_->update(dt);
  analysis_runner_->update();
  if (ladder_) ladder_->update();

  std::vector<engine::Sound> sounds = board_->take_sounds();
  if (low_time_warning_due()) sounds.push_back(engine::Sound::LowTime);
  const auto outcome = verdict();
  if (!outcome) {
    verdict_age_.reset();
  } else if (!verdict_age_) {
    verdict_age_ = 0;
    if (!session_.analysing()) sounds.push_back(end_sound(*outcome));
  }
  return sounds;
}

void SessionView::draw(engine::Canvas canvas) {
  constexpr float kThinkingFrameSeconds = 1.0f / 30;
  constexpr float kWaitingFrameSeconds = 0.2f;
  board_->show(shown_position());
  board_->show_refused(session_.cursor().at_end() ? session_.cursor().refused() : std::nullopt);
  BoardAdvice advice = board_advice(*this);
  if (live_training_ && advice.labels.empty()) advice.labels = learner_labels(*this);
  if (board_->heat().is_on()) advice = {};
  board_->set_labels(std::move(advice.labels));
  board_->set_shapes(std::move(advice.shapes));
  board_->set_outlook(std::move(advice.line), advice.advantage);
  board_->draw(canvas);
  if (live_training_ && (live_training_->waiting() || live_training_->registry().busy())) {
    engine::request_frame(kThinkingFrameSeconds);
  }
  if (board_->animating()) engine::request_frame();
  if (session_.thinking() && session_.deliberating()) {
    engine::request_frame(kWaitingFrameSeconds);
  } else if (session_.thinking() || session_.passing() || analysis_runner_->playback().playing()) {
    engine::request_frame(kThinkingFrameSeconds);
  }
}

void SessionView::suspend() {
  analysis_runner_->suspend();
  if (live_training_) live_training_->stop_watching();
  if (session_.thinking()) session_.abandon_search();
}

std::optional<Outcome> SessionView::verdict() const {
  return board_->move_in_flight() ? std::nullopt : session_.cursor().outcome();
}

bool SessionView::rested(float seconds) const {
  if (!verdict_age_ || !verdict()) return false;
  engine::request_frame(std::max(0.0f, seconds - *verdict_age_));
  return *verdict_age_ >= seconds;
}

PlayerSpec SessionView::usual_opponent() const {
  for (const Side side : {Side::Second, Side::First}) {
    if (!session_.seat(side).player.is_human()) return session_.seat(side).player;
  }
  return session_.game().parse_player(session_.game().default_opponent);
}

const Position& SessionView::shown_position() const {
  const analysis::Playback& playback = analysis_runner_->playback();
  return playback.playing() ? playback.position() : session_.position();
}

/// A game that arrives already won is not celebrated, nor is one that is stepped through again.
void SessionView::note_victory(float dt) {
  if (victory_age_) *victory_age_ += dt;
  if (undecided_game_ && undecided_game_ != session_.game_number()) undecided_game_.reset();
  if (!session_.cursor().finished()) {
    undecided_game_ = session_.game_number();
  } else if (const auto outcome = verdict(); outcome && std::exchange(undecided_game_, {})) {
    const bool by_person = outcome->winner && session_.seat(*outcome->winner).player.is_human();
    if (by_person && !session_.analysing()) victory_age_ = 0;
    return;
  }
  if (!verdict()) victory_age_.reset();
}

bool SessionView::low_time_warning_due() {
  if (session_.cursor().moves().empty()) warned_ = {};
  const Side mover = session_.position().side_to_move();
  return session_.human_to_move() && session_.clock_running() &&
         is_low_on_time(*session_.referee().clock(), mover) && !std::exchange(warned_[mover], true);
}

engine::Sound SessionView::end_sound(const Outcome& outcome) const {
  if (!outcome.winner) return engine::Sound::Draw;
  return lone_human() == opponent(*outcome.winner) ? engine::Sound::Lose : engine::Sound::Win;
}

}  // namespace ply::ui
