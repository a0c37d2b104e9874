#include "training/learner_controller.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace ply::learn {

LearnerController::LearnerController(const Environment& environment, const PlayerSpec& player,
                                     storage::DataFolder& folder)
    : environment_(&environment),
      snapshot_(environment.spec_of(kind_of(player))),
      store_(environment, player, folder) {}

LearnerController::~LearnerController() {
  try {
    collect_training();
    stop();
    store_.save(snapshot_);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "A learner's last changes were not kept: %s\n", error.what());
  }
}

void LearnerController::update(double seconds) {
  if (auto loaded = store_.take_loaded()) {
    if (loaded->learner) snapshot_ = std::move(*loaded->learner);
    set_aside_ = std::move(loaded->earlier);
    file_problem_ = std::move(loaded->problem);
  }
  if (!ready()) return;
  collect_training();
  assess();
  store_.update(snapshot_, seconds);
}

bool LearnerController::busy() const {
  return training_.busy() || assessed_ != revision_ || store_.busy();
}

void LearnerController::retune(const Settings& settings) {
  const auto before = snapshot_.learner;
  snapshot_.retune(settings);
  if (snapshot_.learner == before) return;
  retuned_->put(settings);
  note_change();
}

void LearnerController::train(Training training) {
  if (training_.busy()) return;
  before_update_.reset();
  games_before_ = snapshot_.games;
  games_wanted_ = training.games;
  retuned_ = std::make_shared<Mailbox<Settings>>();
  training_.start([environment = environment_, snapshot = snapshot_, training = std::move(training),
                   retuned = retuned_](const std::stop_token& stop, const auto& post) {
    const auto publish = [&](LearnerSnapshot& so_far) {
      if (const auto settings = retuned->take()) so_far.retune(*settings);
      post(so_far);
    };
    post(learn::train(*environment, snapshot, training, publish, stop));
  });
}

std::optional<LearnerController::Progress> LearnerController::progress() const {
  if (!training_.busy()) return std::nullopt;
  return Progress{snapshot_.games - games_before_, games_wanted_};
}

std::string LearnerController::problem() const {
  if (!training_.error()) return file_problem_;
  return fmt::format("The training stopped: {}.", training_.failure());
}

std::optional<LearnerController::UpdateId> LearnerController::teach(const Episode& game) {
  if (training_.busy()) return std::nullopt;
  before_update_ = snapshot_;
  snapshot_.learn(game);
  note_change();
  return UpdateId{++updates_};
}

bool LearnerController::take_back(UpdateId id) {
  if (!is_latest(id)) return false;
  adopt(*std::exchange(before_update_, std::nullopt));
  return true;
}

void LearnerController::reset() { replace(LearnerSnapshot(snapshot_.spec)); }

void LearnerController::replace(LearnerSnapshot snapshot) {
  training_.cancel();
  before_update_.reset();
  if (snapshot_.games > 0) {
    set_aside_ = snapshot_;
    store_.set_aside(snapshot_);
  }
  snapshot_ = std::move(snapshot);
  note_change();
}

void LearnerController::restore() {
  if (set_aside_) replace(*std::exchange(set_aside_, std::nullopt));
}

void LearnerController::collect_training() {
  const bool was_busy = training_.busy();
  if (auto trained = training_.poll()) adopt(std::move(*trained));
  // The end may come after the last result's exam, which then added no point to the curve.
  if (was_busy && !training_.busy()) ++revision_;
}

void LearnerController::assess() {
  if (auto result = assessment_.poll()) {
    assessed_ = result->revision;
    audit_ = std::move(result->audit);
    const CurvePoint point{snapshot_.games, result->exam};
    const bool is_new = snapshot_.curve.empty() || snapshot_.curve.back() != point;
    if (assessed_ == revision_ && !training_.busy() && is_new) {
      extend(snapshot_.curve, point);
      if (snapshot_.games > 0) store_.note_change();
    }
  }
  if (assessment_.busy() || assessed_ == revision_) return;
  assessment_.start([environment = environment_, learner = snapshot_.learner, revision = revision_](
                        const std::stop_token&, const auto& post) {
    post({revision, run_exam(*environment, *learner), learn::audit(*environment, *learner)});
  });
}

/// Takes another state of the same learner, whose settings may be out of date.
void LearnerController::adopt(LearnerSnapshot snapshot) {
  snapshot.retune(snapshot_.spec.settings);
  snapshot_ = std::move(snapshot);
  note_change();
}

void LearnerController::note_change() {
  ++revision_;
  store_.note_change();
}

}  // namespace ply::learn
