#pragma once

#include <imgui.h>

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "engine/tween.hpp"
#include "ui/widgets/toolkit.hpp"

// For the widgets' own source files.
namespace ply::ui {

struct WidgetMemory {
  int last_seen = -1;  // as ImGui counts frames
  bool appearing = true;
  std::optional<engine::Rect> visible;
  engine::Tween hover{0, 0.14f};
  engine::Tween motion{0};   // of whatever slides: a knob, a highlight, scrolled content
  float content_height = 0;  // of a scroll area or a fold
  bool open = false;

  /// Eases `motion`, except in a widget that was not there a frame ago.
  float glide(float target);
};

struct Toolkit::State {
  std::map<std::string, WidgetMemory, std::less<>> widgets;

  struct {
    engine::Rect anchor;
    int last_seen = -1;
    std::optional<double> since;
  } tooltip;

  struct {
    std::string name;  // of the field being edited
    std::array<char, 4096> text{};
    int age = 0;  // in frames
  } typing;

  int captured_frame = -2;  // the latest in which a widget or front layer had the pointer
};

Toolkit::State& toolkit_state();

/// Notes that a widget is on screen in this frame.
WidgetMemory& remember(std::string_view name, engine::Rect rect);

/// The pointer is inside `rect`, which nothing covers or clips there.
bool pointer_in(engine::Rect rect);

/// How far a finger has moved content that can scroll in `rect` upwards.
float swiped_in(engine::Rect rect);

/// Returns how far a drag of the thumb moves the content.
float scroll_bar(std::string_view name, engine::Rect track, float offset, float content_height);

std::string option_name(std::string_view widget, std::string_view label);

inline ImVec2 to_imgui(engine::Vec2 v) { return {v.x, v.y}; }
inline engine::Vec2 from_imgui(ImVec2 v) { return {v.x, v.y}; }
inline engine::Rect screen_rect() {
  return engine::Rect::between({}, from_imgui(ImGui::GetIO().DisplaySize));
}

}  // namespace ply::ui
