#pragma once

#include <span>
#include <string>

#include "core/text.hpp"

namespace ply::analysis {

/// "a, b and c". There is at least one.
inline std::string listed(std::span<const std::string> items) {
  const auto others = items.first(items.size() - 1);
  return others.empty() ? items.back() : join(others) + " and " + items.back();
}

}  // namespace ply::analysis
