// A file of Othello weights. No input is long enough to be one, so each also supplies its values.
#include "fuzz/target.hpp"
#include "games/othello/engine/engine.hpp"

namespace ply::fuzz {
namespace {

void fuzz_othello_weights(std::string_view input) {
  namespace engine = othello::engine;
  require(!accepted([&] { return engine::parse_weights(input); }), "a short file is refused");
  if (!input.ends_with('\n')) return;

  std::vector<std::int8_t> values(std::size_t{engine::kPhases} * engine::parameters().count);
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = static_cast<std::int8_t>(input[i % input.size()]);
  engine::Engine player(engine::parse_weights(engine::weights_bytes(values)));
  player.prepare(1);
  const int value = player.search({}, {.limits = {.depth = 5}}).moves[0].value;
  require(std::abs(value) < engine::kBestValue, "no estimate looks like a wipe-out");
}

const Target kOthelloWeights("othello_weights", fuzz_othello_weights);

}  // namespace
}  // namespace ply::fuzz
