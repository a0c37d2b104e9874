#include "match/thinker.hpp"

#include <utility>

namespace ply {

void Thinker::start(Request request) {
  cancel();
  abandon_ = {};
  worker_.start([this, id = current_, request = std::move(request),
                 abandon = abandon_.get_token()](const std::stop_token& stop) {
    send(answer_, id, answer(id, request, {.stop = stop, .abandon = abandon}));
  });
}

void Thinker::cancel() {
  current_ = RequestId{static_cast<std::uint64_t>(current_) + 1};
  worker_.stop();
  abandon_.request_stop();
}

Thinker::Answer Thinker::answer(RequestId id, const Request& request, SearchControl control) {
  if (std::exchange(agents_game_, request.game) != request.game) {
    for (const Side side : kSides) agents_[side].new_game();
  }
  control.seed = request.seed;
  control.on_progress = [&](const SearchReport& report) { send(progress_, id, report); };
  control.clock = request.clock;
  control.so_far = request.so_far ? &*request.so_far : nullptr;
  try {
    return agents_[request.position.side_to_move()].decide(request.position, request.player,
                                                           control);
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const std::exception& error) {
    return Failure{error.what()};
  }
}

}  // namespace ply
