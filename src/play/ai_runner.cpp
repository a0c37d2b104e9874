#include "play/ai_runner.hpp"

#include <algorithm>
#include <utility>

namespace ply {

void AiRunner::start(Request request) {
  abandon_ = {};
  charged_seconds_ = 0;
  preparation_ = std::make_shared<Preparation>();
  job_.start([this, request = std::move(request), abandon = abandon_.get_token(),
              preparation = preparation_](const std::stop_token& stop,
                                          const LatestJob<Update>::Post& post) {
    if (std::exchange(players_game_number_, request.game_number) != request.game_number) {
      for (const Side side : kSides) players_[side].new_game();
    }
    PlayerInstance& player = players_[request.position.side_to_move()];
    player.prepare(request.player, stop);
    preparation->since_done = {};
    // After a stop, decide() finishes the preparing and moves at once, so its clock never starts.
    preparation->done = !stop.stop_requested();

    const SearchControl control{
        .seed = request.seed,
        .stop = stop,
        .on_progress = [&post](const SearchReport& report) { post({{.report = report}}); },
        .clock = request.clock,
        .so_far = &request.so_far,
        .abandon = abandon};
    post({player.decide(request.position, request.player, control), true});
  });
  if (hurried_) job_.stop();
}

void AiRunner::hurry() {
  hurried_ = true;
  job_.stop();
}

void AiRunner::cancel() {
  job_.cancel();
  abandon_.request_stop();
  preparation_.reset();
  decision_.reset();
  hurried_ = false;
}

std::optional<SearchReport> AiRunner::poll() {
  if (!searching()) return std::nullopt;
  auto update = job_.poll();
  if (job_.error()) std::rethrow_exception(job_.error());
  if (!update) return std::nullopt;
  if (update->last) decision_ = update->so_far;
  return std::move(update->so_far.report);
}

double AiRunner::chargeable(double seconds) {
  if (preparing()) return 0;
  if (preparation_) seconds = std::min(seconds, preparation_->since_done.seconds());
  preparation_.reset();
  if (decision_) seconds = std::clamp(decision_->report.seconds - charged_seconds_, 0.0, seconds);
  charged_seconds_ += seconds;
  return seconds;
}

}  // namespace ply
