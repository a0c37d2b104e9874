#pragma once

#include <optional>
#include <string>

#include "ai/player_instance.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/panels/tab.hpp"
#include "ui/zero/stage.hpp"

namespace ply::ui {

/// The part of the Learn tab that trains zero, seats its snapshots and shows what it thinks.
class ZeroPage {
 public:
  explicit ZeroPage(TabServices& services) : services_(&services) {}

  /// `rect` includes the side margins.
  void draw(GameSession& session, Rect rect);

  /// Whether the stage takes the board's place.
  bool watching() const { return stage_.has_value(); }
  void draw_stage(const GameSession& session, Rect rect, const engine::Input& input, float dt);
  void leave();

 private:
  /// A seated zero's thoughts on the position on the board.
  struct Thought {
    PlayerSpec player;
    Position position;
    std::vector<MoveShares> shares;
  };

  void watch(const GameModule& game);
  void draw_start(Column& column, zero::Controller& controller);
  void draw_snapshots(Column& column, GameSession& session, const zero::Controller& controller);
  void draw_thoughts(Column& column, GameSession& session);
  void draw_settings(Column& column, zero::Controller& controller);
  void draw_files(Rect& rect, zero::Controller& controller);

  TabServices* services_;
  std::optional<ZeroStage> stage_;
  /// For each seat, the games of the snapshot that was chosen, or kYou.
  PerSide<std::int64_t> chosen_{{kYou, kLatest}};
  static constexpr std::int64_t kYou = -1;
  static constexpr std::int64_t kLatest = zero::kMostGames;
  bool shows_thoughts_ = false;
  std::optional<Thought> thought_;
  SettingsEditor editor_{"zero"};
  PlayerInstance thinker_;  // for the job's thread alone
  LatestJob<std::vector<MoveShares>> thinking_;
};

}  // namespace ply::ui
