#include "games/chess/outside/connection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ai/outside/dialogue.hpp"
#include "core/text.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/outside/info.hpp"
#include "rules/game_tree.hpp"

namespace ply::chess::outside {
namespace {

constexpr double kReportSeconds = 0.05;

/// With the moves, where they are known, so that the engine sees a repetition coming.
std::string position_command(const Position& position, const GameTree* so_far) {
  const auto& start = (so_far ? so_far->start() : position).state<Board>();
  const std::string fen =
      to_fen(start, start.rules() == Rules::Chess960 ? FenStyle::Shredder : FenStyle::Usual);
  std::string command = fen == to_fen(Board()) ? "position startpos" : "position fen " + fen;
  if (so_far == nullptr || !so_far->first_child(NodeId::Root)) return command;
  command += " moves";
  for (const Move move : so_far->main_line()) command += " " + to_uci(move);
  return command;
}

std::string clock_fields(const TimeLeft& clock, Side mover) {
  // Some engines take a time of zero for no clock at all.
  PerSide<std::int64_t> ms;
  ms[mover] = std::max<std::int64_t>(clock.own_ms, 1);
  ms[opponent(mover)] = std::max<std::int64_t>(clock.opponent_ms, 1);
  return fmt::format(" wtime {0} btime {1} winc {2} binc {2}", ms[kWhite], ms[kBlack],
                     clock.increment_ms) +
         (clock.moves_to_go ? fmt::format(" movestogo {}", *clock.moves_to_go) : "");
}

std::string go_command(const Limits& limits, const SearchControl& control, Side mover) {
  // "movetime 0" means no limit to most engines.
  if (limits.timeout_ms == 0 || control.stop.stop_requested()) return "go depth 1";
  std::string fields = control.clock ? clock_fields(*control.clock, mover) : "";
  if (limits.timeout_ms != kNoLimit) {
    // An engine that is given a move time may ignore its clock.
    const auto most = control.clock ? control.clock->share_ms() : kNoLimit;
    fields += fmt::format(" movetime {}", std::clamp<std::int64_t>(most, 1, limits.timeout_ms));
  }
  if (limits.nodes != kNoLimit) fields += fmt::format(" nodes {}", limits.nodes);
  if (limits.depth < kMaxDepth || fields.empty()) fields += fmt::format(" depth {}", limits.depth);
  return "go" + fields;
}

double progress_of(const SearchReport& report, const Limits& limits, const SearchControl& control) {
  const auto ms = std::min(limits.timeout_ms, control.clock ? control.clock->share_ms() : kNoLimit);
  return std::min(
      1.0, std::max({report.seconds * 1000 / static_cast<double>(std::max<std::int64_t>(ms, 1)),
                     static_cast<double>(report.counts.nodes) / static_cast<double>(limits.nodes),
                     static_cast<double>(report.depth) / limits.depth}));
}

Decision decision_from(std::string_view bestmove_line, const Board& board, SearchReport report) {
  const auto words = split(bestmove_line);
  const std::string_view word = words.size() > 1 ? words[1] : "";
  const auto move = read_move(board, word);
  if (!move) {
    throw EngineFailure(Reason::IllegalMove, "it played the illegal move " + in_quotes(word));
  }
  // A weakened engine plays another move than the one that it rates best.
  if (report.line.empty() || report.line.front() != *move) report.line = {*move};
  report.searching_depth = 0;
  report.progress = 1;
  return {*move, std::move(report)};
}

}  // namespace

Decision search(Connection& engine, const Position& position, const Limits& limits,
                const SearchControl& control, double patience_seconds) {
  const auto& board = position.state<Board>();
  InfoReader info(board);
  ply::outside::Watchdog watchdog(engine, {.stop = "stop", .ping = "isready"}, limits, control,
                                  patience_seconds);
  engine.send(position_command(position, control.so_far));
  engine.send(go_command(limits, control, board.side_to_move()));

  for (double next_report = kReportSeconds;;) {
    if (const auto line = engine.next_line()) {
      if (!engine.searching()) return decision_from(*line, board, info.report());
      info.read(*line);
    }
    const double now = info.seconds();
    watchdog.check(now);
    if (control.on_progress && now >= next_report) {
      next_report = now + kReportSeconds;
      SearchReport report = info.report();
      report.progress = progress_of(report, limits, control);
      control.on_progress(report);
    }
  }
}

}  // namespace ply::chess::outside
