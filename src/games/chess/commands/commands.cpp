#include "games/chess/commands/commands.hpp"

#include "games/chess/engine/bench.hpp"
#include "games/chess/module/module.hpp"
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

}  // namespace

GameCommands chess_commands() {
  return {
      .game = &chess::game_module(),
      .position_example = "a FEN",
      .examples =
          {"players chess pvs --json", "show chess --moves \"e4 e5 Nf3\"",
           "best chess --moves \"e4 e5\" --player deepening:timeout_ms=500 --json",
           "analyse chess --moves \"e4 e5 Qh5 Nc6 Bc4\" --player engine:depth=8",
           "evaluate chess --moves \"e4 e5 Nf3\" --player pvs:knight_squares=f3:40",
           "review chess --moves \"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#\"",
           "compare chess --preset heuristics --csv heuristics.csv", "perft chess --depth 5",
           "suite chess wac.epd --player engine:timeout_ms=100",
           "tournament chess engine level:n=8..10 --gauntlet --games 20 --tc 2+0.02",
           "match chess engine uci:cmd=glaurung --games 400 --openings book.epd --out a.pgn",
           "match chess pvs pvs:null_move=off --games 20000 --tc 1+0.01 --sprt 0,10"},
      .commands = {{"tune",
                    "Fit a game's evaluation to games or positions of its own",
                    chess_tune_command,
                    {"tune chess part1.games --games 50000 --nodes 100 --seed 1",
                     "tune chess part1.games part2.games --network mine.network --threads 2",
                     "tune chess part1.games part2.games --out weights.cpp"}}},
      .bench_sections = {engine_section()},
      .heuristics_workload = {.depth = 5, .opening_plies = 8, .positions = 20},
      .suite_reader = chess_suite_reader,
  };
}

}  // namespace ply::cli
