#include "engine/page_events.hpp"

#include <map>
#include <nlohmann/json.hpp>

namespace ply::engine {
namespace {

Event::Kind kind_named(const std::string& name) {
  using enum Event::Kind;
  static const std::map<std::string, Event::Kind> kKinds{
      {"move", PointerMove},   {"down", PointerDown},     {"up", PointerUp},
      {"leave", PointerLeave}, {"down2", SecondaryClick}, {"up2", SecondaryRelease},
      {"wheel", Wheel},        {"swipe", Swipe},          {"pinch", Pinch},
      {"keydown", KeyDown},    {"keyup", KeyUp},          {"text", Text},
      {"drop", FileDrop},      {"droptext", TextDrop},    {"chosen", FileChosen},
      {"notice", Notice}};
  return kKinds.at(name);
}

/// `name` is a KeyboardEvent's `key`, with a letter in lower case.
Key key_named(const std::string& name) {
  using enum Key;
  static const std::map<std::string, Key> kKeys{
      {"Backspace", Backspace}, {"Tab", Tab},        {"Enter", Enter},      {"Escape", Escape},
      {"Delete", Delete},       {"ArrowLeft", Left}, {"ArrowRight", Right}, {"ArrowUp", Up},
      {"ArrowDown", Down},      {"Home", Home},      {"End", End},          {"PageUp", PageUp},
      {"PageDown", PageDown},   {"F1", F1},          {"F11", F11}};
  if (name.size() == 1) return key_of(name[0]);
  const auto found = kKeys.find(name);
  return found == kKeys.end() ? None : found->second;
}

}  // namespace

std::vector<Event> page_events(std::string_view list) {
  std::vector<Event> events;
  for (const nlohmann::json& event : nlohmann::json::parse(list)) {
    events.push_back({.kind = kind_named(event.at("kind")),
                      .pixel = {event.value("x", 0.0f), event.value("y", 0.0f)},
                      .amount = event.value("amount", 0.0f),
                      .key = key_named(event.value("key", "")),
                      .ctrl = event.value("ctrl", false),
                      .shift = event.value("shift", false),
                      .text = event.value("text", ""),
                      .repeat = event.value("repeat", false)});
  }
  return events;
}

}  // namespace ply::engine
