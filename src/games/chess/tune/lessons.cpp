#include "games/chess/tune/lessons.hpp"

#include <cmath>
#include <optional>

#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/engine/network/network_evaluator.hpp"
#include "games/chess/tune/targets.hpp"

namespace ply::chess::engine {
namespace {

using tune::Family;

constexpr std::size_t kPassageTurns = 8;
/// The share of each target that comes from the teacher.
constexpr float kTeachersSay = 0.4F;
constexpr std::size_t kNeighbours = 2;

/// A position whose two views are in a family.
struct Shown {
  PieceMap pieces;
  PerSide<Viewpoint> viewpoints;
  PerSide<int> views{{Family::kEmptyView, Family::kEmptyView}};
};

/// A board that keeps the classic evaluation's accumulator up to date.
struct Replay {
  explicit Replay(const Board& start) : board(start), accumulator(Evaluator::accumulate(start)) {}

  void play(Move move) {
    accumulator = Evaluator::after(accumulator, board, move);
    board.play(move);
  }

  Board board;
  Evaluator::Accumulator accumulator;
};

Shown show(const Board& board, const Shown& relative, Family& family) {
  Shown shown{PieceMap(board)};
  for (const Side side : kSides) {
    const Viewpoint viewpoint = shown.viewpoints[side] = Viewpoint::of(board, side);
    const int parent =
        viewpoint == relative.viewpoints[side] ? relative.views[side] : Family::kEmptyView;
    const PieceMap before = parent == Family::kEmptyView ? PieceMap() : relative.pieces;
    const auto note = [&](const PieceMap& map, float sign) {
      for (const Square square : Squares(shown.pieces.differences(before) & map.occupied())) {
        family.changes.push_back({static_cast<std::uint16_t>(viewpoint.input(map, square)), sign});
      }
    };
    note(shown.pieces, 1);
    note(before, -1);
    shown.views[side] = family.close_view(parent);
  }
  return shown;
}

float gain_for(const Board& board, Side leader) {
  return static_cast<float>(winning_scale(board, leader)) / kFullScale;
}

}  // namespace

class Lessons::Maker {
 public:
  /// With a teacher that has no network yet, the samples are for learning that network.
  Maker(const Lessons& lessons, const std::optional<Teacher>& teacher) : lessons_(&lessons) {
    if (teacher) classic_share_ = teacher->classic_share;
    if (teacher && teacher->network) teacher_.emplace(teacher->network, 1);
  }

  void operator()(std::size_t index, Rng& rng, Family& family) {
    const auto [number, first] = lessons_->passages_[index];
    const Game& game = lessons_->games_[number];
    const auto& turns = game.moves.turns;
    Board start;
    for (const Move move : game.moves.opening) start.play(move);
    for (std::size_t turn = 0; turn < first; ++turn) start.play(turns[turn].move);

    Replay replay(start);
    const Board& board = replay.board;
    Shown latest;
    for (std::size_t turn = first; turn < std::min(first + kPassageTurns, turns.size()); ++turn) {
      if (is_worth_learning(board, turns[turn]) && !known_value(board)) {
        const float for_white = game.targets[turn];
        latest = show(board, latest, family);
        family.samples.push_back(
            sample_of(replay, latest, board.side_to_move() == kWhite ? for_white : 1 - for_white));
        if (teacher_) add_neighbours(replay, latest, rng, family);
      }
      replay.play(turns[turn].move);
    }
  }

 private:
  static Family::Sample plain_sample(const Board& board, const Shown& shown, float target) {
    const Side us = board.side_to_move();
    return {.views = {shown.views[us], shown.views[opponent(us)]},
            .gain_ahead = gain_for(board, us),
            .gain_behind = gain_for(board, opponent(us)),
            .target = target};
  }

  Family::Sample sample_of(const Replay& replay, const Shown& shown, float target) {
    Family::Sample sample = plain_sample(replay.board, shown, target);
    if (teacher_) {
      sample.target = std::lerp(target, teachers_score(replay, sample, 0), kTeachersSay);
    } else if (classic_share_) {
      sample.base = classic_odds(replay);
      sample.gain_ahead = sample.gain_behind = teachers_gain(sample, sample.base);
    }
    return sample;
  }

  /// Takes a few random steps, and adds the last positions on the way.
  void add_neighbours(Replay replay, Shown latest, Rng& rng, Family& family) {
    const Board& board = replay.board;
    for (std::size_t left = kNeighbours + rng.below(2); left-- > 0;) {
      const auto moves = board.moves();
      if (moves.empty()) return;
      replay.play(moves[rng.below(moves.size())]);
      if (left >= kNeighbours || board.in_check() || known_value(board)) continue;
      latest = show(board, latest, family);
      Family::Sample sample = plain_sample(board, latest, 0);
      sample.target = teachers_score(replay, sample, 1);
      family.samples.push_back(sample);
    }
  }

  static float teachers_gain(const Family::Sample& sample, float classic) {
    return classic > 0 ? sample.gain_ahead : sample.gain_behind;
  }

  float classic_odds(const Replay& replay) {
    const int value = classic_.evaluate(replay.board, replay.accumulator);
    return *classic_share_ * static_cast<float>(value) / kPointsForOddsOfE;
  }

  float teachers_score(const Replay& replay, const Family::Sample& sample, int ply) {
    const float classic = classic_odds(replay);
    const float rest = static_cast<float>(teacher_->output(replay.board, ply)) / kPointsForOddsOfE;
    return 1 / (1 + std::exp(-classic - teachers_gain(sample, classic) * rest));
  }

  const Lessons* lessons_;
  std::optional<float> classic_share_;
  Evaluator classic_;
  std::optional<NetworkEvaluator> teacher_;
};

void Lessons::add(SelfPlayGame game, double scale) {
  for (std::size_t turn = 0; turn < game.turns.size(); turn += kPassageTurns) {
    passages_.push_back(
        {static_cast<std::uint32_t>(games_.size()), static_cast<std::uint32_t>(turn)});
  }
  positions_ += game.turns.size();
  std::vector<float> targets = targets_of(game, scale, kNetworkHindsight);
  games_.push_back({std::move(game), std::move(targets)});
}

tune::Syllabus Lessons::for_teacher(float classic_share) const {
  return taught_by({.classic_share = classic_share});
}

tune::Syllabus Lessons::taught_by(Teacher teacher) const {
  return {passages_.size(), [this, teacher = std::move(teacher)] { return Maker(*this, teacher); }};
}

tune::Syllabus Lessons::untaught() const {
  return {passages_.size(), [this] { return Maker(*this, std::nullopt); }};
}

}  // namespace ply::chess::engine
