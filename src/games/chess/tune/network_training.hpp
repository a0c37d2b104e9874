#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string_view>

#include "games/chess/tune/lessons.hpp"

namespace ply::chess::engine {

tune::ValueNetwork unrounded(const Network& network);
std::shared_ptr<const Network> rounded(const tune::ValueNetwork& network);

struct NetworkOptions {
  /// The network to go on from; without one, it starts from the classic material and squares.
  std::shared_ptr<const Network> start;
  int epochs = 1;
  int threads = 1;
  std::uint64_t seed = 0;
  /// Takes the share that is done, who is learning, and the latest loss. May be empty.
  std::function<void(double, std::string_view, double)> on_progress;
  /// After a stop, the network is as far as it had got.
  std::stop_token stop;
};

struct NetworkResult {
  std::shared_ptr<const Network> network;
  std::size_t games = 0;
  std::size_t positions = 0;
  // On the games that are held out.
  double loss_before = 0;
  double loss = 0;
};

/// Gathers games, trains a teacher on them, and then the network on both.
class NetworkTraining {
 public:
  void add(SelfPlayFile file);
  NetworkResult train(const NetworkOptions& options) const;

 private:
  Lessons studied_;
  Lessons held_out_;
  std::size_t games_ = 0;
};

}  // namespace ply::chess::engine
