#include "games/othello/engine/engine.hpp"

#include <algorithm>
#include <optional>
#include <thread>
#include <utility>

namespace ply::othello::engine {
namespace {

/// The passes that a task makes over the moves, each of which orders them for the next.
std::vector<Effort> plan_passes(int empties, const Task& task) {
  const bool to_end = empties <= std::max(task.solve_from, task.limits.depth);
  const int caution = task.probcut ? 0 : Effort::kCertain;
  // The last pass that stops short of the end costs a small part of the first that reaches it.
  const int deepest = to_end ? empties - (task.proof_only ? 12 : 8) : task.limits.depth;
  std::vector<Effort> passes;
  if (empties > 1) passes.push_back({1, caution});
  for (int depth = 2; depth <= deepest; ++depth) {
    if (!task.proof_only || depth % 2 == deepest % 2) passes.push_back({depth, caution});
  }
  if (!to_end) return passes;
  // The fewest empty squares with which a pass of each caution is worth its time.
  const auto worth_from = task.proof_only ? std::array{18, 21, 27} : std::array{18, 21, 24};
  for (int level = 0; task.probcut && level < Effort::kCertain; ++level) {
    if (empties >= worth_from[level]) passes.push_back({empties, level});
  }
  passes.push_back({empties, Effort::kCertain});
  return passes;
}

}  // namespace

/// One search's work on the moves of the root.
class Engine::RootSearch {
 public:
  RootSearch(Engine& engine, const Board& root, const Task& task, const SearchControl& control)
      : root_(root),
        task_(&task),
        team_(std::span(engine.workers_).first(usable_threads(task.threads))),
        budget_(task.limits, control, [&engine, this] {
          take_stock();
          return engine.report(root_, *task_, result_);
        }) {
    for (const auto& worker : team_) {
      worker->begin(engine.table_, *engine.weights_, worker == team_.front() ? &budget_ : nullptr);
    }
    auto moves = root.moves();
    if (task.seed != 0) Rng(task.seed).shuffle(moves);
    for (const Move move : moves) result_.moves.push_back({move});
  }

  Result run() {
    for (const Effort effort : plan_passes(root_.empties(), *task_)) {
      const std::uint64_t nodes = result_.nodes;
      const double seconds = result_.seconds;
      result_.under_way = effort;
      const bool finished = rank_moves(effort);
      take_stock();
      if (!finished) break;
      result_.passes.push_back(
          {result_.moves[0], result_.nodes - nodes, result_.seconds - seconds});
      const bool forced = task_->hurries_only_move && result_.moves.size() == 1;
      if (forced && 20'000 * result_.seconds > static_cast<double>(budget_.limits().timeout_ms))
        break;
    }
    result_.under_way = {};
    return std::move(result_);
  }

 private:
  static constexpr int kBelowAll = -kBestValue - 2 * kDisc;

  void take_stock() {
    result_.nodes = 1 + team_.front()->nodes() + helper_nodes_;
    result_.seconds = budget_.seconds();
  }

  /// False if it was stopped. The moves that it had valued by then keep their new places.
  bool rank_moves(Effort effort) {
    auto& moves = result_.moves;
    // Depth 1 costs next to nothing, and sorts them all.
    const auto lines = effort.depth == 1 ? moves.size() : static_cast<std::size_t>(task_->lines);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const int floor = i < lines ? kBelowAll : moves[lines - 1].value;
      const auto value = effort.depth < root_.empties() ? estimate(moves[i], effort, floor)
                                                        : solve(moves[i], effort, floor);
      if (!value) return false;
      moves[i] = {moves[i].move, *value, effort};
      if (*value <= floor) continue;
      for (std::size_t j = i; j > 0 && (j >= lines || moves[j - 1].value < *value); --j) {
        std::swap(moves[j - 1], moves[j]);
      }
    }
    return true;
  }

  /// This and solve() give a move's value if it is above `floor`, and else an upper bound.
  std::optional<int> estimate(const RankedMove& move, Effort effort, int floor) {
    int alpha = floor;
    int beta = floor == kBelowAll ? -kBelowAll : floor + 1;
    int width = 2 * kDisc;
    if (floor == kBelowAll && effort.depth > 4) {
      alpha = move.value - width;
      beta = move.value + width;
    }
    for (;; width *= 2) {
      const auto value = ask(move.move, effort, alpha, beta);
      if (!value || *value <= floor || (*value > alpha && *value < beta)) return value;
      if (*value >= beta) {
        beta = std::min(*value + width, -kBelowAll);
      } else {
        alpha = std::max(*value - width, floor);
      }
    }
  }

  std::optional<int> solve(const RankedMove& move, Effort effort, int floor) {
    constexpr int kStep = 2 * kDisc;
    const int most = task_->sign_only ? kStep : kBestValue;
    int lower = -most;
    int upper = most;
    const int nearest = (move.value + kBestValue + kDisc) / kStep * kStep - kBestValue;
    int bar = floor == kBelowAll ? nearest - kDisc : floor + kDisc;
    while (lower < upper && upper > floor) {
      bar = std::clamp(bar, std::max(lower, floor) + kDisc, upper - kDisc);
      const auto value = ask(move.move, effort, bar - 1, bar + 1);
      if (!value) return std::nullopt;
      (*value > bar ? lower : upper) = std::clamp(*value, lower, upper);
      bar = *value;
    }
    return upper;
  }

  std::optional<int> ask(Move move, Effort effort, int alpha, int beta) {
    if (budget_.spent(team_.front()->nodes()) && !result_.passes.empty()) return std::nullopt;
    const Board child = after(root_, move);
    if (move != Board::kPass) --effort.depth;
    const Question question{child.discs(), effort, -beta, -alpha};
    // Starting threads takes longer than a small search.
    const bool together =
        team_.size() > 1 && effort.depth >= (effort.depth < child.empties() ? 9 : 16);
    const auto team = together ? team_ : Team();
    Worker& leader = *team_.front();
    leader.join(team);
    for (const auto& worker : team) worker->join(team);

    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < team.size(); ++i) {
      helpers.emplace_back([&question, &helper = *team[i]] { helper.answer(question); });
    }
    const int value = -leader.answer(question);
    for (std::size_t i = 1; i < team.size(); ++i) team[i]->stop();
    helpers.clear();
    helper_nodes_ = 0;
    for (const auto& helper : team_.subspan(1)) helper_nodes_ += helper->nodes();
    if (budget_.stopped() && leader.stopped()) return std::nullopt;
    return value;
  }

  using Team = std::span<const std::unique_ptr<Worker>>;

  Board root_;
  const Task* task_;
  Team team_;
  Budget budget_;
  Result result_;
  std::uint64_t helper_nodes_ = 0;
};

Engine::Engine(SharedWeights weights, platform::Instructions instructions)
    : weights_(std::move(weights)), instructions_(instructions) {}

void Engine::prepare(std::int64_t mebibytes, const std::stop_token& stop) {
  if (pages_.mebibytes() != mebibytes) {
    table_ = {};
    pages_ = {};
    pages_ = Pages(mebibytes, "tt_mb");
    table_ = Table(pages_.as<Table::Bucket>());
  }
  pages_.commit(stop);
}

void Engine::clear() {
  table_.clear();
  for (const auto& worker : workers_) worker->clear();
}

Result Engine::search(const Board& root, const Task& task, const SearchControl& control) {
  while (std::ssize(workers_) < usable_threads(task.threads)) {
    workers_.push_back(Worker::create(instructions_));
  }
  table_.grow_older();
  return RootSearch(*this, root, task, control).run();
}

}  // namespace ply::othello::engine
