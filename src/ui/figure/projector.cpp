#include "ui/figure/projector.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/gui.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {
namespace {

std::optional<Paper> choose_paper(const std::string& name, Rect box, std::string_view caption) {
  const bool pressed = button(name, box,
                              {.label = caption,
                               .icon = Icon::Save,
                               .look = Button::Look::Quiet,
                               .tooltip = "Export as a picture for slides"});
  const std::array<Option, 2> papers{{{"Light SVG"}, {"Dark SVG"}}};
  const auto picked = menu(name, box, pressed, papers);
  if (!picked) return std::nullopt;
  return *picked == 0 ? Paper::Light : Paper::Dark;
}

/// As large as fits, in steps, since text is rasterised anew for each size.
Slide::Scene scene_of(Figure figure) {
  return [figure = std::move(figure)](Rect rect, const engine::Input& /*keys*/, float /*dt*/) {
    constexpr float kSteps = 20;
    const float fit = std::min(rect.w / figure.size.x, rect.h / figure.size.y);
    const float zoom = std::max(1.0f, std::floor(fit * kSteps)) / kSteps;
    CanvasSurface surface(engine::window_canvas(), rect.centre() - figure.size * zoom / 2, zoom);
    figure.paint(surface, {0, 0, figure.size.x, figure.size.y});
  };
}

}  // namespace

void Projector::offer(const Slide& slide, Rect& row) {
  const bool exports = static_cast<bool>(slide.figure);
  Rect buttons = row.cut_right(exports ? kButtonsWidth : kButtonsWidth / 2);
  if (shows(slide.name)) {
    title_ = slide.title;
    exports_ = exports;
    scene_ = slide.scene ? slide.scene : scene_of(slide.figure());
    if (const auto paper = std::exchange(wanted_, std::nullopt)) export_slide(slide, *paper);
    return;
  }
  if (exports) {
    const auto paper = choose_paper(slide.name + ".svg", buttons.cut_left(buttons.w / 2), "");
    if (paper) export_slide(slide, *paper);
  }
  if (button(slide.name + ".present", buttons,
             {.icon = Icon::Expand, .look = Button::Look::Quiet, .tooltip = "Fill the window"})) {
    shown_ = slide.name;
    opening_ = true;
    engine::request_frame();
  }
}

void Projector::export_slide(const Slide& slide, Paper paper) {
  file_request_ = {FileRequest::Purpose::Save, "Export a picture", ".svg", slide.name + ".svg",
                   [writer = writer_, figure = slide.figure(), paper](const std::string& path) {
                     writer->save(path, [figure, paper] { return svg_of(figure, paper); });
                   }};
}

void Projector::draw(Rect window, const engine::Input& keys, float dt) {
  const Slide::Scene scene = std::exchange(scene_, {});
  if (std::exchange(opening_, false)) return;
  if (!scene) {
    shown_.clear();
    wanted_.reset();
    return;
  }
  const Layer layer("projector", window, Layer::Depth::Front);
  engine::window_canvas().fill(window, palette::kWell);
  window = window.inset(12, 8);
  Rect bar = window.cut_top(32, 8);
  const bool closed = button(
      "projector.close", bar.cut_right(32, 4),
      {.icon = Icon::Close, .look = Button::Look::Quiet, .tooltip = "Leave the full window (Esc)"});
  if (exports_) wanted_ = choose_paper("projector.svg", bar.cut_right(92, 8), "Export");
  label(bar.inset(8, 0), title_, {.size = 18, .face = Face::SemiBold});
  scene(window, keys, dt);
  if (closed || keys.key == engine::Key::Escape) shown_.clear();
  if (wanted_ || !is_on()) engine::request_frame();
}

}  // namespace ply::ui
