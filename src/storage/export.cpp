#include "storage/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/comparison.hpp"
#include "storage/game_file.hpp"
#include "storage/restore.hpp"

namespace ply::storage {
namespace {

bool runs_a_program(const PlayerSpec& player) {
  return is_outside_program(*player.type) || !player.own_program().empty();
}

/// A spec that this computer cannot seat may be an outside engine's, and so loses its settings.
std::string exported_name_of_spec(const GameModule& game, const std::string& spec) {
  if (spec.find('=') == std::string::npos) return spec;
  try {
    const PlayerSpec player = game.parse_player(spec);
    return runs_a_program(player) ? exported_name(player) : spec;
  } catch (const InputError&) {
    return spec.substr(0, spec.find(':'));
  }
}

}  // namespace

bool names_pgn(std::string_view path) { return lower_case(path).ends_with(".pgn"); }

void require_pgn_holds(const GameModule& game, const FileFormats& formats) {
  if (names_pgn(formats.extension_of(game))) return;
  throw InputError(fmt::format("PGN cannot hold games of {}; name a .json file", game.title));
}

std::string exported_name(const PlayerSpec& player) {
  return runs_a_program(player) ? player.label() : player.caption();
}

void GameExport::add(GameTree game) {
  const GameModule& module = module_named(game.info().game, modules_);
  if (pgn_) require_pgn_holds(module, *formats_);
  for (const Side side : kSides) {
    GameInfo& info = game.info();
    const std::string name = exported_name_of_spec(module, info.players[side]);
    const bool renamed = std::exchange(info.players[side], name) != name;
    if (renamed && info.tag(name_tag(side)).empty()) info.set_tag(name_tag(side), name);
  }
  games_.push_back(pgn_ ? formats_->text_of(game) : file_entry(game));
}

void GameExport::add_entry(std::string entry) {
  std::optional<GameTree> game;
  try {
    game = parse_game(entry, modules_);
  } catch (const InputError&) {
    if (pgn_) throw;
    games_.push_back(std::move(entry));
    return;
  }
  add(std::move(*game));
}

std::string GameExport::text() const {
  if (pgn_) return join(games_, "");
  std::string text = file_text(games_);
  check_save_size(games_.size(), text.size());
  return text;
}

void check_save_size(std::size_t games, std::size_t bytes) {
  if (games <= kMaxGames && bytes <= kMaxFileMb << 20) return;
  throw InputError(
      fmt::format("a save holds at most {} games and {} MB", with_commas(kMaxGames), kMaxFileMb));
}

}  // namespace ply::storage
