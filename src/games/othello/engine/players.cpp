#include "games/othello/engine/players.hpp"

#include <optional>

#include "games/othello/engine/breakdown.hpp"
#include "games/othello/engine/engine.hpp"

namespace ply::othello::engine {
namespace {

SharedWeights weights_at(const std::string& path) {
  return path.empty() ? shipped_weights() : read_weights(path);
}

Task solver_task(const Settings& settings) {
  return {.limits = Limits::from(settings),
          .solve_from = kSquareCount,
          .proof_only = true,
          .sign_only = !settings.on("margin")};
}

Task engine_task(const Settings& settings) {
  return {.limits = Limits::from(settings),
          .solve_from = settings.small("endgame"),
          .probcut = settings.on("probcut")};
}

/// Puts first the move that is best once each has been given up to `noise` more points.
void misjudge(SearchReport& report, const Result& result, int noise, std::uint64_t seed) {
  Rng rng(seed);
  std::size_t chosen = 0;
  int best = std::numeric_limits<int>::min();
  for (std::size_t i = 0; i < report.variations.size(); ++i) {
    const int points = points_of(result.moves[i].value) + static_cast<int>(rng.below(noise + 1));
    if (points > best) chosen = i;
    best = std::max(best, points);
  }
  if (chosen == 0) return;
  const auto variation = report.variations.begin() + static_cast<std::ptrdiff_t>(chosen);
  std::rotate(report.variations.begin(), variation, variation + 1);
  report.score = report.variations.front().score;
  report.line = report.variations.front().line;
  report.note = "Its noise made it pass over a better move.";
}

class EnginePlayer final : public Player {
 public:
  using MakeTask = Task (*)(const Settings&);

  explicit EnginePlayer(MakeTask make_task) : make_task_(make_task) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override {
    const std::string path = settings.has("weights") ? settings.text("weights") : "";
    if (!engine_ || path != weights_path_) {
      engine_.emplace(weights_at(path));
      weights_path_ = path;
    }
    engine_->prepare(settings.integer("tt_mb"), stop);
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    prepare(settings, control.stop);
    const auto& board = position.state<Board>();
    const int noise = settings.has("noise") ? settings.small("noise") : 0;
    Task task = make_task_(settings);
    task.lines = noise > 0 ? kSquareCount : settings.small("lines");
    task.threads = settings.small("threads");
    task.seed = mix(control.seed + 1);
    task.hurries_only_move = !task.proof_only && task.lines == 1;

    const Result result = engine_->search(board, task, control);
    SearchReport report = engine_->report(board, task, result);
    if (noise > 0) misjudge(report, result, noise, control.seed);
    for (Variation& variation : report.variations) {
      if (variation.score.proven()) play_out(board, variation.line);
    }
    if (!report.variations.empty()) report.line = report.variations.front().line;
    return {report.line.front(), std::move(report)};
  }

  void new_game() override {
    if (engine_) engine_->clear();
  }

 private:
  /// The table does not hold the last moves of a proven line, which take no time to find again.
  void play_out(Board board, std::vector<Move>& line) {
    constexpr int kQuickEmpties = 10;
    for (const Move move : line) board.play(move);
    while (!board.outcome() && board.empties() <= kQuickEmpties) {
      line.push_back(engine_->search(board, {.proof_only = true}).moves.front().move);
      board.play(line.back());
    }
  }

  MakeTask make_task_;
  std::optional<Engine> engine_;
  std::string weights_path_;
};

Setting lines_setting() {
  return {"lines", "Lines",
          "How many of the best moves to value exactly. Each one more takes time from the best.",
          IntegerRange{.min = 1, .max = 256, .logarithmic = true}, std::int64_t{1}};
}

}  // namespace

PlayerType engine_type() {
  Setting depth = depth_setting(kNoLimit);
  depth.help += " A pass does not count.";
  SettingTable table{
      depth,
      timeout_setting(1000),
      nodes_setting(),
      table_size_setting(16),
      threads_setting(64),
      {"endgame", "Solve the end",
       "With this many empty squares or fewer, it searches to the end of the game whatever the "
       "depth. Without a depth it does so as soon as it has the time.",
       IntegerRange{.min = 0, .max = 32}, std::int64_t{0}},
      lines_setting()};
  append(table,
         {{"probcut", "ProbCut",
           "Gives up on a move when a much shallower search says that it is very unlikely to "
           "matter. A proof never relies on this.",
           Switch{}, true},
          {"noise", "Noise",
           "The most that it adds at random to the value of each move, in hundredths of a disc.",
           IntegerRange{.min = 0, .max = 12'800}, std::int64_t{0}},
          {"weights", "Weights file",
           "Weights from `plyground-cli tune othello`, in place of those that are built in.",
           FreeText{}, std::string()}},
         "Limits and style");
  return {.name = "engine",
          .label = "Engine",
          .help =
              "Built to play well: a selective search, patterns learnt from its own games, and "
              "perfect play at the end.",
          .settings = table,
          .create = [] { return std::make_unique<EnginePlayer>(engine_task); },
          .evaluate =
              [](const Position& position, const Settings& settings) {
                return breakdown_of(*weights_at(settings.text("weights")),
                                    position.state<Board>().discs());
              }};
}

PlayerType solver_type() {
  return {.name = "solver",
          .label = "Solver",
          .help =
              "Perfect play: it searches to the end of the game, and proves the final margin. "
              "That takes seconds with 24 empty squares, and is out of reach with many more.",
          .settings = {timeout_setting(10'000),
                       table_size_setting(64),
                       threads_setting(64),
                       {"margin", "Largest margin",
                        "Find the largest win or the smallest loss. When off, it only tells wins, "
                        "draws and losses apart, which is quicker.",
                        Switch{}, true},
                       nodes_setting(),
                       lines_setting()},
          .create = [] { return std::make_unique<EnginePlayer>(solver_task); }};
}

}  // namespace ply::othello::engine
