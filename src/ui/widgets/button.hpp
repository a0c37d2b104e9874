#pragma once

#include <cstdint>
#include <string_view>

#include "ui/widgets/icon.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {

/// A label, an icon, or both.
struct Button {
  enum class Look : std::uint8_t {
    Plain,
    Primary,  ///< The one thing to do next.
    Quiet,    ///< No background until it is hovered.
  };

  std::string_view label{};
  Icon icon = Icon::None;
  Look look = Look::Plain;
  bool enabled = true;
  std::string_view tooltip{};
};

/// True when clicked.
bool button(std::string_view name, Rect rect, const Button& spec);
/// The width that suits its content.
float button_width(const Button& spec);

/// An on-off switch with its caption. True when clicked: the caller flips the value.
bool toggle(std::string_view name, Rect rect, std::string_view caption, bool on);
float toggle_width(std::string_view caption);

}  // namespace ply::ui
