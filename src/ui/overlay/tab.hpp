#pragma once

#include <memory>

#include "core/side.hpp"
#include "ui/widgets/choice.hpp"

namespace ply {
class Cabinet;
struct GameModule;
}  // namespace ply

namespace ply::ui {

/// A page of the overlay. Overlay's constructor lists them.
class Tab {
 public:
  /// Between the panel's edge and a page's content. Scroll bars lie in it.
  static constexpr float kMargin = 16;

  virtual ~Tab() = default;

  virtual Option title() const = 0;
  virtual bool suits(const GameModule& /*game*/) const { return true; }
  /// `rect` includes the side margins. `side` is the seat that the user is looking at.
  virtual void draw(Cabinet& cabinet, Side side, Rect rect) = 0;
};

std::unique_ptr<Tab> make_ai_tab();
std::unique_ptr<Tab> make_search_tab();

}  // namespace ply::ui
