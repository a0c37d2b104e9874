#include "ui/monkey/hands.hpp"

#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "games/view/catalog.hpp"
#include "ui/widgets/toolkit_state.hpp"

namespace ply::monkey {

using engine::Event;

Hands::Hands(const Cage& cage, std::uint64_t seed)
    : app(window, {.catalog = {all_games(), make_view, &file_formats()},
                   .seed = seed,
                   .data_dir = cage.data_dir(),
                   .file_root = cage.home()}) {
  frame();
}

void Hands::step(std::span<const Event> events, float dt) {
  // My games counts for the game from which it was opened.
  if (!app.my_games()) drawn_game_ = view() ? &view()->session().game() : nullptr;
  if (app.tournament()) drawn_game_ = &app.tournament()->game();
  if (app.practice()) drawn_game_ = app.practice()->game();
  app.frame(events, dt);
}

void Hands::frame(float dt) {
  constexpr int kFramesPerPicture = 499;
  step({}, dt);
  if (++frames_ % kFramesPerPicture == 0) app.render();
}

void Hands::send(std::initializer_list<Event> events) {
  step(events, 1.0f / 60);
  for (std::size_t seen = 1; seen < events.size(); ++seen) frame();
}

void Hands::click(engine::Vec2 point) {
  send({pointer(Event::Kind::PointerDown, point), pointer(Event::Kind::PointerUp, point)});
}

void Hands::scroll(std::string_view area, float turns) {
  // In its margin, no control takes the wheel.
  send({pointer(Event::Kind::PointerMove, app.toolkit().find(area).value().at(0.02f, 0.5f))});
  frame();
  send({{.kind = Event::Kind::Wheel, .amount = turns}});
  for (int settling = 0; settling < 4; ++settling) frame(0.3f);
}

void Hands::press(engine::Key key, bool ctrl, bool shift) {
  send({{.kind = Event::Kind::KeyDown, .key = key, .ctrl = ctrl, .shift = shift},
        {.kind = Event::Kind::KeyUp, .key = key}});
}

std::vector<Hands::Widget> Hands::widgets() {
  std::vector<Widget> shown;
  std::map<std::string, int, std::less<>> since;
  const int now = ImGui::GetFrameCount();
  for (const auto& [name, memory] : ui::toolkit_state().widgets) {
    if (memory.last_seen != now || !memory.visible) continue;
    const auto known = shown_since_.find(name);
    shown.push_back({name, *memory.visible, known == shown_since_.end() ? now : known->second});
    since.emplace_hint(since.end(), name, shown.back().since);
  }
  shown_since_ = std::move(since);
  return shown;
}

}  // namespace ply::monkey
