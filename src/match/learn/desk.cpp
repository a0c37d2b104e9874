#include "match/learn/desk.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace ply::learn {

/// What a training shares with its thread. Letting go of it drops whatever is still to come.
struct Desk::Run {
  struct News {
    Pupil pupil;
    bool last = false;
    std::string failure;
  };

  std::int64_t games_before = 0;
  Training training;
  Mailbox<News> news;
  Mailbox<Settings> retuned;

  void work(const Course& course, Pupil latest, const std::stop_token& stop) {
    const auto publish = [&](Pupil& so_far) {
      if (const auto settings = retuned.take()) so_far.retune(*settings);
      latest = so_far;
      news.put({latest});
    };
    try {
      news.put({learn::train(course, latest, training, publish, stop), true});
    } catch (const std::exception& error) {
      news.put({latest, true, fmt::format("The training stopped: {}.", error.what())});
    }
  }
};

Desk::Desk(const Course& course, const PlayerType& type, Home home)
    : course_(&course), pupil_(PlayerSpec(type)), keeper_(course, type, std::move(home)) {}

Desk::~Desk() {
  try {
    if (run_) collect_training();
    stop();
    keeper_.flush(pupil_);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "A learner's last changes were not kept: %s\n", error.what());
  }
}

void Desk::update(double seconds) {
  if (auto loaded = keeper_.take_loaded()) pupil_ = std::move(*loaded);
  if (!ready()) return;
  if (run_) collect_training();
  assess();
  keeper_.update(pupil_, seconds);
}

bool Desk::busy() const { return run_ || assessed_ != revision_ || keeper_.busy(); }

void Desk::retune(const Settings& settings) {
  const auto before = pupil_.learner;
  pupil_.retune(settings);
  if (pupil_.learner == before) return;
  if (run_) run_->retuned.put(settings);
  note_change();
}

void Desk::train(Training training) {
  if (run_) return;
  failure_.clear();
  before_lesson_.reset();
  set_aside_.reset();
  run_ = std::make_shared<Run>();
  run_->games_before = pupil_.games;
  run_->training = std::move(training);
  trainer_.start([run = run_, course = course_, pupil = pupil_](const std::stop_token& stop) {
    run->work(*course, pupil, stop);
  });
}

std::optional<Desk::Progress> Desk::progress() const {
  if (!run_) return std::nullopt;
  return Progress{pupil_.games - run_->games_before, run_->training.games};
}

std::optional<Desk::Ticket> Desk::teach(const Episode& game) {
  if (run_) return std::nullopt;
  set_aside_.reset();
  before_lesson_ = pupil_;
  pupil_.learn(game);
  note_change();
  return Ticket{++lessons_};
}

bool Desk::take_back(Ticket lesson) {
  if (!is_latest(lesson)) return false;
  adopt(*std::exchange(before_lesson_, std::nullopt));
  return true;
}

void Desk::reset() { replace(Pupil(pupil_.spec)); }

void Desk::replace(Pupil pupil) {
  stop();
  run_.reset();
  before_lesson_.reset();
  if (pupil_.games > 0) set_aside_ = pupil_;
  pupil_ = std::move(pupil);
  note_change();
}

void Desk::restore() {
  if (!set_aside_) return;
  pupil_ = *std::exchange(set_aside_, std::nullopt);
  note_change();
}

void Desk::collect_training() {
  const auto news = run_->news.take();
  if (!news) return;
  adopt(std::move(news->pupil));
  failure_ = std::move(news->failure);
  if (news->last) run_.reset();
}

void Desk::assess() {
  if (assessment_.finished()) {
    Assessment result = assessment_.take();
    assessed_ = result.revision;
    audit_ = std::move(result.audit);
    const CurvePoint point{pupil_.games, result.exam};
    const bool is_news = pupil_.curve.empty() || pupil_.curve.back() != point;
    if (assessed_ == revision_ && !run_ && is_news) {
      extend(pupil_.curve, point);
      if (pupil_.games > 0) keeper_.note_change();
    }
  }
  if (assessment_.under_way() || assessed_ == revision_) return;
  assessment_.start([course = course_, learner = pupil_.learner, revision = revision_] {
    return Assessment{revision, sit_exam(*course, *learner), learn::audit(*course, *learner)};
  });
}

/// Takes another state of the same learner, whose settings may be out of date.
void Desk::adopt(Pupil pupil) {
  pupil.retune(pupil_.spec.settings);
  pupil_ = std::move(pupil);
  note_change();
}

void Desk::note_change() {
  ++revision_;
  keeper_.note_change();
}

}  // namespace ply::learn
