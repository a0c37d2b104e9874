#include "ui/screens/learner_display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "training/live_training.hpp"

namespace ply::ui {
namespace {

using learn::Ending;
using learn::LiveTraining;
using learn::Opinion;

bool is_blank(const Opinion& opinion) {
  return !opinion.total && !opinion.expected && !opinion.q_value;
}

std::string total_text(double total) {
  if (total == 0) return "0";
  const double size = std::abs(total);
  const std::string digits =
      size < 100 ? fmt::format("{:.3g}", size) : with_commas(std::llround(size));
  return (total > 0 ? "+" : "−") + digits;
}

MoveLabel label_of(int cell, const Opinion& opinion) {
  using enum MoveLabel::Tone;
  const Move move = learn::move_to(cell);
  if (opinion.total) {
    const MoveLabel::Tone tone = *opinion.total > 0 ? Good : Bad;
    return {move, total_text(*opinion.total), *opinion.total == 0 ? Neutral : tone};
  }
  if (opinion.q_value) {
    const double shown = std::round(*opinion.q_value * 100) / 100;
    const MoveLabel::Tone tone = shown > 0 ? Good : Bad;
    return {move, signed_text(shown, 2), shown == 0 ? Neutral : tone};
  }
  if (!opinion.expected) return {move, "untried", Faint};
  constexpr learn::PerEnding<std::string_view> kWords{{"win", "draw", "loss", "illegal"}};
  constexpr learn::PerEnding<MoveLabel::Tone> kTones{{Good, Neutral, Bad, Bad}};
  return {move, fmt::format("{}{}", kWords[*opinion.expected], opinion.sure ? "" : "?"),
          kTones[*opinion.expected]};
}

std::vector<MoveLabel> award_labels(const LiveTraining::LearnedGame& learned) {
  std::vector<MoveLabel> labels;
  for (std::size_t turn = 0; turn < learned.game.turns.size(); ++turn) {
    const Opinion earned = learned.controller->snapshot().learner->credit_for(learned.game, turn);
    if (is_blank(earned)) continue;
    MoveLabel label = label_of(learned.game.turns[turn].cell, earned);
    label.role = MoveLabel::Role::Award;
    std::erase_if(labels, [&](const MoveLabel& earlier) { return earlier.move == label.move; });
    labels.push_back(std::move(label));
  }
  return labels;
}

/// The learner whose values are on the board: the one to move, else the one on show.
const learn::Learner* rater_at(const SessionView& view) {
  const LiveTraining& live_training = *view.live_training();
  const learn::LearnerController* mover =
      live_training.controller_at(view.session().position().side_to_move());
  const learn::LearnerController* controller =
      mover && !live_training.watching() ? mover : live_training.controller();
  return controller ? controller->snapshot().learner.get() : nullptr;
}

learn::Observation board_at(const SessionView& view) {
  return view.live_training()->registry().environment().observe(view.session().position());
}

std::string learning_news(const SessionView& view) {
  const LiveTraining& live_training = *view.live_training();
  if (live_training.showing_loss()) return "It may play like this again.";
  if (view.session().taken_back()) return "An undone game teaches nothing.";
  const LiveTraining::LearnedGame* learned = live_training.learned_game();
  if (!learned) return {};
  if (const auto updates = learned->controller->snapshot().learner->last_updates();
      !updates.empty()) {
    return count_of(updates.size(), "update") + " made.";
  }
  for (std::size_t turn = learned->game.turns.size(); turn-- > 0;) {
    const Opinion earned = learned->controller->snapshot().learner->credit_for(learned->game, turn);
    if (!earned.total) continue;
    if (std::ranges::all_of(learned->game.turns, &learn::Turn::own))
      return "Both sides' moves are rewarded.";
    return fmt::format("The learner's reward: {}.", total_text(*earned.total));
  }
  return "The learner passes the result back.";
}

Status result_news(const SessionView& view, Status status) {
  const GameCursor& cursor = view.session().cursor();
  const std::string news = learning_news(view);
  if (view.live_training()->showing_loss()) status.headline = "Beaten";
  if (cursor.refused()) {
    status.detail =
        fmt::format("Cell {} is taken. {}", cursor.position().move_id(*cursor.refused()), news);
  } else if (!news.empty()) {
    status.detail = news;
  }
  return status;
}

std::string choice_news(const learn::Learner& learner, learn::Observation board) {
  const learn::CellSet untried =
      learn::CellSet::where([&](int cell) { return is_blank(learner.opinion(board, cell)); });
  const learn::CellSet favourites = learner.favourites(board);
  if (untried == learn::CellSet::all()) return "It has never seen this board, so any cell will do.";
  if (favourites == untried) return "Nothing it has tried here went well, so it tries a new cell.";
  return "It picks a cell that it rates best.";
}

}  // namespace

std::vector<MoveLabel> learner_labels(const SessionView& view) {
  const LiveTraining& live_training = *view.live_training();
  if (!live_training.shows_values()) return {};
  if (view.session().cursor().outcome()) {
    const LiveTraining::LearnedGame* learned = live_training.learned_game();
    return learned && view.verdict() ? award_labels(*learned) : std::vector<MoveLabel>{};
  }
  const learn::Learner* learner = rater_at(view);
  if (!learner) return {};
  const learn::Observation board = board_at(view);
  const learn::CellSet favourites = learner->favourites(board);
  const bool has_preference = favourites != learn::CellSet::all();
  std::vector<MoveLabel> labels;
  for (int cell = 0; cell < learn::kCells; ++cell) {
    labels.push_back(label_of(cell, learner->opinion(board, cell)));
    if (has_preference && favourites.has(cell)) labels.back().role = MoveLabel::Role::Favourite;
  }
  return labels;
}

Status with_learner_news(const SessionView& view, Status usual) {
  const LiveTraining* live_training = view.live_training();
  if (!live_training || !live_training->controller()) return usual;
  if (view.verdict()) return result_news(view, std::move(usual));
  const GameSession& session = view.session();
  if (session.cursor().outcome()) return usual;

  const std::string& learners_side = session.game().side_names[*live_training->side()];
  const Side mover = session.position().side_to_move();
  if (live_training->showing_loss()) {
    return {
        "How to beat it",
        fmt::format("The learner is {}, and plays only moves that it rates best.", learners_side),
        palette::kAccent};
  }
  if (live_training->watching() && !session.paused()) {
    return {"Training game " + with_commas(live_training->controller()->snapshot().games + 1),
            fmt::format("The learner is {}. It may explore instead of playing its best.",
                        learners_side),
            palette::kAccent};
  }
  if (session.thinking() && live_training->controller_at(mover)) {
    usual.detail = choice_news(*rater_at(view), board_at(view));
  } else if (session.human_to_move() && session.cursor().at_end() &&
             live_training->shows_values()) {
    usual.detail = "The labels show how the learner would rate each cell in your place.";
  }
  return usual;
}

}  // namespace ply::ui
