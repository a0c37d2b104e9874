#include "apps/cli/game_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <limits>
#include <ranges>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/file_formats.hpp"
#include "storage/comparison.hpp"
#include "storage/export.hpp"
#include "storage/game_file.hpp"

namespace ply::cli {
namespace {

GameTree with_exported_names(const Tournament& tournament, const SeriesGame& game) {
  GameTree record = game.record;
  for (const Side side : kSides) {
    record.info().players[side] = storage::exported_name(tournament.players[game.players[side]]);
  }
  return record;
}

std::string ending_in_words(const Tournament& tournament, const SeriesGame& game) {
  const Reason reason = game.record.outcome().value().reason;
  if (game.fault.empty()) return std::string(describe(reason));
  // An engine's last words may give away its path.
  return fmt::format("{}: {}",
                     tournament.game.side_names[game.record.final_position().side_to_move()],
                     reason == Reason::EngineFailure ? describe(reason) : game.fault);
}

std::string match_pgn(const Tournament& tournament, const SeriesGame& game) {
  GameTree record = with_exported_names(tournament, game);
  GameInfo& info = record.info();
  info.tags = {
      {"Event", tournament.players.size() == 2 ? "Plyground match" : "Plyground tournament"},
      {"Round", std::to_string(game.number + 1)},
      {"White", info.players[Side::First]},
      {"Black", info.players[Side::Second]},
      {"PlyCount", std::to_string(record.main_line().size())},
      {"TimeControl", tournament.time_control ? tournament.time_control->text() : "-"}};
  return file_formats().match_pgn_of(std::move(record), ending_in_words(tournament, game));
}

/// Without its times, so that the same seed gives the same file.
std::string match_entry(const Tournament& tournament, const SeriesGame& game) {
  GameTree record(game.record.start(), game.record.main_line());
  record.info() = with_exported_names(tournament, game).info();
  record.info().time_control.reset();
  for (const Side side : kSides) {
    const std::string& name = tournament.players[game.players[side]].name;
    if (!name.empty()) record.info().set_tag(storage::name_tag(side), name);
  }
  return storage::file_entry(record);
}

/// Stands in for the match's games, to find where a file would take them. It has a comment, since
/// a brace can change how damaged text before it reads.
GameTree trial_game(const GameModule& module) {
  const Position start = module.start_position();
  GameTree game(start, std::array{start.legal_moves().front()});
  game.info().game = module.id;
  game.annotate(game.end_of_line()).comment = "trial";
  return game;
}

/// Some notes read as a game with an error, but have no tags.
bool holds_games(const storage::Collection& file) {
  return std::ranges::any_of(
      std::views::iota(std::size_t{0}, file.games().size()),
      [&](std::size_t index) { return !file.games()[index].error || !file.tags(index).empty(); });
}

std::uintmax_t size_on_disk(const std::string& path) {
  std::error_code absent;
  const std::uintmax_t size = std::filesystem::file_size(path, absent);
  return absent ? 0 : size;
}

}  // namespace

GameLog::GameLog(const Tournament& tournament, OutputFile file)
    : tournament_(&tournament), file_(std::move(file)), pgn_(storage::names_pgn(file_.path())) {
  if (pgn_) storage::require_pgn_holds(tournament.game, file_formats());
  if (file_.is_stream()) {
    read_layout();
    return;
  }
  const auto lock = platform::lock_folder_of(file_.path());
  read_layout();
}

void GameLog::read_layout() {
  layout_ = {.file_size = size_on_disk(file_.path())};
  try {
    if (file_.has_earlier_work()) read_games(read_file(file_.path(), storage::kMaxFileMb));
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot add games to {}, which only --force would replace: {}",
                                 in_quotes(file_.path()), error.what()));
  }
  if (pgn_ || layout_.games > 0) return;
  const std::string text = storage::file_text(std::array{std::string("@")}, tournament_->seed);
  layout_.head = text.substr(0, text.find('@'));
  layout_.tail = text.substr(text.find('@') + 1);
}

