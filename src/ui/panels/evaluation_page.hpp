#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/latest_job.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/panels/tab.hpp"
#include "ui/panels/table_editor.hpp"

namespace ply::ui {

/// "Why this score?": an evaluation of the position term by term, its heat on the board, and its
/// weights and tables to edit.
class EvaluationPage {
 public:
  /// `side` is the seat on show, whose player comes first. `rect` includes the tab's side margins.
  void draw(GameSession& session, Side side, TabServices& services, Rect rect);

 private:
  /// Whose evaluation it is: a seat's, or one of those that the game offers.
  struct Subject {
    std::string label;
    PlayerSpec player;  // no preset
    std::optional<Side> seat;
  };
  struct Question {
    Position position;
    PlayerSpec player;
  };
  struct Answer {
    Side to_move;
    Breakdown breakdown;
  };

  void follow_game(const GameModule& game);
  Subject choose_subject(const GameSession& session, Side side, Rect row);
  void ask(const Position& position, const PlayerSpec& player);
  void point_to_tables(Column& column);
  void retune(GameSession& session, const Subject& subject);
  void offer_seat(GameSession& session, Side side, const Subject& subject, Rect row);
  /// Returns the heat of the term that is pointed at or picked, or else of them all.
  Heat draw_terms(Column& column, const GameModule& game, const Answer& answer);

  const GameModule* game_ = nullptr;
  std::map<const GameModule*, std::vector<Subject>> offered_;  // as the user has edited them
  std::optional<std::size_t> offer_;  // the one chosen in place of a seat's
  std::size_t seat_ = 0;              // among the seats that have an evaluation
  bool on_tables_ = false;
  std::string picked_term_;
  SettingsEditor weights_{"evaluation"};
  TableEditor tables_;

  std::optional<Question> asked_;
  std::optional<Answer> answer_;  // the latest, which lags a moment behind a change
  LatestJob<Answer> job_;
};

}  // namespace ply::ui
