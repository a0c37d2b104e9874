// A chess network's file. No input is long enough to be one, so each also supplies weights for one.
#include "core/bytes.hpp"
#include "fuzz/target.hpp"
#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/engine/network/network_evaluator.hpp"

namespace ply::fuzz {
namespace {

using chess::engine::Network;

/// The first byte says how far to narrow the output weights, so that some files are accepted.
std::string network_file_from(std::string_view input) {
  const int narrowing = input.empty() ? 0 : input.front() & 7;
  std::string_view rest;
  const auto next = [&] {
    if (rest.size() < 2) rest = input;
    return rest.size() < 2 ? std::int16_t{0} : take_bytes<std::int16_t>(rest);
  };
  const auto network = std::make_unique<Network>();
  for (Network::Row& row : network->rows) std::ranges::generate(row, next);
  std::ranges::generate(network->biases, next);
  std::ranges::generate(network->direct, next);
  for (Network::Row& row : network->outputs) {
    std::ranges::generate(row, [&] { return static_cast<std::int16_t>(next() >> narrowing); });
  }
  return network_bytes(*network);
}

void fuzz_network(std::string_view input) {
  for (const std::string& bytes : {std::string(input), network_file_from(input)}) {
    const auto network = accepted([&] { return chess::engine::parse_network(bytes); });
    if (!network) continue;
    require(network_bytes(**network) == bytes, "a network is written as it was read");
    chess::engine::NetworkEvaluator best(*network);
    chess::engine::NetworkEvaluator portable(*network, 0, platform::Instructions::Portable);
    const int value = best.evaluate(chess::Board());
    require(value == portable.evaluate(chess::Board()), "every processor gets the same value");
    require(std::abs(value) <= chess::engine::kMaxEvaluation, "no value looks like a mate");
  }
}

const Target kNetwork("network", fuzz_network);

}  // namespace
}  // namespace ply::fuzz
