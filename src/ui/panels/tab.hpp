#pragma once

#include <memory>
#include <optional>

#include "ai/player_spec.hpp"
#include "analysis/analysis_runner.hpp"
#include "engine/input.hpp"
#include "play/game_session.hpp"
#include "rules/side.hpp"
#include "storage/file_writer.hpp"
#include "training/live_training.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/board/miniature.hpp"
#include "ui/board/share_bars.hpp"
#include "ui/figure/projector.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/file_request.hpp"

namespace ply::ui {

class Sessions;

/// A search for the Tree tab to record.
struct TreeRequest {
  PlayerSpec spec;
  Position position;
};

/// What passes between the tabs and the screen, besides the session.
struct TabServices {
  /// Asks where to save `name`. `contents` is called on another thread, so it must stand alone.
  void export_file(std::string title, const std::string& name,
                   std::function<std::string()> contents) {
    file_request = {FileRequest::Purpose::Save, std::move(title), name.substr(name.rfind('.')),
                    name, [to = writer, contents = std::move(contents)](const std::string& path) {
                      to->save(path, contents);
                    }};
  }

  storage::FileWriter* writer;
  Projector projector{*writer};
  const Miniature* miniature = nullptr;  // without one, no tab takes the board's place
  std::optional<TreeRequest> tree_request;
  std::size_t tree_nodes = 0;

  learn::LiveTraining* live_training = nullptr;  // null where there is nothing to teach
  Sessions* sessions = nullptr;  // has each game's zero; null where that is not to be trained
  std::optional<FileRequest> file_request;
  analysis::AnalysisRunner* analysis_runner = nullptr;
  bool reviewing = false;          // the Analyse tab shows its Review page
  std::optional<Heat> heat;        // for the board, set anew in each frame
  std::vector<MoveShares> shares;  // likewise
  bool setup_wanted = false;
  bool play_wanted = false;
  bool tab_done = false;  // the overlay should return to its first tab
};

/// A page of the overlay. Overlay's constructor lists them.
class Tab {
 public:
  /// Between the panel's edge and a page's content. Scroll bars lie in it.
  static constexpr float kMargin = 16;

  virtual ~Tab() = default;

  virtual Option title() const = 0;
  virtual bool suits(const GameModule& /*game*/) const { return true; }
  /// Whether the overlay offers a choice of seat above the page.
  virtual bool is_per_seat() const { return true; }
  /// `rect` includes the side margins. `side` is the seat that the user is looking at.
  virtual void draw(GameSession& session, Side side, Rect rect) = 0;

  /// While a tab takes the board's place, the game waits and `draw_board_area` fills that place.
  virtual bool replaces_board() const { return false; }
  virtual void draw_board_area(GameSession& /*session*/, Rect /*rect*/,
                               const engine::Input& /*keys*/, float /*dt*/) {}
  /// Called when the tab is no longer on show, so that it stops its work.
  virtual void leave() {}
};

std::unique_ptr<Tab> make_tree_tab(TabServices& services);
std::unique_ptr<Tab> make_compare_tab(TabServices& services);
std::unique_ptr<Tab> make_ai_tab(TabServices& services);
std::unique_ptr<Tab> make_search_tab();
std::unique_ptr<Tab> make_analysis_tab(TabServices& services);
std::unique_ptr<Tab> make_learn_tab(TabServices& services);

}  // namespace ply::ui
