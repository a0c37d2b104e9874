#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"

// Ways to pick one option. Each returns the index that the user has just changed to.
namespace ply::ui {

struct Option {
  std::string label;  ///< The program's own text: it names the option too.
  std::string help{};
  std::string note{};  ///< Small print at its right in a list, such as its key.
};

std::optional<std::size_t> segmented(std::string_view name, Rect rect,
                                     std::span<const Option> options, std::size_t chosen);

std::optional<std::size_t> tab_bar(std::string_view name, Rect rect,
                                   std::span<const Option> options, std::size_t chosen);

/// A drop-down list. Its box shows `summary`, or else the chosen label.
std::optional<std::size_t> combo(std::string_view name, Rect rect, std::span<const Option> options,
                                 std::size_t chosen, std::string_view summary = {});

/// A list of things to do, which drops from `box` when that has been `pressed`.
std::optional<std::size_t> menu(std::string_view name, Rect box, bool pressed,
                                std::span<const Option> options);

}  // namespace ply::ui
