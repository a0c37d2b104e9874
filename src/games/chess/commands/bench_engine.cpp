#include "games/chess/commands/commands.hpp"
#include "games/chess/engine/bench.hpp"
#include "terminal/json.hpp"

namespace ply::cli {
namespace {

Json measure_engine(const BenchRun& run) {
  Json rows = Json::array();
  double one_thread_speed = 0;
  for (int threads = 1; threads <= (run.quick ? 1 : 2); ++threads) {
    run.progress.show((threads - 1) / 2.0, "engine");
    const SearchStats total = chess::engine::bench(chess::engine::kBenchDepth, threads);
    if (threads == 1) one_thread_speed = total.nodes_per_second();
    rows.push_back({{"threads", threads},
                    {"depth", total.depth},
                    {"signature", threads == 1 ? Json(total.counts.nodes) : Json()},
                    {"seconds", total.seconds},
                    {"nodes_per_second", static_cast<std::uint64_t>(total.nodes_per_second())},
                    {"speedup", total.nodes_per_second() / one_thread_speed}});
  }
  return rows;
}

}  // namespace

BenchSection engine_section() {
  return {
      .name = "engine",
      .title = "the chess engine on fixed positions; the signature is its node count",
      .columns = {{"threads", "Threads", CellFormat::Count},
                  {"depth", "Depth", CellFormat::Count},
                  {"signature", "Signature", CellFormat::Count},
                  {"seconds", "Time", CellFormat::Seconds},
                  {"nodes_per_second", "Nodes/s", CellFormat::Count},
                  {"speedup", "Speed", CellFormat::Ratio}},
      .measure = measure_engine,
  };
}

}  // namespace ply::cli
