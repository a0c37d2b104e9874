#pragma once

#include <optional>

#include "engine/window.hpp"
#include "ui/app.hpp"

namespace ply::arcade {

/// Runs the app in real time, asleep whenever nothing changes, until the user quits or `seconds`
/// have passed. Returns the number of frames drawn.
int run(engine::Window& window, ui::App& app, std::optional<float> seconds = {});

}  // namespace ply::arcade
