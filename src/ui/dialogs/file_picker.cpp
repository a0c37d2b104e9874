#include "ui/dialogs/file_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"
#include "ui/controls.hpp"

namespace ply::ui {
namespace {

namespace fs = std::filesystem;

/// Paths end in what matters, so a long one loses its start.
std::string tail_that_fits(std::string_view path, float width, const TextStyle& style) {
  std::string shown(path);
  while (engine::window_canvas().text_width(shown, style) > width) {
    const auto slash = path.find(static_cast<char>(fs::path::preferred_separator), 1);
    if (slash == std::string_view::npos) break;
    path.remove_prefix(slash);
    shown = fmt::format("…{}", path);
  }
  return shown;
}

fs::path typed_path(const std::string& folder, const std::string& name) {
  const std::string home = platform::home_folder();
  if (!home.empty() && (name == "~" || name.starts_with("~/"))) return home + name.substr(1);
  const fs::path full = platform::full_path(fs::path(folder) / name);
  // On Windows it is normal already, and MinGW's lexically_normal() would damage a server's name.
  return platform::kOnWindows ? full : full.lexically_normal();
}

std::string size_in_words(std::uintmax_t bytes) {
  const double kilobytes = std::ceil(static_cast<double>(bytes) / 1024);
  return kilobytes < 1000 ? fmt::format("{:.0f} kB", kilobytes)
                          : fmt::format("{:.1f} MB", kilobytes / 1024);
}

}  // namespace

void FilePicker::open(FileRequest request) {
  if constexpr (platform::kInBrowser) {
    if (request.purpose == FileRequest::Purpose::Save) {
      download_.emplace(std::move(request), platform::page::download_folder());
    } else {
      platform::page::choose_file(join(extensions_of(request), ","));
      left_to_browser_ = std::move(request.on_chosen);
    }
  } else {
    name_.begin(request);
    name_changed();
    request_ = std::move(request);
    entries_.clear();
    listed_ = false;
    go_to(".");
  }
}

void FilePicker::close() {
  request_.reset();
  download_.reset();
}

void FilePicker::take_from_browser(const std::string& path) {
  if (const auto choose = std::exchange(left_to_browser_, {})) choose(path);
}

bool FilePicker::saving() const {
  return request_ && request_->purpose == FileRequest::Purpose::Save;
}

bool FilePicker::takes_this_folder() const {
  return request_ && request_->purpose == FileRequest::Purpose::Folder && listed_ &&
         !looking_.busy() && !rows_.chosen() && trim(name_.text()).empty();
}

void FilePicker::go_to(std::string_view name) {
  if (name.empty()) return;
  looking_.start([look = std::bind_front(inspect, folder_, std::string(name), name_.extensions(),
                                         request_->purpose)](const std::stop_token&,
                                                             const auto& post) { post(look()); });
  engine::request_frame();
}

std::vector<FilePicker::Entry> FilePicker::list(const std::string& folder,
                                                const std::vector<std::string>& extensions) {
  std::vector<Entry> entries;
  for (const fs::directory_entry& each : fs::directory_iterator(folder)) {
    std::error_code unreadable;
    const std::string name = each.path().filename().string();
    if (name.starts_with('.')) continue;
    if (each.is_directory(unreadable)) {
      entries.push_back({name, true});
    } else if (has_extension_among(each.path(), extensions)) {
      const std::uintmax_t bytes = each.file_size(unreadable);
      entries.push_back({name, false, unreadable ? "" : size_in_words(bytes)});
    }
  }
  if (!fs::path(folder).has_relative_path()) {
    for (std::string& drive : platform::drives()) entries.push_back({std::move(drive), true});
  }
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return std::pair(!entry.is_folder, lower_case(entry.name));
  });
  return entries;
}

