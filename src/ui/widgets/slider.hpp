#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Maps values to and from places on a slider, which run from 0 to 1.
struct SliderScale {
  static constexpr double kUnlimited = std::numeric_limits<double>::infinity();

  enum class Spread : std::uint8_t {
    Linear,
    Logarithmic,  ///< Stops at two significant digits. `min` is not negative.
    Doubling,     ///< Stops at powers of two.
  };

  double min = 0;
  double max = 1;
  Spread spread = Spread::Linear;
  bool whole = true;           ///< Stops only at whole numbers.
  bool unlimited_end = false;  ///< The last stop, past `max`, is kUnlimited.

  float place_of(double value) const;
  /// The nearest round value.
  double value_at(float place) const;
};

struct SliderResult {
  double value = 0;       ///< Under the knob: the value given, unless it is being moved.
  bool released = false;  ///< The moment to apply a change that is too costly for every step.
};

/// A `dormant` slider is grey: its value is not in force until it is touched.
SliderResult slider(std::string_view name, Rect rect, double value, const SliderScale& scale,
                    bool dormant = false);

}  // namespace ply::ui
