#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/latest_job.hpp"
#include "ui/dialogs/download_dialog.hpp"
#include "ui/dialogs/file_name_box.hpp"
#include "ui/widgets/row_list.hpp"

namespace ply::ui {

/// A dialog in which to browse for a file or type its path. It looks at the disk in the background,
/// and opens in the folder that it was last in. A web page has no disk to browse, so there it
/// hands each request to a DownloadDialog or to the browser's own dialog.
class FilePicker {
 public:
  /// It refuses whatever lies outside `root`, a canonical path, unless that is empty.
  explicit FilePicker(std::string root = {}) : root_(std::move(root)) {}

  void open(FileRequest request);
  /// Answers the last request to open a file.
  void take_from_browser(const std::string& path);
  void close();
  bool is_open() const { return request_ || download_; }
  /// `shown` runs from 0 to 1 as it arrives.
  void draw(Rect window, float shown);

  const std::string& folder() const { return folder_; }
  /// Where it will next open. If that is gone by then, the working folder will do.
  void set_folder(std::string folder) { folder_ = std::move(folder); }

 private:
  struct Entry {
    std::string name;
    bool is_folder = false;
    std::string size;
  };
  /// What is at a path.
  struct Finding {
    std::string path;
    bool exists = false;
    std::optional<std::vector<Entry>> entries;  // of a folder
    std::string complaint;
  };

  static Finding inspect(const std::string& folder, const std::string& name,
                         const std::vector<std::string>& extensions, FileRequest::Purpose purpose);
  static std::vector<Entry> list(const std::string& folder,
                                 const std::vector<std::string>& extensions);
  bool saving() const;
  /// Whether confirming would choose the folder on show.
  bool takes_this_folder() const;
  void go_to(std::string_view name);
  void act_on(Finding finding);
  void finish(FileRequest::Choice FileRequest::* choice, const std::string& path);
  void name_changed();
  void pick(std::size_t index);
  void confirm();
  void draw_place(Rect row);
  void draw_entries(Rect rect);
  void draw_name(Rect row);
  void draw_footer(Rect row);

  std::optional<FileRequest> request_;
  std::string folder_ = ".";
  std::vector<Entry> entries_;
  bool listed_ = false;
  RowList rows_{30};
  FileNameBox name_;
  std::string complaint_;
  std::string to_replace_;  // the file that the user has been warned of

  std::optional<DownloadDialog> download_;
  FileRequest::Choice left_to_browser_;

  LatestJob<Finding> looking_;
  std::string root_;
};

}  // namespace ply::ui
