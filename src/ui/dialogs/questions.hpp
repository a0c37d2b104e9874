#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "ui/dialogs/confirmation.hpp"
#include "ui/session_view.hpp"

// What is asked before a step that ends a game or loses work.
namespace ply::ui {

inline constexpr std::string_view kQuitTitle = "Quit without saving?";

/// None where there is nothing to resign.
std::optional<Confirmation> resign_question(SessionView& view);
/// None where no draw can be offered.
std::optional<Confirmation> draw_question(SessionView& view);
/// Swaps the seats, or returns a question if that would end a streak on the ladder.
std::optional<Confirmation> swap_or_ask(SessionView& view);
Confirmation quit_question(std::function<void()> quit);

}  // namespace ply::ui
