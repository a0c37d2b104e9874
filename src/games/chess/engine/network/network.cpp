#include "games/chess/engine/network/network.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bytes.hpp"
#include "core/files.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"

namespace ply::chess::engine {

/// assets/chess.network; the build defines it.
std::string_view shipped_network_bytes();

namespace {

constexpr std::string_view kNetworkFormat = "plyground-chess-network ";
constexpr std::string_view kNetworkVersion = "1\n";

/// In the order of the file.
void for_each_weight(auto& network, auto visit) {
  for (auto& row : network.rows) std::ranges::for_each(row, visit);
  std::ranges::for_each(network.biases, visit);
  for (auto& row : network.outputs) std::ranges::for_each(row, visit);
  std::ranges::for_each(network.direct, visit);
  visit(network.tempo);
}

std::uint64_t checksum_of(const Network& network) {
  std::uint64_t sum = 0;
  for_each_weight(network, [&](std::int16_t weight) {
    sum = mix(sum + static_cast<std::uint16_t>(weight) + 1);
  });
  return sum;
}

}  // namespace

std::string network_bytes(const Network& network) {
  std::string bytes = fmt::format("{}{}", kNetworkFormat, kNetworkVersion);
  for_each_weight(network, [&](std::int16_t weight) { append_bytes(bytes, weight); });
  append_bytes(bytes, checksum_of(network));
  return bytes;
}

std::shared_ptr<const Network> parse_network(std::string_view bytes) {
  if (!bytes.starts_with(kNetworkFormat)) throw InputError("it is not a chess network");
  bytes.remove_prefix(kNetworkFormat.size());
  if (!bytes.starts_with(kNetworkVersion)) throw InputError("only version 1 can be read");
  bytes.remove_prefix(kNetworkVersion.size());

  auto network = std::make_shared<Network>();
  for_each_weight(*network,
                  [&](std::int16_t& weight) { weight = take_bytes<std::int16_t>(bytes); });
  network->checksum = take_bytes<std::uint64_t>(bytes);
  if (!bytes.empty() || network->checksum != checksum_of(*network)) {
    throw InputError("it is damaged");
  }
  for (const Network::Row& row : network->outputs) {
    if (std::ranges::any_of(
            row, [](int weight) { return std::abs(weight) > Network::kLargestOutput; })) {
      throw InputError("an output weight is out of range");
    }
  }
  return network;
}

std::shared_ptr<const Network> read_network(const std::string& path) {
  return parse_file(path, 1, "network file", parse_network);
}

const std::shared_ptr<const Network>& shipped_network() {
  static const std::shared_ptr<const Network> network = parse_network(shipped_network_bytes());
  return network;
}

}  // namespace ply::chess::engine
