#include "games/connect4/solver/players.hpp"

#include <fmt/format.h>

#include "games/connect4/solver/book.hpp"
#include "games/connect4/solver/solver.hpp"

namespace ply::connect4 {
namespace {

/// Plays on from `move` for as long as the best moves come cheaply, as the table makes them,
/// and the timeout allows.
std::vector<Move> expected_line(Solver& solver, Solution solution, Move move,
                                const SolveOptions& options, Rng& rng) {
  std::int64_t nodes_left = 50'000;
  const Stopwatch stopwatch;
  const double searched = solution.seconds;
  const auto ms_left = [&] {
    const auto spent = static_cast<std::int64_t>(1000 * (searched + stopwatch.seconds()));
    return std::max<std::int64_t>(options.limits.timeout_ms - spent, 0);
  };
  std::vector<Move> line{move};
  while (solution.meets(Goal::Exact) && !solution.root.winning_moves() &&
         solution.root.ply + 1 < kCellCount && nodes_left > 0) {
    solution = solver.solve(solution.root.after(solution.root.landing(column_of(line.back()))),
                            {.limits = {.nodes = nodes_left, .timeout_ms = ms_left()},
                             .book = options.book,
                             .known = -solution.value});
    nodes_left -= static_cast<std::int64_t>(solution.counts.nodes);
    if (solution.meets(Goal::Exact)) line.push_back(solution.best_move(rng));
  }
  return line;
}

Decision solve_for_move(Solver& solver, const Position& position, const SolveOptions& options,
                        const SearchControl& control) {
  Rng rng(control.seed);
  const Solution solution = solver.solve(Node::of(position.state<Board>()), options, control);
  Decision decision{solution.best_move(rng), solver.report(solution)};
  decision.report.line = expected_line(solver, solution, decision.move, options, rng);

  auto& variations = decision.report.variations;
  const auto chosen = std::ranges::find(
      variations, decision.move, [](const Variation& variation) { return variation.line[0]; });
  if (chosen != variations.end()) {
    chosen->line = decision.report.line;
    std::rotate(variations.begin(), chosen, chosen + 1);
  }
  return decision;
}

class SolverPlayer final : public Player {
 public:
  void prepare(const Settings& settings, const std::stop_token& stop) override {
    solver_.prepare(settings.integer("tt_mb"), stop);
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    prepare(settings, control.stop);
    return solve_for_move(solver_, position,
                          {.goal = settings.on("quick_wins") ? Goal::Exact : Goal::Sign,
                           .limits = Limits::from(settings),
                           .threads = settings.small("threads"),
                           .book = settings.on("book") ? &Book::shipped() : nullptr},
                          control);
  }

  void new_game() override { solver_.clear(); }

 private:
  Solver solver_;
};

class EndgamePlayer final : public Player {
 public:
  explicit EndgamePlayer(std::unique_ptr<Player> search) : search_(std::move(search)) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override {
    search_->prepare(settings, stop);
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    const int cells_left = position.state<Board>().plies_left();
    if (cells_left > settings.integer("endgame"))
      return search_->decide(position, settings, control);

    constexpr std::int64_t kTableMebibytes = 4;
    if (!solver_) solver_.emplace();
    solver_->prepare(kTableMebibytes);
    return solve_for_move(*solver_, position, {.limits = Limits::from(settings)}, control);
  }

  void new_game() override {
    search_->new_game();
    solver_.reset();
  }

 private:
  std::unique_ptr<Player> search_;
  std::optional<Solver> solver_;
};

}  // namespace

PlayerType solver_type() {
  SettingTable table{timeout_setting(10'000), table_size_setting(16), threads_setting(64)};
  table.push_back({"book", "Opening book",
                   fmt::format("Look up the first {} plies, which take the longest to solve.",
                               Book::kShippedPlies),
                   Switch{}, true});
  table.push_back({"quick_wins", "Fastest win",
                   "Find the fastest win or the slowest loss. When off, it only tells wins, draws "
                   "and losses apart, which is quicker.",
                   Switch{}, true});
  table.push_back(nodes_setting());
  return {.name = "solver",
          .label = "Solver",
          .help = "Perfect play: it searches to the end of the game, and proves its result.",
          .settings = table,
          .create = [] { return std::make_unique<SolverPlayer>(); },
          .recordable = true};
}

void add_endgame_solver(PlayerType& search) {
  const auto after_table = std::ranges::find(search.settings, "tt_mb", &Setting::key) + 1;
  search.settings.insert(after_table,
                         {"endgame", "Solve the end",
                          "With this many empty cells or fewer, the solver takes over and proves "
                          "the result, whatever the depth. At 0 it never does.",
                          IntegerRange{.min = 0, .max = 34}, std::int64_t{18}});
  search.handover_key = "endgame";
  search.create = [create = search.create] { return std::make_unique<EndgamePlayer>(create()); };
}

}  // namespace ply::connect4
