#include "games/connect4/solver/solver.hpp"

#include <thread>
#include <vector>

#include "games/connect4/solver/book.hpp"
#include "games/connect4/solver/move_order.hpp"
#include "games/connect4/solver/search_tracer.hpp"

namespace ply::connect4 {
namespace {

/// Proving a win or a loss within so many plies costs little, and spares the long searches.
constexpr std::array kQuickHorizons{7, 11, 15};

/// The next question to ask: whether the position is worth at least this.
int next_target(const Solution& solution, Goal goal) {
  const int lower = solution.value.lower;
  const int upper = solution.value.upper;
  // The value may be known, from the book or the caller, while a move that keeps it is not.
  if (goal == Goal::Sign && lower > 0) return 1;
  if (lower == upper) return lower;

  const auto open = [&](int target) { return target > lower && target <= upper; };
  for (const int plies : kQuickHorizons) {
    const int win = win_after(solution.root.ply + plies);
    const int loss = -win_after(solution.root.ply + plies + 1);
    if (win < 4) break;  // so near the end, it is no shortcut
    if (open(win)) return win;
    if (open(loss + 1)) return loss + 1;
  }
  // Outward from a draw, as most values lie near one.
  if (lower >= 0) return lower + 1;
  if (upper <= 0) return upper;
  return solution.root.ply % 2 == 0 ? 1 : 0;
}

/// Asks the question of each move in turn, until one reaches `target`.
void ask_moves(Prover& prover, Solution& solution, int target) {
  const Node& root = solution.root;
  std::array<std::pair<int, int>, kColumns> order;
  auto end = order.begin();
  const bool symmetric = root.key() == mirrored(root.key());
  for (int column = 0; column <= (symmetric ? kColumns / 2 : kColumns - 1); ++column) {
    const auto& move = solution.moves[column];
    if (!move || move->upper < target) continue;
    const bool best_so_far = move->lower >= 0 && move->lower == solution.value.lower;
    const int rank = move_rank(root, root.landing(column), target);
    *end++ = {best_so_far ? std::numeric_limits<int>::min() : -rank, column};
  }
  std::ranges::partial_sort(order.begin(), end, end);

  if (prover.tracer()) prover.tracer()->begin_pass(target);
  auto unasked = static_cast<int>(end - order.begin());
  for (const auto& [rank, column] : std::span(order.begin(), end)) {
    --unasked;
    const Bounds value = -prover.ask(root.after(root.landing(column)), 1 - target);
    solution.learn(column, value);
    if (symmetric) solution.learn(kColumns - 1 - column, value);
    if (value.lower >= target) break;
  }
  if (prover.tracer()) prover.tracer()->end_pass(solution, unasked, prover.stopped());
}

void narrow(Prover& prover, Solution& solution, Goal goal) {
  while (!solution.meets(goal) && !prover.stopped()) {
    const std::uint64_t before = prover.counts().nodes;
    ask_moves(prover, solution, next_target(solution, goal));
    solution.nodes_by_depth[solution.depth()] += prover.counts().nodes - before;
  }
}

/// Asks the same questions as the first thread, and passes on the answers through the table.
void help(const std::stop_token& stop, Prover& prover, Solution solution, Goal goal,
          BoundsTable table, ThreadCoordinator* coordinator) {
  std::uint64_t counted = 0;
  const auto count = [&] {
    coordinator->helper_nodes +=
        prover.counts().nodes - std::exchange(counted, prover.counts().nodes);
    return SearchReport{};
  };
  const SearchControl control{.stop = stop, .on_progress = [](const SearchReport&) {}};
  Budget until_stopped({}, control, count);
  prover.begin(table, until_stopped, coordinator);
  narrow(prover, solution, goal);
  count();
}

void consult(const Book& book, Solution& solution) {
  const Node& root = solution.root;
  solution.value = solution.value & book.find(root);
  for (int column = 0; column < kColumns; ++column) {
    if (!solution.moves[column] || solution.moves[column]->exact()) continue;
    solution.learn(column, -book.find(root.after(root.landing(column))));
  }
}

std::string note_on(const Solution& solution) {
  if (solution.meets(Goal::Sign)) return "Proven by the solver.";
  if (solution.shown().lower == 0)
    return "Unproven: this move is sure of a draw, but a win is not ruled out.";
  return "Unproven: the best move found so far.";
}

}  // namespace

Solver::Solver(Instructions instructions) : instructions_(instructions) {
  provers_.emplace_back(instructions);
}

void Solver::prepare(std::int64_t mebibytes, const std::stop_token& stop) {
  if (pages_.mebibytes() != mebibytes) {
    table_ = {};
    pages_ = {};
    pages_ = Pages(mebibytes, "tt_mb");
    table_ = BoundsTable(pages_.as<BoundsTable::Bucket>());
  }
  pages_.commit(stop);
}

void Solver::clear() {
  table_.clear();
  for (Prover& prover : provers_) prover.clear();
}

Solution Solver::solve(const Node& root, const SolveOptions& options,
                       const SearchControl& control) {
  Solution solution(root, options.known);
  if (options.book) consult(*options.book, solution);

  Prover& prover = provers_.front();
  const int threads = options.threads > 1 ? usable_threads(options.threads) : 1;
  ThreadCoordinator* coordinator =
      threads > 1 && !solution.meets(options.goal) ? coordinator_.get() : nullptr;
  const Stopwatch stopwatch;
  const auto take_stock = [&] {
    solution.counts = prover.counts();
    if (coordinator) solution.counts.nodes += coordinator->helper_nodes;
    solution.seconds = stopwatch.seconds();
  };
  Budget budget(options.limits, control, [&take_stock, &solution, this] {
    take_stock();
    SearchReport progress = report(solution);
    progress.searching_depth = kCellCount - solution.root.ply;
    return progress;
  });
  std::optional<SearchTracer> tracer;
  if (control.recorder && !coordinator) tracer.emplace(*control.recorder, root);
  prover.begin(table_, budget, coordinator, tracer ? &*tracer : nullptr);

  std::vector<std::jthread> helpers;
  if (coordinator) coordinator->helper_nodes = 0;
  for (int index = 1; coordinator && index < threads; ++index) {
    if (index == std::ssize(provers_)) provers_.emplace_back(instructions_);
    helpers.emplace_back(help, std::ref(provers_[index]), solution, options.goal, table_,
                         coordinator);
  }
  narrow(prover, solution, options.goal);
  for (std::jthread& helper : helpers) helper.request_stop();  // all, before waiting for any
  helpers.clear();
  take_stock();
  return solution;
}

SearchReport Solver::report(const Solution& solution) const {
  const int ply = solution.root.ply;
  SearchReport report;
  report.score = score_of(solution.value, ply);
  report.depth = solution.depth();
  for (int depth = 1; depth <= report.depth; ++depth) {
    const std::uint64_t nodes = solution.nodes_by_depth[depth];
    if (nodes == 0) continue;
    report.depths.push_back({.depth = depth,
                             .score = depth == report.depth ? report.score : std::nullopt,
                             .counts = {.nodes = nodes},
                             .branching = branching_factor(nodes, depth)});
  }
  report.counts = solution.counts;
  report.seconds = solution.seconds;
  report.table_fill = table_.fill();
  report.branching = branching_factor(solution.counts.nodes, report.depth);
  report.note = note_on(solution);
  std::vector<int> columns{0, 1, 2, 3, 4, 5, 6};
  std::erase_if(columns, [&](int column) { return !solution.moves[column]; });
  std::ranges::sort(columns, std::greater{}, [&](int column) {
    return std::tuple(solution.moves[column]->lower, solution.moves[column]->upper, -column);
  });
  for (const int column : columns) {
    const auto score = score_of(*solution.moves[column], ply);
    if (score) report.variations.push_back({*score, {move_in(column)}});
  }
  return report;
}

}  // namespace ply::connect4
