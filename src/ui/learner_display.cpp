#include "ui/learner_display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "match/learn/classroom.hpp"

namespace ply::ui {
namespace {

using learn::Classroom;
using learn::Ending;
using learn::Opinion;

bool is_blank(const Opinion& opinion) { return !opinion.total && !opinion.expected; }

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
  if (!opinion.expected) return {move, "untried", Faint};
  constexpr learn::PerEnding<std::string_view> kWords{{"win", "draw", "loss", "illegal"}};
  constexpr learn::PerEnding<MoveLabel::Tone> kTones{{Good, Neutral, Bad, Bad}};
  return {move, fmt::format("{}{}", kWords[*opinion.expected], opinion.sure ? "" : "?"),
          kTones[*opinion.expected]};
}

std::vector<MoveLabel> award_labels(const Classroom::Lesson& lesson) {
  std::vector<MoveLabel> labels;
  for (std::size_t turn = 0; turn < lesson.game.turns.size(); ++turn) {
    const Opinion earned = lesson.desk->pupil().learner->lesson(lesson.game, turn);
    if (is_blank(earned)) continue;
    MoveLabel label = label_of(lesson.game.turns[turn].cell, earned);
    label.role = MoveLabel::Role::Award;
    std::erase_if(labels, [&](const MoveLabel& earlier) { return earlier.move == label.move; });
    labels.push_back(std::move(label));
  }
  return labels;
}

/// The learner whose values are on the board: the one to move, else the one on show.
const learn::Learner* rater_at(const Station& station) {
  const Classroom& classroom = *station.classroom();
  const learn::Desk* mover = classroom.desk_at(station.cabinet().position().side_to_move());
  const learn::Desk* desk = mover && !classroom.watching() ? mover : classroom.desk();
  return desk ? desk->pupil().learner.get() : nullptr;
}

learn::Sight board_at(const Station& station) {
  return station.classroom()->lab().course().see(station.cabinet().position());
}

std::string lesson_news(const Station& station) {
  const Classroom& classroom = *station.classroom();
  if (classroom.showing_loss()) return "It may play like this again.";
  if (station.cabinet().taken_back()) return "An undone game teaches nothing.";
  const Classroom::Lesson* lesson = classroom.lesson();
  if (!lesson) return {};
  for (std::size_t turn = lesson->game.turns.size(); turn-- > 0;) {
    const Opinion earned = lesson->desk->pupil().learner->lesson(lesson->game, turn);
    if (!earned.total) continue;
    if (std::ranges::all_of(lesson->game.turns, &learn::Turn::own))
      return "Both sides' moves are rewarded.";
    return fmt::format("The learner's reward: {}.", total_text(*earned.total));
  }
  return "The learner passes the result back.";
}

Status result_news(const Station& station, Status status) {
  const Match& match = station.cabinet().match();
  const std::string news = lesson_news(station);
  if (station.classroom()->showing_loss()) status.headline = "Beaten";
  if (match.refused()) {
    status.detail =
        fmt::format("Cell {} is taken. {}", match.position().move_id(*match.refused()), news);
  } else if (!news.empty()) {
    status.detail = news;
  }
  return status;
}

std::string choice_news(const learn::Learner& learner, learn::Sight board) {
  const learn::CellSet untried =
      learn::CellSet::where([&](int cell) { return is_blank(learner.opinion(board, cell)); });
  const learn::CellSet favourites = learner.favourites(board);
  if (untried == learn::CellSet::all()) return "It has never seen this board, so any cell will do.";
  if (favourites == untried) return "Nothing it has tried here went well, so it tries a new cell.";
  return "It picks a cell that it rates best.";
}

}  // namespace

std::vector<MoveLabel> learner_labels(const Station& station) {
  const Classroom& classroom = *station.classroom();
  if (!classroom.shows_values()) return {};
  if (station.cabinet().match().outcome()) {
    const Classroom::Lesson* lesson = classroom.lesson();
    return lesson && station.verdict() ? award_labels(*lesson) : std::vector<MoveLabel>{};
  }
  const learn::Learner* learner = rater_at(station);
  if (!learner) return {};
  const learn::Sight board = board_at(station);
  const learn::CellSet favourites = learner->favourites(board);
  const bool has_preference = favourites != learn::CellSet::all();
  std::vector<MoveLabel> labels;
  for (int cell = 0; cell < learn::kCells; ++cell) {
    labels.push_back(label_of(cell, learner->opinion(board, cell)));
    if (has_preference && favourites.has(cell)) labels.back().role = MoveLabel::Role::Favourite;
  }
  return labels;
}

Status with_learner_news(const Station& station, Status usual) {
  const Classroom* classroom = station.classroom();
  if (!classroom || !classroom->desk()) return usual;
  if (station.verdict()) return result_news(station, std::move(usual));
  const Cabinet& cabinet = station.cabinet();
  if (cabinet.match().outcome()) return usual;

  const std::string& learners_side = cabinet.game().side_names[*classroom->side()];
  const Side mover = cabinet.position().side_to_move();
  if (classroom->showing_loss()) {
    return {
        "How to beat it",
        fmt::format("The learner is {}, and plays only moves that it rates best.", learners_side),
        engine::palette::kAccent};
  }
  if (classroom->watching() && !cabinet.paused()) {
    return {"Training game " + with_commas(classroom->desk()->pupil().games + 1),
            fmt::format("The learner is {}. It may explore instead of playing its best.",
                        learners_side),
            engine::palette::kAccent};
  }
  if (cabinet.thinking() && classroom->desk_at(mover)) {
    usual.detail = choice_news(*rater_at(station), board_at(station));
  } else if (cabinet.human_to_move() && cabinet.match().at_end() && classroom->shows_values()) {
    usual.detail = "The labels show how the learner would rate each cell in your place.";
  }
  return usual;
}

}  // namespace ply::ui