FilePicker::Finding FilePicker::inspect(const std::string& folder, const std::string& name,
                                        const std::vector<std::string>& extensions,
                                        FileRequest::Purpose purpose) {
  try {
    fs::path path = typed_path(folder, name);
    if (name == "." && !fs::is_directory(path)) path = ".";
    if (fs::is_directory(path)) {
      const std::string real = platform::real_path(path).string();
      return {real, true, list(real, extensions)};
    }
    if (!fs::is_directory(path.parent_path())) {
      return {.complaint = "There is no folder " + in_quotes(path.parent_path().string())};
    }
    // The dot in "Carlsen vs. Anand" starts no extension.
    const bool as_typed =
        has_extension_among(path, extensions) ||
        (fs::exists(path) && (purpose != FileRequest::Purpose::Save || path.has_extension()));
    if (!as_typed) path += extensions.front();
    return {(fs::is_regular_file(path) ? platform::real_path(path) : path).string(),
            fs::exists(path)};
  } catch (const fs::filesystem_error& error) {
    return {.complaint = fmt::format("{}: {}", in_quotes(name), error.code().message())};
  }
}

void FilePicker::act_on(Finding finding) {
  if (!request_) return;
  const bool warned = std::exchange(to_replace_, {}) == finding.path;
  complaint_ = std::move(finding.complaint);
  if (!complaint_.empty()) return;
  if (finding.entries) {
    // Entering a folder clears the typed name, unless it is one to save under.
    const bool typed_here = fs::path(name_.text()).extension().empty() && !rows_.chosen();
    if (listed_ && (!saving() || typed_here)) name_.set(request_->suggested_name);
    folder_ = std::move(finding.path);
    entries_ = std::move(*finding.entries);
    listed_ = true;
    rows_.choose(std::nullopt);
  } else if (!saving() && !finding.exists) {
    complaint_ = "There is no such file.";
  } else if (finding.exists && request_->on_added &&
             (warned || std::ranges::count(request_->never_replaced, finding.path) > 0)) {
    finish(&FileRequest::on_added, finding.path);
  } else if (!saving() || !finding.exists || warned) {
    finish(&FileRequest::on_chosen, finding.path);
  } else {
    complaint_ = "That file exists already.";
    to_replace_ = std::move(finding.path);
  }
}

void FilePicker::finish(FileRequest::Choice FileRequest::* choice, const std::string& path) {
  folder_ = fs::path(path).parent_path().string();
  if (const auto request = std::exchange(request_, std::nullopt)) ((*request).*choice)(path);
}

void FilePicker::name_changed() {
  to_replace_.clear();
  complaint_.clear();
}

void FilePicker::pick(std::size_t index) {
  rows_.choose(index);
  if (!entries_[index].is_folder) name_.set(entries_[index].name);
  name_changed();
}

void FilePicker::confirm() {
  if (takes_this_folder()) {
    const std::string folder = folder_;
    finish(&FileRequest::on_chosen, folder);
    return;
  }
  const auto row = rows_.chosen();
  go_to(row && *row < entries_.size() ? (fs::path(".") / entries_[*row].name).string()
                                      : std::string(trim(name_.text())));
}

void FilePicker::draw(Rect window, float shown) {
  if (download_ && !download_->draw(window, shown)) download_.reset();
  if (auto found = looking_.poll()) {
    Finding& finding = *found;
    const std::string place = fs::path(finding.path + '/').lexically_normal().generic_string();
    if (!root_.empty() && finding.complaint.empty() && !place.starts_with(root_ + '/')) {
      finding.complaint = "That is outside " + in_quotes(root_);
    }
    act_on(std::move(finding));
  }
  if (looking_.busy() || !is_open()) engine::request_frame();
  if (!request_) return;

  const Dialog dialog(request_->title, window, {660, 520}, shown);
  Rect body = dialog.body();
  const Rect footer = body.cut_bottom(38, 14);
  const Rect name = body.cut_bottom(36, 12);
  draw_place(body.cut_top(32, 10));
  draw_entries(body);
  draw_name(name);
  draw_footer(footer);
  if (dialog.dismissed()) close();
}

