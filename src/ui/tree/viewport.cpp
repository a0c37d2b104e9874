#include "ui/tree/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::ui {
namespace {

constexpr float kFarthestZoom = 0.002f;
constexpr float kClosestZoom = 3;

/// The least shift that brings a span inside another, or its start if it is too long.
float shift_into(float start, float end, float low, float high) {
  return std::max(low - start, std::min(0.0f, high - end));
}

}  // namespace

Rect Viewport::room() const {
  Rect inside = rect_.inset(8, 14);
  inside.cut_left(Camera::kGutter);
  return inside;
}

const Card* Viewport::find(CardSubject subject) const {
  const auto found = std::ranges::find(cards_, subject, &Card::subject);
  return found == cards_.end() ? nullptr : &*found;
}

void Viewport::show(std::vector<Card> cards, std::optional<CardSubject> anchor) {
  std::map<CardSubject, float> was;
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    was[cards_[i].subject] = engine::mix(start_x_[i], cards_[i].x, arrival_.value());
  }
  const Card* before = anchor ? find(*anchor) : nullptr;
  const float anchor_was = before ? before->x : 0;
  const bool anchored = before != nullptr;
  cards_ = std::move(cards);
  if (const Card* now = anchored ? find(*anchor) : nullptr) {
    const float shift = anchor_was - now->x;
    for (Card& card : cards_) card.x += shift;
  }

  start_x_.assign(cards_.size(), cards_.front().x);
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const auto known = was.find(cards_[i].subject);
    start_x_[i] = known == was.end() ? start_x_[cards_[i].parent] : known->second;
  }
  arrival_.run(0, 1);
}

void Viewport::glide_to(Camera camera) {
  // Some of the tree always stays in sight.
  constexpr float kKeptInSight = 60;
  const Rect tree = bounds_of(cards_, camera);
  const Rect keep = room().inset(std::min(kKeptInSight, room().h / 2));
  camera.origin +=
      {std::max(0.0f, keep.x - tree.right()) + std::min(0.0f, keep.right() - tree.x),
       std::max(0.0f, keep.y - tree.bottom()) + std::min(0.0f, keep.bottom() - tree.y)};
  x_.go_to(camera.origin.x);
  y_.go_to(camera.origin.y);
  zoom_.go_to(camera.zoom);
}

void Viewport::settle() {
  for (engine::Tween* tween : {&x_, &y_, &zoom_, &arrival_}) tween->jump_to(tween->target());
}

void Viewport::fit_all() { fit(bounds_of(cards_, {}), kFarthestZoom); }

void Viewport::fit_boards() {
  fit(bounds_of(cards_, {}), Camera::kLeastZoomForBoards);
  pan_into_view(goal().rect_of(cards_.front()));
}

void Viewport::fit_line() {
  constexpr float kReadableZoom = 0.68f;
  const Rect whole = bounds_of(cards_, {});
  const float width = std::min(whole.w, kCardsAcross * Camera::kPitch.x);
  fit(Rect::around({Camera{}.rect_of(cards_.front()).centre().x, whole.centre().y},
                   {width, whole.h}),
      kReadableZoom);
}

/// `part` is as the default camera sees it.
void Viewport::fit(Rect part, float least_zoom) {
  constexpr float kClosestFit = 1.3f;
  const Rect inside = room();
  const float by_height = std::max(inside.h / part.h, Camera::kLeastZoomForCards);
  Camera camera{.zoom =
                    std::clamp(std::min(inside.w / part.w, by_height), least_zoom, kClosestFit)};
  camera.origin = {inside.centre().x - part.centre().x * camera.zoom,
                   inside.y + std::max(0.0f, inside.h - part.h * camera.layer_zoom()) / 2};
  glide_to(camera);
}

void Viewport::pan_into_view(Rect rect) {
  const Rect inside = room();
  Camera camera = goal();
  camera.origin += {shift_into(rect.x, rect.right(), inside.x, inside.right()),
                    shift_into(rect.y, rect.bottom(), inside.y, inside.bottom())};
  glide_to(camera);
}

void Viewport::reveal(CardSubject subject) {
  const Card* card = find(subject);
  if (!card) return;
  Rect family = goal().rect_of(*card);
  for (const Card& child : cards_) {
    if (&cards_[child.parent] != card) continue;
    const Rect rect = goal().rect_of(child);
    family = Rect::between({std::min(family.x, rect.x), family.y},
                           {std::max(family.right(), rect.right()), rect.bottom()});
  }
  if (family.w > room().w) {
    family = Rect::around({goal().rect_of(*card).centre().x, family.centre().y}, {0, family.h});
  }
  pan_into_view(family);
  pan_into_view(goal().rect_of(*card));
}

void Viewport::zoom_by(float factor, Vec2 fixed_point) {
  const Camera from = goal();
  Camera to{.zoom = std::clamp(from.zoom * factor, kFarthestZoom, kClosestZoom)};
  if (factor < 1 && bounds_of(cards_, to).w < room().w / 3 && to.zoom < Camera::kLeastZoomForCards)
    return;
  const Vec2 arm = from.origin - fixed_point;
  to.origin =
      fixed_point + Vec2{arm.x * to.zoom / from.zoom, arm.y * to.layer_zoom() / from.layer_zoom()};
  glide_to(to);
}

bool Viewport::follow_pointer() {
  constexpr float kLeastDrag = 4;
  constexpr float kZoomPerNotch = 1.25f;
  const engine::Input& input = engine::frame_input();
  const PointerState touched = touch("tree.view", rect_);
  if (touched.hovered && (input.wheel != 0 || input.pinch != 1)) {
    zoom_by(std::pow(kZoomPerNotch, input.wheel) * input.pinch, input.pointer);
  }
  if (!touched.held) {
    grip_.reset();
    return !std::exchange(dragged_, false) && touched.clicked;
  }
  if (input.pointer == engine::Input::kNowhere) return false;
  if (!grip_) grip_ = input.pointer;
  const Vec2 pull = input.pointer - *grip_;
  dragged_ = dragged_ || length(pull) > kLeastDrag;
  if (dragged_) {
    glide_to({goal().origin + pull, goal().zoom});
    settle();
    grip_ = input.pointer;
  }
  return false;
}

std::optional<Card> Viewport::draw(const Replay& replay, NodePositions& positions,
                                   std::optional<CardSubject> chosen, float progress) {
  const bool clicked = follow_pointer();
  const auto glide = [](engine::Tween& tween) { return engine::animate(tween, tween.target()); };
  const Camera camera{{glide(x_), glide(y_)}, glide(zoom_)};
  const float arrival = glide(arrival_);

  const Vec2 pointer = engine::frame_input().pointer;
  const bool pointing = pointer_in(rect_) && pointer.x > rect_.x + Camera::kGutter && !dragged_;
  std::optional<Card> pointed;
  std::vector<Card> moving = cards_;
  for (std::size_t i = 0; i < moving.size(); ++i) {
    moving[i].x = engine::mix(start_x_[i], cards_[i].x, arrival);
    const Rect with_tabs = camera.rect_of(moving[i]).inset(-1, -14 * camera.layer_zoom());
    if (pointing && with_tabs.contains(pointer)) pointed = cards_[i];
  }

  Canvas canvas = engine::window_canvas();
  const engine::Clip clip(canvas, rect_);
  canvas.fill(rect_, palette::kWell);
  CanvasSurface surface(canvas);
  paint_tree(surface, {&replay, &positions, moving, camera, rect_, chosen,
                       pointed ? std::optional(pointed->subject) : std::nullopt, progress});
  return clicked ? pointed : std::nullopt;
}

}  // namespace ply::ui
