#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace ply::ui {

/// Asks the user for a file. Nothing is read or written on the asker's behalf.
struct FileRequest {
  enum class Purpose : std::uint8_t { Open, Save };

  Purpose purpose = Purpose::Open;
  std::string title;
  /// With its dot. Only such files are listed, and a name to save under gets it if it has none.
  std::string extension;
  std::string suggested_name{};
  /// Not called when the user cancels. The user has agreed to replace a file that exists.
  std::function<void(const std::string& path)> on_chosen;
};

}  // namespace ply::ui
