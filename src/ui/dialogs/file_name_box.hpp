#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/file_request.hpp"
#include "ui/widgets/text_input.hpp"

namespace ply::ui {

/// A request's extensions, the usual one first.
std::vector<std::string> extensions_of(const FileRequest& request);
bool has_extension_among(const std::filesystem::path& path,
                         const std::vector<std::string>& extensions);

/// The row of a file dialog in which to type a name, and to choose the format to save in.
class FileNameBox {
 public:
  void begin(const FileRequest& request);

  std::string_view text() const { return name_.text(); }
  void set(std::string_view name) { name_.set(name); }
  /// The first is the one to save under.
  const std::vector<std::string>& extensions() const { return extensions_; }

  /// Returns whether the user changed the name or the format.
  bool draw(Rect row, std::string_view hint = {});

 private:
  bool draw_formats(Rect& row);

  TextBox name_;
  std::vector<std::string> extensions_;
  bool saving_ = false;
};

}  // namespace ply::ui
