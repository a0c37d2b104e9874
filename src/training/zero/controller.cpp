#include "training/zero/controller.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <random>

#include "core/text.hpp"
#include "platform/resources.hpp"
#include "training/zero/run_file.hpp"
#include "training/zero/training.hpp"

namespace ply::zero {
namespace {

constexpr double kSecondsBetweenSaves = 10;
constexpr std::array kSnapshotSeconds{1.0, 5.0, 15.0, 60.0, 300.0, 900.0, 3600.0};

/// It names the run's snapshots, so it differs even where the window's seed is given.
std::uint64_t fresh_seed() { return std::random_device{}(); }

int level_passed(const Run& run) {
  const Exam* milestone = run.latest_milestone();
  return milestone ? static_cast<int>(milestone->level) : 0;
}

}  // namespace

Controller::Controller(const GameModule& game, storage::DataFolder& folder)
    : game_(&game), folder_(&folder), snapshots_(folder) {
  if (!folder.path().empty()) {
    const std::string name = fmt::format("{}{}", game.id, kExtension);
    file_ = std::make_shared<KeptFile>(std::filesystem::path(folder.path()) / name, kMaxFileMb);
  }
  loading_ = folder.writer().add([&game, file = file_] {
    const auto read = [&](const std::filesystem::path& path) {
      return load_run(game, path.string());
    };
    auto loaded = file ? file->load<Run>(read) : KeptFile::Loaded<Run>{};
    if (!loaded.learner) loaded.learner.emplace(game, game.parse_player(kPlayerName), fresh_seed());
    return loaded;
  });
}

Controller::~Controller() {
  if (!training()) return;
  try {
    stop();
    update();
    save();
    snapshots_.keep(run());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "Zero's last games were not kept: %s\n", error.what());
  }
}

void Controller::update() {
  if (is_ready(loading_)) {
    auto loaded = loading_.get();
    run_ = std::move(loaded.learner);
    earlier_ = std::move(loaded.earlier);
    file_problem_ = std::move(loaded.problem);
    snapshots_.follow(run());
  }
  if (!ready()) return;
  const bool was_training = training();
  if (auto trained = training_.poll()) adopt(std::move(*trained));
  if (was_training && !training()) {
    save();
    snapshots_.keep(run());
    examine();
  }
  if (auto exams = examining_.poll()) {
    run_.value().exams = std::move(*exams);
    save();
  }
  collect_opened();
  snapshots_.update();
}

bool Controller::busy() const {
  return !ready() || training() || opening_.valid() || snapshots_.busy();
}

std::string Controller::problem() const {
  if (training_.error()) return fmt::format("The training stopped: {}.", training_.failure());
  return file_problem_.empty() ? snapshots_.problem() : file_problem_;
}

void Controller::start() {
  if (training()) return;
  examining_.cancel();
  // Settings that were changed before the first game shape the untrained network too.
  if (run().games == 0) {
    run_ = Run(*game_, run().spec, fresh_seed());
    snapshots_.follow(run());
  }
  snapshots_.keep(run());
  saved_at_ = run().seconds;
  retuned_ = std::make_shared<Mailbox<Settings>>();
  training_.start([run = run(), retuned = retuned_](const std::stop_token& stop, const auto& post) {
    const auto publish = [&](Run& so_far) {
      if (const auto settings = retuned->take()) so_far.spec.settings = *settings;
      post(so_far);
    };
    post(train(run, {.threads = platform::usable_cores()}, publish, stop));
  });
}

void Controller::retune(const Settings& settings) {
  // A smaller network forgets, so the whole one is set aside first: once for each drag of a slider.
  const std::int64_t neurons = settings.integer("neurons");
  if (neurons < run().spec.settings.integer("neurons") &&
      std::cmp_less(neurons, run().network->neurons)) {
    constexpr double kSecondsInOneDrag = 3;
    if (run().games > 0 && (!since_shrunk_ || since_shrunk_->seconds() > kSecondsInOneDrag)) {
      set_aside();
      run_.value().seed = fresh_seed();
      snapshots_.follow(run());
      snapshots_.keep(run());
    }
    since_shrunk_.emplace();
  }
  run_.value().spec.settings = settings;
  retuned_->put(settings);
  if (!training() && run().games > 0) save();
}

void Controller::reset() { replace(Run(*game_, run().spec, fresh_seed())); }

void Controller::open(const std::string& path) {
  opening_ = folder_->writer().add([game = game_, path] { return load_run(*game, path); });
}

void Controller::restore() {
  if (earlier_) replace(*std::exchange(earlier_, std::nullopt));
}

/// Takes a later state of the same run, whose settings and seed may be out of date.
void Controller::adopt(Run run) {
  const Run& before = this->run();
  run.spec = before.spec;
  run.seed = before.seed;
  const auto is_passed = [&](double mark) { return before.seconds < mark && run.seconds >= mark; };
  if (std::ranges::any_of(kSnapshotSeconds, is_passed)) snapshots_.keep(run);
  if (!before.exams.empty() && level_passed(run) > level_passed(before)) {
    folder_->writer().notices().post(
        fmt::format("Zero has passed level {} at {}.", level_passed(run), game_->title));
  }
  run_ = std::move(run);
  if (run_->seconds >= saved_at_ + kSecondsBetweenSaves) save();
}

/// Examines the network as it stopped, since a stop drops the exams under way to be quick.
void Controller::examine() {
  examining_.start([run = run()](const std::stop_token& stop, const auto& post) {
    post(train(run, {.games = 0, .timed = false}, {}, stop).exams);
  });
}

void Controller::set_aside() {
  if (run().games == 0) return;
  earlier_ = run_;
  if (file_) folder_->write({[file = file_, run = run()] { file->add(run_bytes(run)); }});
}

void Controller::replace(Run run) {
  training_.cancel();
  examining_.cancel();
  since_shrunk_.reset();
  set_aside();
  run_ = std::move(run);
  snapshots_.follow(*run_);
  if (run_->games > 0) snapshots_.keep(*run_);
  save();
}

void Controller::collect_opened() {
  if (!is_ready(opening_)) return;
  Notices& notices = folder_->writer().notices();
  try {
    Run opened = opening_.get();
    opened.seed = fresh_seed();
    notices.post(fmt::format("Opened a zero that has played {}.", count_of(opened.games, "game")));
    replace(std::move(opened));
  } catch (const std::exception& error) {
    notices.post(fmt::format("Nothing was changed: {}.", error.what()));
  }
}

void Controller::save() {
  saved_at_ = run().seconds;
  if (!file_) return;
  folder_->write({[file = file_, run = run()] { file->replace(run_bytes(run)); },
                  file_->path().string(), false});
}

}  // namespace ply::zero
