#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "match/errand.hpp"
#include "ui/widgets/file_request.hpp"

namespace ply::ui {

/// Makes and writes files in the background.
class Exporter {
 public:
  /// Asks where to save `name`. `contents` is called on another thread, so it must stand alone.
  FileRequest request(std::string title, const std::string& name,
                      std::function<std::string()> contents);
  /// Call each frame. How a write ended, once.
  std::optional<std::string> take_notice();

 private:
  std::vector<Errand<std::string>> writes_;
};

}  // namespace ply::ui