void FilePicker::draw_place(Rect row) {
  const engine::Input& input = engine::frame_input();
  if (button("picker.up", row.cut_left(32, 6),
             {.icon = Icon::Back, .tooltip = "Go to the folder above. Key: Ctrl+Up"}) ||
      (input.key == engine::Key::Up && input.ctrl)) {
    go_to("..");
  }
  if (button("picker.home", row.cut_left(32, 12),
             {.icon = Icon::Home, .tooltip = "Go to your home folder"})) {
    go_to("~");
  }
  label(row, tail_that_fits(folder_, row.w, theme::kStrong), theme::kStrong);
}

void FilePicker::draw_entries(Rect rect) {
  using engine::Key;
  engine::Canvas canvas = engine::window_canvas();
  canvas.outline(rect, palette::kLine, theme::kRadius);
  if (listed_ && entries_.empty()) {
    std::vector<std::string> kinds = name_.extensions();
    std::erase(kinds, "");
    label(rect, fmt::format("No folders or {} files here", join(kinds, " or ")),
          theme::kLabel.centred());
  }
  const engine::Input& input = engine::frame_input();
  const bool for_name = input.key == Key::Home || input.key == Key::End;
  if (!for_name && !input.ctrl && rows_.read_key(input.key, entries_.size())) {
    pick(rows_.chosen().value_or(0));
  }
  const auto clicked =
      rows_.draw("picker.entries", rect.inset(1, 6), entries_.size(), [&](auto index, Rect row) {
        const Entry& entry = entries_[index];
        draw_icon(canvas, entry.is_folder ? Icon::Folder : Icon::File, row.cut_left(34).centre(),
                  entry.is_folder ? palette::kDimText : palette::kAccent);
        label(row.cut_right(80).inset(10, 0), entry.size, theme::kLabel.at_right());
        label(row, entry.name, theme::kBody);
      });
  if (!clicked) return;
  // A second click on a file chooses it, but never answers the question of replacing it.
  const bool enters = entries_[*clicked].is_folder || clicked == rows_.chosen();
  pick(*clicked);
  if (enters) confirm();
}

void FilePicker::draw_name(Rect row) {
  if (!name_.draw(row, "Choose a file, or type a name or a path")) return;
  name_changed();
  // To open a file, the start of its name is enough.
  const std::string start = lower_case(name_.text());
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return lower_case(entry.name).starts_with(start); });
  const bool completes = !saving() && !start.empty() && found != entries_.end();
  rows_.choose(completes ? std::optional<std::size_t>(found - entries_.begin()) : std::nullopt);
}

void FilePicker::draw_footer(Rect row) {
  const bool warned = !to_replace_.empty();
  const bool may_add = warned && request_ && request_->on_added;
  const auto chosen = rows_.chosen();
  const bool on_folder = chosen && *chosen < entries_.size() && entries_[*chosen].is_folder;
  std::string_view verb = saving() && !on_folder ? "Save" : "Open";
  if (takes_this_folder()) verb = "This folder";
  if (warned) verb = may_add ? "Add to it" : "Replace";
  if (button("picker.confirm", row.cut_right(110, 10),
             {.label = verb,
              .look = Button::Look::Primary,
              .tooltip = may_add ? "Keep what the file holds, and put this after it" : ""}) ||
      engine::frame_input().key == engine::Key::Enter) {
    confirm();
  }
  if (may_add && button("picker.replace", row.cut_right(100, 10),
                        {.label = "Replace", .tooltip = "All that the file holds is lost"})) {
    finish(&FileRequest::on_chosen, std::exchange(to_replace_, {}));
  }
  if (button("picker.cancel", row.cut_right(100, 10), {.label = "Cancel"})) close();
  label(row, complaint_, theme::kLabel.coloured(palette::kBad));
}

}  // namespace ply::ui
