#include "ui/dialogs/confirmation.hpp"

#include "ui/controls.hpp"

namespace ply::ui {

bool Confirmation::draw(Rect window, float shown) const {
  constexpr float kWidth = 440;
  const float height = engine::foreground_canvas().paragraph_height(text, kWidth - 52);
  const Dialog dialog(title, window, {kWidth, height + 152}, shown);
  Rect body = dialog.body();
  engine::window_canvas().paragraph(text, body.min(), body.w);

  const engine::Key key = engine::frame_input().key;
  Rect footer = body.cut_bottom(38);
  const bool declined = button("dialog.cancel", footer.cut_right(130, 10),
                               {.label = no, .look = Button::Look::Primary}) ||
                        key == engine::Key::Enter || dialog.dismissed();
  const std::string keyed = yes + "  (Y)";
  const bool agreed = button("dialog.confirm", footer.cut_right(120), {.label = keyed}) ||
                      key == engine::key_of('y');
  if (agreed) action();
  return !agreed && !declined;
}

}  // namespace ply::ui
