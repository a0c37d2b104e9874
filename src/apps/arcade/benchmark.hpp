#pragma once

#include <optional>
#include <string>

#include "engine/window.hpp"
#include "ui/app.hpp"

namespace ply::arcade {

/// The first game that has a benchmark_opening.
const GameModule& benchmark_game();

/// Times uncapped frames of a game with the overlay open, for `seconds` without a search and
/// as long again with one on every core. Returns the percentiles as JSON.
/// `spec` replaces the search that the overlay shows.
std::string benchmark(engine::Window& window, ui::App& app, float seconds,
                      const std::optional<std::string>& spec = {});

}  // namespace ply::arcade
