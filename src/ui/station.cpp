#include "ui/station.hpp"

#include "engine/gui.hpp"
#include "match/analysis/adviser.hpp"
#include "match/ladder/climb.hpp"
#include "match/learn/classroom.hpp"
#include "ui/advice_display.hpp"
#include "ui/clock_face.hpp"
#include "ui/learner_display.hpp"

namespace ply::ui {

Station::Station(const GameModule& game, std::unique_ptr<BoardView> view, std::uint64_t seed,
                 const std::function<void()>& wake)
    : cabinet_(game, seed, wake),
      adviser_(std::make_unique<analysis::Adviser>(cabinet_, wake)),
      view_(std::move(view)) {}

Station::~Station() = default;

void Station::admit(learn::Lab& lab) {
  classroom_ = std::make_unique<learn::Classroom>(lab, cabinet_);
}

void Station::admit(std::unique_ptr<ladder::Climb> climb) { climb_ = std::move(climb); }

std::vector<engine::Sound> Station::update(const engine::Input& input, float dt) {
  // Time passes first: after a long sleep, none of it belongs to what starts in this frame.
  view_->set_reduced_motion(engine::reduced_motion());
  view_->advance(dt);
  if (verdict_age_) *verdict_age_ += dt;
  cabinet_.update(dt);

  if (const auto human = lone_human(); human && human != faced_) {
    faced_ = human;
    if (view_->can_turn()) view_->set_bottom(*human);
  }
  view_->show(cabinet_.position());
  if (const auto move = view_->read(input, cabinet_.human_to_move())) {
    cabinet_.play(*move);
    view_->show(cabinet_.position());
  }
  if (classroom_) classroom_->update(dt);
  adviser_->update();
  if (climb_) climb_->update();

  std::vector<engine::Sound> sounds = view_->take_sounds();
  if (low_time_warning_due()) sounds.push_back(engine::Sound::LowTime);
  const auto outcome = verdict();
  if (!outcome) {
    verdict_age_.reset();
  } else if (!verdict_age_) {
    verdict_age_ = 0;
    if (!record_) sounds.push_back(fanfare(*outcome));
  }
  return sounds;
}

void Station::draw(engine::Canvas canvas) {
  constexpr float kThinkingFrameSeconds = 1.0f / 30;
  view_->show(cabinet_.position());
  view_->show_refused(cabinet_.match().at_end() ? cabinet_.match().refused() : std::nullopt);
  BoardAdvice advice = board_advice(*this);
  if (classroom_ && advice.labels.empty()) advice.labels = learner_labels(*this);
  view_->set_labels(std::move(advice.labels));
  view_->set_outlook(std::move(advice.line), advice.advantage);
  view_->draw(canvas);
  if (classroom_ && (classroom_->waiting() || classroom_->lab().busy())) {
    engine::request_frame(kThinkingFrameSeconds);
  }
  if (view_->animating()) engine::request_frame();
  if (cabinet_.thinking()) engine::request_frame(kThinkingFrameSeconds);
}

void Station::suspend() {
  adviser_->suspend();
  if (classroom_) classroom_->stop_watching();
  if (cabinet_.thinking()) cabinet_.abandon_search();
}

std::optional<Outcome> Station::verdict() const {
  return view_->move_in_flight() ? std::nullopt : cabinet_.match().outcome();
}

bool Station::rested(float seconds) const {
  if (!verdict_age_ || !verdict()) return false;
  engine::request_frame(std::max(0.0f, seconds - *verdict_age_));
  return *verdict_age_ >= seconds;
}

PlayerSpec Station::usual_opponent() const {
  for (const Side side : {Side::Second, Side::First}) {
    if (!cabinet_.seat(side).player.is_human()) return cabinet_.seat(side).player;
  }
  return cabinet_.game().parse_player(cabinet_.game().default_opponent);
}

bool Station::low_time_warning_due() {
  if (cabinet_.match().moves().empty()) warned_ = {};
  const Side mover = cabinet_.position().side_to_move();
  return cabinet_.human_to_move() && cabinet_.clock_running() &&
         is_low_on_time(*cabinet_.clock(), mover) && !std::exchange(warned_[mover], true);
}

engine::Sound Station::fanfare(const Outcome& outcome) const {
  if (!outcome.winner) return engine::Sound::Draw;
  return lone_human() == opponent(*outcome.winner) ? engine::Sound::Lose : engine::Sound::Win;
}

}  // namespace ply::ui
