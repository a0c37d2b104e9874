#pragma once

#include <memory>
#include <optional>

#include "core/side.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/file_request.hpp"

namespace ply {
class Cabinet;
struct GameModule;
namespace learn {
class Classroom;
}
}  // namespace ply

namespace ply::ui {

/// What passes between the tabs and the screen, besides the cabinet.
struct TabServices {
  learn::Classroom* classroom = nullptr;  // null where there is nothing to teach
  std::optional<FileRequest> file_request;
};

/// A page of the overlay. Overlay's constructor lists them.
class Tab {
 public:
  /// Between the panel's edge and a page's content. Scroll bars lie in it.
  static constexpr float kMargin = 16;

  virtual ~Tab() = default;

  virtual Option title() const = 0;
  virtual bool suits(const GameModule& /*game*/) const { return true; }
  /// If not, the overlay offers no choice of seat above it.
  virtual bool is_per_seat() const { return true; }
  /// `rect` includes the side margins. `side` is the seat that the user is looking at.
  virtual void draw(Cabinet& cabinet, Side side, Rect rect) = 0;
};

std::unique_ptr<Tab> make_ai_tab();
std::unique_ptr<Tab> make_search_tab();
std::unique_ptr<Tab> make_learn_tab(TabServices& services);

}  // namespace ply::ui
