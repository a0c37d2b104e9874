#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace ply::ui {

/// Asks the user for a file. Nothing is read or written on the asker's behalf.
struct FileRequest {
  /// For a Folder, the user may also choose one file.
  enum class Purpose : std::uint8_t { Open, Save, Folder };
  using Choice = std::function<void(const std::string& path)>;

  Purpose purpose = Purpose::Open;
  std::string title;
  /// With its dot. Only such files are listed, and a name to save under gets it if it has none.
  std::string extension;
  std::string suggested_name{};
  /// Not called when the user cancels. The user has agreed to replace a file that exists.
  Choice on_chosen;

  /// Listed too, and offered as other formats to save in. An empty one lists names without any.
  std::vector<std::string> more_extensions{};
  /// If given, the user may add to a file that exists, in place of replacing it.
  Choice on_added{};
  /// Canonical paths that are only ever added to, without asking.
  std::vector<std::string> never_replaced{};
};

}  // namespace ply::ui
