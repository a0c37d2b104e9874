// What an outside engine may say to us.
#include <cmath>

#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/outside/connection.hpp"
#include "games/chess/outside/info.hpp"

namespace ply::fuzz {
namespace {

void check_stats(const Position& root, const SearchStats& stats) {
  require_legal(root, stats.line);
  require(stats.depth >= 0 && stats.seconds >= 0 && std::isfinite(stats.branching) &&
              stats.table_fill >= 0 && stats.table_fill <= 1,
          "a report's figures are in range");
}

void check_report(const Position& root, const SearchReport& report) {
  check_stats(root, report);
  int depth = 0;
  for (const SearchStats& step : report.depths) {
    check_stats(root, step);
    require(step.depth > depth && step.score && !step.line.empty(), "depths rise, with results");
    require(step.counts.nodes <= report.counts.nodes, "no depth has more nodes than the whole");
    depth = step.depth;
  }
  for (const Variation& variation : report.variations) {
    require(!variation.line.empty(), "a variation has a move");
    require_legal(root, variation.line);
  }
}

void check_option_command(const std::optional<std::string>& command) {
  if (!command) return;
  require(command->starts_with("setoption name ") &&
              command->find_first_of("\r\n") == std::string::npos,
          "an option is set by one line");
}

void fuzz_engine_replies(std::string_view input) {
  static const Position root = chess::parse_position("r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6");
  chess::outside::InfoReader info(root.state<chess::Board>());
  chess::outside::Options options;
  const auto lines = split(input, "\n");
  for (const std::string_view line : lines) {
    info.read(line);
    options.declare(line);
  }
  check_report(root, info.report());
  if (lines.empty()) return;

  // The last line also stands for a best move, and for a user's NAME=VALUE.
  const std::string_view last = lines.back();
  if (const auto move = chess::outside::read_move(root.state<chess::Board>(), last)) {
    require(root.is_legal(*move), "a best move is legal");
  }
  const std::string_view name = last.substr(0, last.find('='));
  const std::string_view value = last.substr(last.find('=') + 1);
  check_option_command(accepted([&] { return options.command(name, value); }));
  check_option_command(options.nearest_command(name, 16));
}

const Target kEngineReplies("engine_replies", fuzz_engine_replies);

}  // namespace
}  // namespace ply::fuzz
