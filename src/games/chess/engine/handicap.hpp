#pragma once

#include "games/chess/engine/engine.hpp"
#include "games/chess/people/imitator.hpp"

// The ways in which the engine can be made to err as people do.
namespace ply::chess::engine {

/// By default, none of them weakens it.
SettingTable handicap_settings();

Decision decide_with_handicaps(Engine& engine, people::Imitator& imitator, const Position& position,
                               const Settings& settings, const SearchControl& control,
                               Request request);

}  // namespace ply::chess::engine
