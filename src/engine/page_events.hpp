#pragma once

#include <string_view>
#include <vector>

#include "engine/input.hpp"

namespace ply::engine {

/// The events in the JSON list that the web page sends; see platform/web/page.
std::vector<Event> page_events(std::string_view list);

}  // namespace ply::engine
