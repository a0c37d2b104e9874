#include "match/thinker.hpp"

#include <utility>

namespace ply {

void Thinker::start(Request request) {
  cancel();
  worker_.start([this, id = current_, request = std::move(request)](const std::stop_token& stop) {
    send(answer_, id, answer(id, request, stop));
  });
}

void Thinker::cancel() {
  current_ = RequestId{static_cast<std::uint64_t>(current_) + 1};
  worker_.stop();
}

Thinker::Answer Thinker::answer(RequestId id, const Request& request, const std::stop_token& stop) {
  if (std::exchange(agents_game_, request.game) != request.game) {
    for (const Side side : kSides) agents_[side].new_game();
  }
  const SearchControl control{
      .seed = request.seed, .stop = stop, .on_progress = [&](const SearchReport& report) {
        send(progress_, id, report);
      }};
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
