#include "games/chess/uci/replies.hpp"

#include <fmt/format.h>

#include "games/chess/engine/bench.hpp"
#include "games/chess/move_text.hpp"

namespace ply::uci {
namespace {

/// UCI counts mates in moves, not plies.
std::string score_words(const Score& score) {
  const int value = score.value.value_or(0);
  if (score.kind == Score::Kind::Win) return fmt::format("mate {}", (value + 1) / 2);
  if (score.kind == Score::Kind::Loss) return fmt::format("mate {}", -value / 2);
  return fmt::format("cp {}", value);
}

std::string work_words(const SearchReport& report) {
  return fmt::format("nodes {} nps {:.0f} hashfull {:.0f} time {:.0f}", report.counts.nodes,
                     report.nodes_per_second(), 1000 * report.table_fill, 1000 * report.seconds);
}

}  // namespace

std::vector<std::string> result_lines(const SearchReport& report, int deepest_ply) {
  std::vector<std::string> lines;
  const int depth = std::max(report.depth, 1);
  for (const Variation& variation : report.variations) {
    std::string line = fmt::format("info depth {} seldepth {} multipv {} score {} {} pv", depth,
                                   std::max(depth, deepest_ply), lines.size() + 1,
                                   score_words(variation.score), work_words(report));
    for (const Move move : variation.line) line += ' ' + chess::to_uci(move);
    lines.push_back(std::move(line));
  }
  return lines;
}

std::string progress_line(const SearchReport& report) { return "info " + work_words(report); }

std::string best_move_line(const Decision& decision) {
  if (decision.move == Move::None) return "bestmove 0000";
  const std::vector<Move>& line = decision.report.line;
  return "bestmove " + chess::to_uci(decision.move) +
         (line.size() > 1 ? " ponder " + chess::to_uci(line[1]) : "");
}

std::string bench_line() {
  const SearchStats total = chess::engine::bench(chess::engine::kBenchDepth);
  return fmt::format("{} nodes {:.0f} nps", total.counts.nodes, total.nodes_per_second());
}

}  // namespace ply::uci
