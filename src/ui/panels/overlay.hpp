#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "rules/side.hpp"
#include "ui/panels/seat_focus.hpp"
#include "ui/panels/tab.hpp"

namespace ply::ui {

/// The panel beside the board: who sits in each seat, how they are set, and what they are thinking.
/// It knows no game and no algorithm, only their tables of settings and their reports.
class Overlay {
 public:
  explicit Overlay(storage::FileWriter& writer);
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  /// Makes its own Layer. It needs 320 by 480 units, and scrolls what does not fit.
  void draw(GameSession& session, Rect rect);

  /// For any tree or chart, in a tab or not. Whoever draws the overlay draws this after it.
  Projector& projector() { return services_.projector; }
  bool projecting() const { return services_.projector.is_on(); }

  /// The seat on show. It moves to the AI's whenever the seats are changed from outside.
  Side seat() const { return focus_.side(); }

  /// The drawn game's small board, without which there are no Tree and Compare tabs.
  void set_miniature(const Miniature& miniature) { services_.miniature = &miniature; }
  /// Whether the tab on show draws in the board's place, even while the panel is hidden.
  bool replaces_board() const { return tab_ != nullptr && tab_->replaces_board(); }
  /// Draws the tab in the board's place. Call it inside a Layer.
  void draw_board_area(GameSession& session, Rect rect, const engine::Input& keys, float dt) {
    tab_->draw_board_area(session, rect, keys, dt);
  }
  /// Gives the board its place back.
  void restore_board();
  void show_tree(TreeRequest request);
  /// The nodes of the recording on show; 0 while one is being made.
  std::size_t tree_nodes() const { return services_.tree_nodes; }

  /// The drawn session's learners, and the owner of the zeros. Without either there is no Learn
  /// tab.
  void set_learners(learn::LiveTraining* live_training, Sessions* sessions) {
    services_.sessions = sessions;
    services_.live_training = live_training;
  }
  std::optional<FileRequest> take_file_request() {
    return std::exchange(services_.file_request, std::nullopt);
  }

  /// The drawn session's analysis, which the Analyse tab needs. May be null.
  void set_analysis_runner(analysis::AnalysisRunner* analysis_runner) {
    services_.analysis_runner = analysis_runner;
  }
  void show_analysis(bool review);
  std::optional<Heat> take_heat() { return std::exchange(services_.heat, std::nullopt); }
  std::vector<MoveShares> take_shares() { return std::exchange(services_.shares, {}); }
  bool take_setup_request() { return std::exchange(services_.setup_wanted, false); }
  bool take_play_request() { return std::exchange(services_.play_wanted, false); }

  /// Leaves a tab that would count as help.
  void hide_advice() {
    if (tab_ == analysis_tab_ || replaces_board()) show_first_tab();
  }

  /// An analysis board's page, which takes the place of those on the seats. Null for none.
  void set_game_tab(Tab* tab) { game_tab_ = tab; }
  /// Turns to the analysis board's page if there is one, or else to the first seat's.
  void show_first_tab() { show(tabs_.front().get()); }

 private:
  void show(Tab* tab);
  void choose_tab(const GameModule& game, Rect rect);
  void choose_seat(const GameSession& session, Rect rect);

  TabServices services_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  Tab* tree_tab_ = nullptr;
  Tab* game_tab_ = nullptr;
  Tab* tab_ = nullptr;
  Tab* analysis_tab_ = nullptr;
  SeatFocus focus_;
};

}  // namespace ply::ui
