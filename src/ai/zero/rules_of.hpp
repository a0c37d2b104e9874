#pragma once

#include "ai/search/monte_carlo.hpp"
#include "ai/zero/self_play.hpp"

namespace ply::zero {

template <Encoding E>
class RulesOf final : public Rules {
 public:
  RulesOf() : Rules(E::kShape) {}

  Decision decide(const Network& network, const Position& position, const Settings& settings,
                  const SearchControl& control, int score_scale) const override {
    const auto make = [&](Budget& /*budget*/) {
      return NetworkEvaluator<E>(network, settings.real("exploration"));
    };
    return MonteCarloSearch<NetworkEvaluator<E>>(position, settings, control, score_scale, make)
        .run();
  }

  std::vector<Example> play_itself(const Network& network, const SelfPlayOptions& options,
                                   std::uint64_t seed) const override {
    return SelfPlay<E>(network, options, seed).play();
  }
};

}  // namespace ply::zero
