#include <fmt/format.h>

#include "games/othello/engine/engine.hpp"

namespace ply::othello::engine {
namespace {

bool is_proof(Effort effort, const Board& root) {
  return effort == Effort{root.empties(), Effort::kCertain};
}

Score score_of(const RankedMove& move, const Board& root, const Task& task) {
  if (!is_proof(move.effort, root)) return Score::estimate(points_of(move.value));
  if (move.value == 0) return Score::draw();
  const Score win{Score::Kind::Win, std::nullopt, std::abs(move.value) / kDisc, task.sign_only};
  return move.value > 0 ? win : -win;
}

/// Until the other moves are ruled out, the best one's value is only the least that is in reach.
Score score_so_far(const RankedMove& best, const Board& root, const Task& task) {
  Score score = score_of(best, root, task);
  if (score.kind != Score::Kind::Win) return Score::estimate(points_of(best.value));
  score.margin_may_grow = true;
  return score;
}

}  // namespace

std::vector<Move> Engine::expected_line(Board board, Move first) const {
  std::vector<Move> line;
  for (Move move = first; board.moves().contains(move);) {
    line.push_back(move);
    board.play(move);
    // Where the table knows of no square, that reads as a pass.
    move = board.must_pass() ? Board::kPass : move_to(table_.find(Key(board.discs())).square);
  }
  return line;
}

SearchReport Engine::report(const Board& root, const Task& task, const Result& result) const {
  SearchReport report;
  report.counts.nodes = result.nodes;
  report.counts_only_nodes = true;
  report.seconds = result.seconds;
  report.table_fill = table_.fill();
  report.searching_depth = result.under_way.depth;
  report.line = expected_line(root, result.moves.front().move);
  if (result.passes.empty()) return report;

  for (const Result::Pass& pass : result.passes) {
    const int depth = pass.best.effort.depth;
    if (depth != report.depth) report.depths.emplace_back();
    SearchStats& stats = report.depths.back();
    stats.depth = report.depth = depth;
    stats.score = score_of(pass.best, root, task);
    stats.line = {pass.best.move};
    stats.counts.nodes += pass.nodes;
    stats.seconds += pass.seconds;
    stats.branching = branching_factor(stats.counts.nodes, depth);
  }
  report.branching = branching_factor(result.nodes, report.depth);

  const bool proven = is_proof(result.passes.back().best.effort, root);
  const RankedMove& best = result.moves.front();
  report.score = proven ? score_of(best, root, task) : score_so_far(best, root, task);
  for (int i = 0; i < std::min<int>(task.lines, static_cast<int>(result.moves.size())); ++i) {
    const RankedMove& move = result.moves[i];
    report.variations.push_back({score_of(move, root, task), expected_line(root, move.move)});
  }
  if (proven) {
    report.note = "Proven by the solver.";
  } else if (report.depth == root.empties()) {
    report.note = "Searched to the end, but unproven: unlikely moves were left out.";
  } else if (task.proof_only) {
    report.note = "Unproven: the best move found so far.";
  }
  return report;
}

}  // namespace ply::othello::engine
