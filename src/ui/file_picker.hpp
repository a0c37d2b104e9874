#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/geometry.hpp"
#include "match/errand.hpp"
#include "ui/widgets/file_request.hpp"

namespace ply::ui {

/// A dialog in which to browse for a file or type its path. It looks at the disk in the background,
/// and opens in the folder that it was last in.
class FilePicker {
 public:
  /// It refuses whatever lies outside `root`, a canonical path, unless that is empty.
  explicit FilePicker(std::string root = {}) : root_(std::move(root)) {}

  void open(FileRequest request);
  bool is_open() const { return request_.has_value(); }
  /// `shown` runs from 0 to 1 as it arrives.
  void draw(engine::Rect window, float shown);

 private:
  struct Entry {
    std::string name;
    bool is_folder = false;
  };
  /// What is at a path.
  struct Finding {
    std::string path;
    bool exists = false;
    std::optional<std::vector<Entry>> entries;  // of a folder
    std::string complaint;
  };

  static Finding inspect(const std::string& folder, const std::string& name,
                         const std::string& extension, FileRequest::Purpose purpose);
  void go_to(const std::string& name);
  void act_on(Finding finding);
  void draw_entries(engine::Rect rect);

  std::optional<FileRequest> request_;
  std::string folder_ = ".";
  std::vector<Entry> entries_;
  std::string name_;
  std::string complaint_;
  std::string to_replace_;  // the file that the user has been warned of

  std::optional<std::string> wanted_;  // waiting for the errand before it
  Errand<Finding> errand_;
  std::string root_;
};

}  // namespace ply::ui
