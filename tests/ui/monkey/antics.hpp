#pragma once

#include <map>
#include <string>

#include "ui/monkey/hands.hpp"

namespace ply::monkey {

/// The random events. Blind clicks alone would seldom get past a dialog, so most are aimed: at
/// what has just appeared, at what has been tried least, and at legal moves.
class Antics {
 public:
  explicit Antics(Rng& rng) : rng_(&rng) {}

  void perform(Hands& hands);
  /// The latest event, in words.
  const std::string& latest() const { return latest_; }
  /// How often each kind of event has happened.
  const std::map<std::string, int>& kinds() const { return kinds_; }
  std::size_t widgets_tried() const;

 private:
  void click(Hands& hands);
  void click_anywhere(Hands& hands);
  void drag(Hands& hands);
  void hover(Hands& hands);
  void turn_wheel(Hands& hands);
  void press_key(Hands& hands);
  void type(Hands& hands);
  void play_move(Hands& hands);
  void change_setting(Hands& hands);
  void drop(Hands& hands);
  void resize(Hands& hands);
  void wait(Hands& hands);

  bool one_in(std::size_t times) { return rng_->below(times) == 0; }
  engine::Vec2 point_in(engine::Rect rect);
  engine::Vec2 aim(Hands& hands);
  std::string some_text(Hands& hands);
  std::string some_value(const Setting& setting);

  Rng* rng_;
  std::string latest_;
  std::map<std::string, int> kinds_;
  std::map<std::string, int> tries_;  // by widget, without the digits in its name
};

}  // namespace ply::monkey
