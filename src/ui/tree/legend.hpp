#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/tree/narration.hpp"

namespace ply::ui {

/// The key to one recording's tree, with nothing that cannot be seen in it.
struct Legend {
  struct Entry {
    Tone tone;
    std::string_view name;
    std::string_view meaning;
  };

  std::vector<Entry> entries;
  std::vector<std::string_view> notes;
};

/// Looks at every node.
Legend legend_of(const Replay& replay);

}  // namespace ply::ui
