#pragma once

#include <string>

#include "ui/dialogs/file_name_box.hpp"

namespace ply::ui {

/// Asks for the name of a file to save in the browser, which chooses the place itself.
class DownloadDialog {
 public:
  /// The file is written in `folder`, on its way to the user.
  DownloadDialog(FileRequest request, std::string folder);

  /// Returns whether it stays open. `shown` runs from 0 to 1 as it arrives.
  bool draw(Rect window, float shown);

 private:
  FileRequest request_;
  std::string folder_;
  FileNameBox name_;
};

}  // namespace ply::ui