void GameLog::read_games(std::string bytes) {
  if (trim(without_bom(bytes)).empty()) return;
  const bool save = storage::looks_like_game_file(bytes);
  if (save && storage::split_games(bytes).empty()) return;
  const auto old = file_formats().open_text(std::move(bytes), {});
  if (!save && !holds_games(*old)) throw InputError("it is not a file of games");
  pgn_ = !save;

  const GameTree trial = trial_game(tournament_->game);
  std::string text = old->with_added(trial);
  const std::string written = pgn_ ? file_formats().text_of(trial) : storage::game_text(trial);
  const std::size_t at = text.rfind(written.substr(0, written.find('\n')));
  if (!pgn_) layout_.tail = text.substr(at + written.size());
  text.resize(at);
  if (text.ends_with('\r')) layout_.line_end = "\r";
  if (text.ends_with("\r\n")) layout_.line_end = "\r\n";
  layout_.head = std::move(text);
  layout_.games = old->games().size();
}

std::string GameLog::text_of(const SeriesGame& game) const {
  if (!pgn_) return match_entry(*tournament_, game);
  std::string text;
  for (const char& c : match_pgn(*tournament_, game)) {
    text += c == '\n' ? std::string_view(layout_.line_end) : std::string_view(&c, 1);
  }
  return text;
}

std::string GameLog::separator() const { return pgn_ ? "" : ',' + layout_.line_end; }

void GameLog::add(const SeriesGame& game) {
  if (!file_.is_stream()) {
    add_to_file(game);
  } else if (pgn_) {
    file_.append(text_of(game));
  } else {
    unsettled_.emplace(game.number, text_of(game));
  }
  settle(game.first_unfinished);
}

void GameLog::add_to_file(const SeriesGame& game) {
  const auto lock = platform::lock_folder_of(file_.path());
  const std::uintmax_t size = size_on_disk(file_.path());
  if (!started_ && size != layout_.file_size) read_layout();
  std::string text = text_of(game);
  try {
    const std::size_t kept =
        started_ ? static_cast<std::size_t>(size) : layout_.head.size() + layout_.tail.size();
    if (!pgn_) storage::check_save_size(layout_.games + 1, kept + separator().size() + text.size());
  } catch (const InputError& error) {
    throw std::runtime_error(fmt::format("{} is full: {}", in_quotes(file_.path()), error.what()));
  }

  if (!started_) {
    file_.write(layout_.head + text + layout_.tail);
    layout_.head = std::string();
    started_ = true;
  } else if (!insert_in_order(game.number, text) &&
             !file_.insert_before(layout_.tail, separator() + text)) {
    throw std::runtime_error(in_quotes(file_.path()) + " was changed by another program");
  }
  ++layout_.games;
  if (!pgn_) unsettled_.emplace(game.number, std::move(text));
}

bool GameLog::insert_in_order(int number, const std::string& text) {
  const std::ranges::subrange later(unsettled_.upper_bound(number), unsettled_.end());
  if (later.empty()) return false;
  const std::string ending =
      fmt::format("{}{}", fmt::join(later | std::views::values, separator()), layout_.tail);
  if (file_.insert_before(ending, text + separator())) return true;
  unsettled_.clear();  // another match's games are among them
  return false;
}

void GameLog::settle(int number) {
  while (!unsettled_.empty() && unsettled_.begin()->first < number) {
    const auto entry = unsettled_.extract(unsettled_.begin());
    if (!file_.is_stream()) continue;
    file_.append((std::exchange(started_, true) ? separator() : layout_.head) + entry.mapped());
  }
}

void GameLog::close() {
  if (!file_.is_stream()) return;
  settle(std::numeric_limits<int>::max());
  if (started_) file_.append(layout_.tail);
}

}  // namespace ply::cli
