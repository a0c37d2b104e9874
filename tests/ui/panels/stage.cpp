#include "stage.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace ply::test {

using EventKind = engine::Event::Kind;

Stage::Stage(std::function<void()> scene, const engine::WindowOptions& options)
    : scene_(std::move(scene)), window_(options) {}

void Stage::frame(float seconds) {
  gui_.begin_frame(queue_.next(window_.scale()), seconds);
  scene_();
  gui_.end_frame();
}

void Stage::settle() {
  int frames = 0;
  do {
    frame();
    REQUIRE_MESSAGE(++frames < 30, "the widgets keep asking for frames");
  } while (gui_.next_frame_in());
}

void Stage::send(engine::Event event) {
  event.pixel = pixel_;
  queue_.push(std::move(event));
  frame();
}

void Stage::hover(engine::Vec2 point) {
  pixel_ = point * window_.scale();
  send({EventKind::PointerMove});
}

void Stage::hold(engine::Vec2 point) {
  pixel_ = point * window_.scale();
  send({EventKind::PointerDown});
}

void Stage::release() { send({EventKind::PointerUp}); }

void Stage::click(engine::Vec2 point) {
  hold(point);
  release();
}

void Stage::scroll(float notches) { send({.kind = EventKind::Wheel, .amount = -notches}); }

void Stage::press(engine::Key key) {
  send({.kind = EventKind::KeyDown, .key = key});
  send({.kind = EventKind::KeyUp, .key = key});
}

void Stage::type_into(std::string_view widget, const std::string& text, engine::Key last) {
  click(widget);
  while (gui_.next_frame_in() == 0.0f) frame();
  send({.kind = EventKind::Text, .text = text});
  press(last);
}

engine::Rect Stage::rect_of(std::string_view widget) const {
  REQUIRE_MESSAGE(shows(widget), std::string(widget), " is not on screen");
  return *toolkit_.find(widget);
}

}  // namespace ply::test
