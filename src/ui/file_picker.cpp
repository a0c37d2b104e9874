#include "ui/file_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/widgets/field.hpp"

namespace ply::ui {
namespace {

/// Paths end in what matters, so a long one loses its start.
std::string tail_that_fits(std::string_view path, float width, const TextStyle& style) {
  std::string shown(path);
  while (engine::window_canvas().text_width(shown, style) > width) {
    const auto slash = path.find('/', 1);
    if (slash == std::string_view::npos) break;
    path.remove_prefix(slash);
    shown = fmt::format("…{}", path);
  }
  return shown;
}

}  // namespace

void FilePicker::open(FileRequest request) {
  name_ = request.suggested_name;
  request_ = std::move(request);
  entries_.clear();
  go_to(".");
}

void FilePicker::go_to(const std::string& name) {
  if (!trim(name).empty()) wanted_ = trim(name);
  engine::request_frame();
}

FilePicker::Finding FilePicker::inspect(const std::string& folder, const std::string& name,
                                        const std::string& extension,
                                        FileRequest::Purpose purpose) {
  namespace fs = std::filesystem;
  try {
    fs::path path = fs::absolute(fs::path(folder) / name).lexically_normal();
    if (!fs::is_directory(path)) {
      if (!fs::is_directory(path.parent_path())) {
        return {.complaint = "There is no folder " + in_quotes(path.parent_path().string())};
      }
      const bool as_typed = purpose == FileRequest::Purpose::Open && fs::exists(path);
      if (!path.has_extension() && !as_typed) path += extension;
      return {path, fs::exists(path)};
    }
    std::vector<Entry> entries;
    for (const fs::directory_entry& each : fs::directory_iterator(path)) {
      std::error_code unreadable;
      const Entry entry{each.path().filename(), each.is_directory(unreadable)};
      const bool listed = entry.is_folder || lower_case(entry.name).ends_with(extension);
      if (listed && !entry.name.starts_with('.')) entries.push_back(entry);
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) {
      return std::pair(!entry.is_folder, lower_case(entry.name));
    });
    return {fs::canonical(path), true, std::move(entries)};
  } catch (const fs::filesystem_error& error) {
    return {.complaint = fmt::format("{}: {}", in_quotes(name), error.code().message())};
  }
}

void FilePicker::act_on(Finding finding) {
  const bool saving = request_->purpose == FileRequest::Purpose::Save;
  const bool warned = std::exchange(to_replace_, {}) == finding.path;
  complaint_ = std::move(finding.complaint);
  if (!complaint_.empty()) return;
  if (finding.entries) {
    folder_ = std::move(finding.path);
    entries_ = std::move(*finding.entries);
  } else if (!saving && !finding.exists) {
    complaint_ = "There is no such file.";
  } else if (saving && finding.exists && !warned) {
    complaint_ = "That file exists already.";
    to_replace_ = std::move(finding.path);
  } else {
    std::exchange(request_, std::nullopt)->on_chosen(finding.path);
  }
}

void FilePicker::draw(Rect window, float shown) {
  if (errand_.finished()) {
    Finding finding = errand_.take();
    const std::string place = std::filesystem::path(finding.path + '/').lexically_normal();
    if (!root_.empty() && finding.complaint.empty() && !place.starts_with(root_ + '/')) {
      finding.complaint = "That is outside " + in_quotes(root_);
    }
    if (!wanted_) act_on(std::move(finding));
  }
  if (errand_.under_way() || wanted_ || !request_) engine::request_frame();
  if (!request_) return;
  if (wanted_ && !errand_.under_way()) {
    errand_.start(std::bind_front(inspect, folder_, *std::exchange(wanted_, std::nullopt),
                                  request_->extension, request_->purpose));
  }

  const Dialog dialog(request_->title, window, {560, 480}, shown);
  Rect body = dialog.body();
  Rect where = body.cut_top(32, theme::kGap);
  if (button("picker.up", where.cut_left(32, 12),
             {.icon = Icon::Back, .tooltip = "Go to the folder above"})) {
    go_to("..");
  }
  label(where, tail_that_fits(folder_, where.w, theme::kStrong), theme::kStrong);

  Rect footer = body.cut_bottom(38, 14);
  Rect box = body.cut_bottom(34, 12);
  draw_entries(body);

  label(box.cut_left(48), "Name");
  engine::window_canvas().fill(box, palette::kCard, 6);
  const bool was_typing = is_typing_in("picker.name");
  const Field name{
      name_.empty() ? "Choose a file, or click to type a path" : std::string_view(name_),
      name_,
      {},
      name_.empty() ? theme::kLabel : theme::kBody};
  if (auto typed = field("picker.name", box, name)) {
    name_ = std::move(*typed);
    to_replace_.clear();
    complaint_.clear();
  }

  const char* verb = request_->purpose == FileRequest::Purpose::Save ? "Save" : "Open";
  const bool confirmed =
      button("picker.confirm", footer.cut_right(110, 10),
             {.label = to_replace_.empty() ? verb : "Replace", .look = Button::Look::Primary});
  if (confirmed || engine::frame_input().key == engine::Key::Enter) go_to(name_);
  const bool cancelled = button("picker.cancel", footer.cut_right(100, 10), {.label = "Cancel"});
  label(footer, complaint_, theme::coloured(theme::kLabel, palette::kBad));
  if (cancelled || (!was_typing && dialog.dismissed())) request_.reset();
}

void FilePicker::draw_entries(Rect rect) {
  constexpr float kRowHeight = 28;
  engine::Canvas canvas = engine::window_canvas();
  canvas.outline(rect, palette::kLine, theme::kRadius);
  if (entries_.empty()) {
    label(rect, fmt::format("No folders or {} files here", request_->extension),
          theme::aligned(theme::kLabel, Align::Centre));
  }
  scroll_area("picker.entries", rect.inset(1, 6), 12, [&](Column& column) {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      Rect row = column.row(kRowHeight);
      if (!in_view(row)) continue;
      const Entry& entry = entries_[index];
      const Hotspot spot = hotspot(fmt::format("picker.entry/{}", index), row);
      const bool chosen = !entry.is_folder && entry.name == name_;
      canvas.fill(row, chosen ? palette::kAccent.faded(0.16f) : palette::kLine.faded(spot.glow), 6);
      draw_icon(canvas, entry.is_folder ? Icon::Folder : Icon::File, row.cut_left(32).centre(),
                entry.is_folder ? palette::kDimText : palette::kAccent);
      label(row, entry.name, theme::kBody);
      if (!spot.clicked) continue;
      if (entry.is_folder || chosen) {
        go_to(entry.name);
      } else {
        name_ = entry.name;
        to_replace_.clear();
        complaint_.clear();
      }
    }
  });
}

}  // namespace ply::ui
