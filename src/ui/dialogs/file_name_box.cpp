#include "ui/dialogs/file_name_box.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/widgets/choice.hpp"

namespace ply::ui {

std::vector<std::string> extensions_of(const FileRequest& request) {
  std::vector<std::string> extensions = request.more_extensions;
  extensions.insert(extensions.begin(), request.extension);
  return extensions;
}

bool has_extension_among(const std::filesystem::path& path,
                         const std::vector<std::string>& extensions) {
  return std::ranges::count(extensions, lower_case(path.extension().string())) > 0;
}

void FileNameBox::begin(const FileRequest& request) {
  name_.set(request.suggested_name);
  extensions_ = extensions_of(request);
  saving_ = request.purpose == FileRequest::Purpose::Save;
}

bool FileNameBox::draw(Rect row, std::string_view hint) {
  label(row.cut_left(48), "Name");
  const bool reformatted = saving_ && extensions_.size() > 1 && draw_formats(row);
  return name_.draw("picker.name", row, hint) || reformatted;
}

bool FileNameBox::draw_formats(Rect& row) {
  std::vector<std::string> offered = extensions_;
  std::ranges::sort(offered, std::greater{});
  std::vector<Option> formats;
  formats.reserve(offered.size());
  for (const std::string& extension : offered) formats.push_back({extension});
  std::filesystem::path name(name_.text());
  auto now = std::ranges::find(offered, lower_case(name.extension().string()));
  if (now == offered.end()) now = std::ranges::find(offered, extensions_.front());
  const Rect box = row.cut_right(64 * static_cast<float>(formats.size()), 10);
  const auto picked = segmented("picker.format", box, formats, now - offered.begin());
  if (!picked) return false;
  std::swap(extensions_.front(), *std::ranges::find(extensions_, offered[*picked]));
  if (name.has_stem()) name_.set(name.replace_extension(offered[*picked]).string());
  return true;
}

}  // namespace ply::ui
