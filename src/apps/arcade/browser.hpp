#pragma once

#include <string>
#include <string_view>

#include "apps/arcade/launch.hpp"

namespace ply::arcade {

/// Opens the game of a link as the flags would, or tells the user what is wrong with it.
void follow_link(ui::App& app, std::string_view link);

/// For platform::page::Program::describe. Places are in logical units.
std::string describe(ui::App& app, const engine::Window& window, std::string_view widget);

/// Starts the arcade in the web page, which runs it from then on. For a browser's build alone.
void start_in_page(const Launch& launch);

}  // namespace ply::arcade
