#pragma once

#include "ai/zero/rules_of.hpp"
#include "play/game_module.hpp"
#include "training/zero/config.hpp"

namespace ply::zero {

void add_zero(GameModule& game, Config config);

/// Adds the player `zero`, which then knows the game only through `E`.
template <Encoding E>
void add_zero(GameModule& game, std::string_view (*shipped_bytes)(), ExamPlan exam) {
  add_zero(game, {std::make_unique<RulesOf<E>>(), shipped_bytes, std::move(exam)});
}

}  // namespace ply::zero
