#include "apps/cli/game_log.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <utility>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/writer.hpp"
#include "storage/game_file.hpp"

namespace ply::cli {
namespace {

/// In the order of the games' numbers, and so written whole, at the end.
class JsonLog final : public GameLog {
 public:
  JsonLog(const Series& series, std::string path) : series_(&series), path_(std::move(path)) {}

  void add(const SeriesGame& game) override {
    storage::SavedGame record = storage::capture(series_->game, GameCursor(game.record));
    for (const Side side : kSides) record.players[side] = spec_on(side, *series_, game);
    games_[game.number] = storage::game_text(record);
  }

  void close() override {
    if (games_.empty()) return;
    std::vector<std::string> entries;
    entries.reserve(games_.size());
    for (const auto& [number, entry] : games_) entries.push_back(entry);
    write_file(path_, storage::file_text(entries, series_->seed));
  }

 private:
  const Series* series_;
  std::string path_;
  std::map<int, std::string> games_;
};

/// In pawns for the side that moved, or the moves to a mate: "+0.31", "-M4".
std::string pgn_score(const Score& score) {
  const int value = score.value.value_or(0);
  if (score.kind == Score::Kind::Win) return fmt::format("+M{}", (value + 1) / 2);
  if (score.kind == Score::Kind::Loss) return fmt::format("-M{}", value / 2);
  return fmt::format("{:+.2f}", value / 100.0);
}

std::string pgn_comment(const Notes& record) {
  if (!record.thinking_seconds) return "book";
  const std::string time = fmt::format("{:.3f}s", *record.thinking_seconds);
  return record.score ? fmt::format("{}/{} {}", pgn_score(*record.score), record.depth, time)
                      : time;
}

/// Each game is added to the file as it finishes.
class PgnLog final : public GameLog {
 public:
  PgnLog(const Series& series, std::string path) : series_(&series), path_(std::move(path)) {}

  void add(const SeriesGame& game) override {
    if (!file_.is_open()) file_.open(path_, std::ios::binary);
    if (!(file_ << chess::pgn::write(record_of(game)) << std::flush)) {
      throw std::runtime_error("cannot write " + in_quotes(path_));
    }
  }

 private:
  chess::pgn::Game record_of(const SeriesGame& game) const {
    const GameCursor cursor(game.record);
    const auto& time_control = series_->time_control;
    chess::pgn::Game record{.tags = {{"Event", "Plyground match"},
                                     {"Date", today()},
                                     {"Round", std::to_string(game.number + 1)},
                                     {"White", spec_on(Side::First, *series_, game)},
                                     {"Black", spec_on(Side::Second, *series_, game)},
                                     {"PlyCount", std::to_string(cursor.moves().size())},
                                     {"TimeControl", time_control ? time_control->text() : "-"}},
                            .start = cursor.position_at(0).state<chess::Board>(),
                            .outcome = cursor.outcome(),
                            .closing_comment = std::string(describe(cursor.outcome()->reason))};
    record.tags["Termination"] = chess::pgn::termination_of(record.outcome);
    if (!game.fault.empty()) {
      const std::string& culprit = series_->game.side_names[cursor.position().side_to_move()];
      record.closing_comment = fmt::format("{}: {}", culprit, game.fault);
    }
    for (std::size_t ply = 0; ply < cursor.moves().size(); ++ply) {
      record.moves.push_back({cursor.moves()[ply], pgn_comment(cursor.notes_at(ply + 1))});
    }
    return record;
  }

  const Series* series_;
  std::string path_;
  std::ofstream file_;
};

}  // namespace

std::unique_ptr<GameLog> open_game_log(const Series& series, const std::string& path) {
  const bool pgn = lower_case(path).ends_with(".pgn");
  if (pgn && series.game.id != "chess") {
    throw InputError(fmt::format("PGN holds only chess; to keep games of {}, name a .json file",
                                 series.game.title));
  }
  check_writable(path);
  if (pgn) return std::make_unique<PgnLog>(series, path);
  return std::make_unique<JsonLog>(series, path);
}

std::string spec_on(Side side, const Series& series, const SeriesGame& game) {
  return (side == game.player_side ? series.player : series.rival).text();
}

}  // namespace ply::cli
