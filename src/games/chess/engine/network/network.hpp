#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "games/chess/engine/network/inputs.hpp"

namespace ply::chess::engine {

/// The weights of the evaluating network, as whole numbers. docs/chess-training.md has its shape
/// and its file.
struct Network {
  static constexpr int kNeurons = 256;
  /// The weight that stands for 1.
  static constexpr int kOne = 512;
  /// With no output weight larger, the output's sum fits 32 bits.
  static constexpr int kLargestOutput = 2 * kOne - 1;

  struct alignas(64) Row : std::array<std::int16_t, kNeurons> {};

  /// What each input adds to each neuron.
  std::array<Row, kInputs> rows{};
  Row biases{};
  /// For the neurons of the side to move, then for those of the other.
  std::array<Row, 2> outputs{};
  /// What each input adds straight to its side's value: material and squares.
  std::array<std::int16_t, kInputs> direct{};
  std::int16_t tempo = 0;

  /// Differs between networks that were read from different bytes.
  std::uint64_t checksum = 0;
};

std::string network_bytes(const Network& network);
/// Both throw InputError.
std::shared_ptr<const Network> parse_network(std::string_view bytes);
std::shared_ptr<const Network> read_network(const std::string& path);

/// The one that is built into the program.
const std::shared_ptr<const Network>& shipped_network();

}  // namespace ply::chess::engine
