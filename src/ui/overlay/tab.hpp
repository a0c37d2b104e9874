#pragma once

#include <memory>
#include <optional>

#include "ai/player_spec.hpp"
#include "core/side.hpp"
#include "engine/input.hpp"
#include "ui/overlay/exporter.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/file_request.hpp"

namespace ply {
class Cabinet;
struct GameModule;
namespace analysis {
class Adviser;
}
namespace learn {
class Classroom;
}
}  // namespace ply

namespace ply::ui {

struct Miniature;

/// A search for the Tree tab to record.
struct TreeRequest {
  PlayerSpec spec;
  Position position;
};

/// What passes between the tabs and the screen, besides the cabinet.
struct TabServices {
  const Miniature* miniature = nullptr;  // without one, no tab takes the stage
  std::optional<TreeRequest> tree_request;
  std::size_t tree_nodes = 0;
  Exporter exporter;
  learn::Classroom* classroom = nullptr;  // null where there is nothing to teach
  std::optional<FileRequest> file_request;
  analysis::Adviser* adviser = nullptr;
  bool reviewing = false;  // the Analyse tab's page
  bool setup_wanted = false;
  bool play_wanted = false;
  bool tab_done = false;  // back to the first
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

  /// While such a tab is chosen the game waits, and `draw_stage` fills the board's side of the
  /// screen.
  virtual bool takes_stage() const { return false; }
  virtual void draw_stage(Cabinet& /*cabinet*/, Rect /*rect*/, const engine::Input& /*keys*/,
                          float /*dt*/) {}
  /// It is no longer on show, and should stop its work.
  virtual void leave() {}
};

std::unique_ptr<Tab> make_tree_tab(TabServices& services);
std::unique_ptr<Tab> make_compare_tab(TabServices& services);
std::unique_ptr<Tab> make_ai_tab();
std::unique_ptr<Tab> make_search_tab();
std::unique_ptr<Tab> make_analysis_tab(TabServices& services);
std::unique_ptr<Tab> make_learn_tab(TabServices& services);

}  // namespace ply::ui
