#include "ui/dialogs/download_dialog.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "ui/controls.hpp"

namespace ply::ui {

DownloadDialog::DownloadDialog(FileRequest request, std::string folder)
    : request_(std::move(request)), folder_(std::move(folder)) {
  name_.begin(request_);
}

bool DownloadDialog::draw(Rect window, float shown) {
  const Dialog dialog(request_.title, window, {560, 186}, shown);
  Rect body = dialog.body();
  Rect footer = body.cut_bottom(38, 14);
  name_.draw(body.cut_bottom(36));
  const bool confirmed = button("picker.confirm", footer.cut_right(110, 10),
                                {.label = "Download", .look = Button::Look::Primary}) ||
                         engine::frame_input().key == engine::Key::Enter;
  if (button("picker.cancel", footer.cut_right(100), {.label = "Cancel"}) || dialog.dismissed()) {
    return false;
  }

  std::string name(trim(name_.text()));
  if (!confirmed || name.empty()) return true;
  std::ranges::replace(name, '/', '-');
  if (!has_extension_among(name, name_.extensions())) name += name_.extensions().front();
  request_.on_chosen(folder_ + '/' + name);
  return false;
}

}  // namespace ply::ui
