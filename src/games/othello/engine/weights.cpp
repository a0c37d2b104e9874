#include "games/othello/engine/weights.hpp"

#include <fmt/format.h>

#include "core/bytes.hpp"
#include "core/files.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"

namespace ply::othello::engine {

/// assets/othello.weights; the build defines it.
std::string_view shipped_weights_bytes();

namespace {

constexpr std::string_view kWeightsFormat = "plyground-othello-weights ";
constexpr std::string_view kWeightsVersion = "1\n";

/// What each digit counts for once a shape is mirrored onto itself, if it can be.
std::vector<int> mirrored_place_values(const Shape& shape, int pattern) {
  std::vector<int> values(shape.size());
  const auto reflect = [&](int symmetry) {
    for (int digit = 0; digit < shape.size(); ++digit) {
      values[digit] = kLayout.place_values[image_of(shape.square(digit), symmetry)][pattern];
    }
    return std::ranges::count(values, 0) == 0 && !std::ranges::is_sorted(values);
  };
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    if (reflect(symmetry)) return values;
  }
  reflect(0);
  return values;
}

Parameters number_parameters() {
  Parameters numbered;
  int pattern = 0;
  for (const Shape& shape : kShapes) {
    std::vector<int> mirrors{0};
    for (const int value : mirrored_place_values(shape, pattern)) {
      const std::size_t known = mirrors.size();
      for (std::size_t i = 0; i < 2 * known; ++i) mirrors.push_back(mirrors[i] + value);
    }
    const int offset = kLayout.offsets[pattern];
    for (int filling = 0; const int mirror : mirrors) {
      numbered.of_weight.push_back(mirror < filling++ ? numbered.of_weight[offset + mirror]
                                                      : numbered.count++);
    }
    pattern += shape.patterns;
  }
  while (numbered.of_weight.size() < kWeightsInPhase)
    numbered.of_weight.push_back(numbered.count++);
  return numbered;
}

}  // namespace

const Parameters& parameters() {
  static const Parameters numbered = number_parameters();
  return numbered;
}

Weights::Weights(std::span<const std::int8_t> values)
    : weights_(std::size_t{kPhases} * kWeightsInPhase) {
  const Parameters& numbered = parameters();
  for (auto next = weights_.begin(); !values.empty(); values = values.subspan(numbered.count)) {
    for (const int parameter : numbered.of_weight) *next++ = values[parameter];
  }
}

std::string weights_bytes(std::span<const std::int8_t> values) {
  const std::string body(values.begin(), values.end());
  std::string bytes = fmt::format("{}{}{}", kWeightsFormat, kWeightsVersion, body);
  append_bytes(bytes, checksum_of(body));
  return bytes;
}

SharedWeights parse_weights(std::string_view bytes) {
  if (!bytes.starts_with(kWeightsFormat)) throw InputError("it does not hold Othello weights");
  bytes.remove_prefix(kWeightsFormat.size());
  if (!bytes.starts_with(kWeightsVersion)) throw InputError("only version 1 can be read");
  bytes.remove_prefix(kWeightsVersion.size());

  const std::string_view body = bytes.substr(0, std::size_t{kPhases} * parameters().count);
  bytes.remove_prefix(body.size());
  if (take_bytes<std::uint64_t>(bytes) != checksum_of(body) || !bytes.empty()) {
    throw InputError("it is damaged");
  }
  return std::make_shared<Weights>(
      std::span(reinterpret_cast<const std::int8_t*>(body.data()), body.size()));
}

SharedWeights read_weights(const std::string& path) {
  return parse_file(path, 3, "weights file", parse_weights);
}

const SharedWeights& shipped_weights() {
  static const SharedWeights weights = parse_weights(shipped_weights_bytes());
  return weights;
}

}  // namespace ply::othello::engine
