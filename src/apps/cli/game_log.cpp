#include "apps/cli/game_log.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <utility>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/file_formats.hpp"
#include "storage/game_file.hpp"

namespace ply::cli {
namespace {

/// In the order of the games' numbers, and so written whole, at the end.
class JsonLog final : public GameLog {
 public:
  JsonLog(const Series& series, std::string path) : series_(&series), path_(std::move(path)) {}

  void add(const SeriesGame& game) override {
    // Without its times, so that the same seed gives the same file.
    GameTree record(game.record.start(), game.record.main_line());
    record.info() = game.record.info();
    record.info().time_control.reset();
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

/// Each game is added to the file as it finishes.
class PgnLog final : public GameLog {
 public:
  PgnLog(const Series& series, std::string path) : series_(&series), path_(std::move(path)) {}

  void add(const SeriesGame& game) override {
    if (!file_.is_open()) file_.open(path_, std::ios::binary);
    if (!(file_ << pgn_of(game) << std::flush)) {
      throw std::runtime_error("cannot write " + in_quotes(path_));
    }
  }

 private:
  std::string pgn_of(const SeriesGame& game) const {
    GameTree record = game.record;
    const auto& time_control = series_->time_control;
    record.info().tags = {{"Event", "Plyground match"},
                          {"Round", std::to_string(game.number + 1)},
                          {"PlyCount", std::to_string(record.main_line().size())},
                          {"TimeControl", time_control ? time_control->text() : "-"}};
    const Side mover = record.final_position().side_to_move();
    const std::string ending =
        game.fault.empty() ? std::string(describe(record.outcome().value().reason))
                           : fmt::format("{}: {}", series_->game.side_names[mover], game.fault);
    return file_formats().match_pgn_of(std::move(record), ending);
  }

  const Series* series_;
  std::string path_;
  std::ofstream file_;
};

}  // namespace

std::unique_ptr<GameLog> open_game_log(const Series& series, const std::string& path) {
  const bool pgn = lower_case(path).ends_with(".pgn");
  if (pgn && file_formats().extension_of(series.game) != ".pgn") {
    throw InputError(
        fmt::format("PGN cannot hold games of {}; name a .json file", series.game.title));
  }
  check_writable(path);
  if (pgn) return std::make_unique<PgnLog>(series, path);
  return std::make_unique<JsonLog>(series, path);
}

}  // namespace ply::cli
