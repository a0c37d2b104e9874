#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "match/cabinet.hpp"
#include "ui/board/board_view.hpp"

namespace ply::analysis {
class Adviser;
}

namespace ply::ladder {
class Climb;
}

namespace ply::learn {
class Classroom;
class Lab;
}  // namespace ply::learn

namespace ply::ui {

struct Record;

/// A running game and the board that shows it.
class Station {
 public:
  /// The least time that an AI takes to answer a human, lest both moves land together.
  static constexpr double kReplySeconds = 0.45;

  Station(const GameModule& game, std::unique_ptr<BoardView> view, std::uint64_t seed,
          const std::function<void()>& wake);
  ~Station();

  /// Lets the learners of `lab`, which must outlive the station, play and learn here.
  void admit(learn::Lab& lab);
  /// Null until then.
  learn::Classroom* classroom() const { return classroom_.get(); }

  /// The opened game that is being replayed here. Null elsewhere.
  const Record* record() const { return record_.get(); }
  void set_record(std::shared_ptr<const Record> record) { record_ = std::move(record); }

  /// `climb` stands beside this station's cabinet.
  void admit(std::unique_ptr<ladder::Climb> climb);
  /// Null where games are not for the ladder.
  const ladder::Climb* climb() const { return climb_.get(); }

  analysis::Adviser& adviser() { return *adviser_; }
  const analysis::Adviser& adviser() const { return *adviser_; }
  Cabinet& cabinet() { return cabinet_; }
  const Cabinet& cabinet() const { return cabinet_; }
  BoardView& view() { return *view_; }
  const BoardView& view() const { return *view_; }

  /// Lets `dt` pass, then plays the move that `input` completes. Returns the sounds now due.
  std::vector<engine::Sound> update(const engine::Input& input, float dt);
  void draw(engine::Canvas canvas);
  /// Stops the search under way, for a station that is no longer shown. `update` starts it again.
  void suspend();

  /// The outcome, once the move that brought it has landed on the board.
  std::optional<Outcome> verdict() const;
  /// Whether the verdict has stood for `seconds`. If not yet, asks for a frame when it will have.
  bool rested(float seconds) const;
  std::optional<Side> lone_human() const { return cabinet_.lone_human(); }
  bool has_human() const { return cabinet_.has_human(); }
  /// The AI that is seated, or else the game's default one.
  PlayerSpec usual_opponent() const;

 private:
  bool low_time_warning_due();
  engine::Sound fanfare(const Outcome& outcome) const;

  Cabinet cabinet_;
  std::unique_ptr<analysis::Adviser> adviser_;
  std::unique_ptr<learn::Classroom> classroom_;
  std::unique_ptr<ladder::Climb> climb_;
  std::unique_ptr<BoardView> view_;
  std::shared_ptr<const Record> record_;
  std::optional<Side> faced_;  // the human whom the board last turned to face
  std::optional<float> verdict_age_;
  PerSide<bool> warned_;  // of low time, in this game
};

}  // namespace ply::ui
