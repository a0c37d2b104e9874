#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/file_arguments.hpp"
#include "apps/cli/game_listing.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "platform/environment.hpp"
#include "storage/export.hpp"
#include "storage/library/library.hpp"
#include "storage/library/old_files.hpp"
#include "storage/save_collection.hpp"
#include "terminal/options.hpp"
#include "terminal/output_file.hpp"

namespace ply::cli {
namespace {

void list_stored_game(storage::Library& library, storage::GameId id, std::size_t number,
                      GameListing& listing) {
  try {
    const GameTree game = library.load(id).game;
    const storage::LibraryEntry entry = library.entry(id);
    storage::GameSummary summary = storage::summary_of(game, all_games());
    summary.date = entry.date;
    for (const Side side : kSides) {
      if (!entry.names[side].empty()) summary.players[side] = entry.names[side];
    }
    listing.add(summary, game.info().tags, outcome_json(game.outcome()));
  } catch (const InputError& error) {
    const storage::GameError damage{.message = fmt::format("game {}: {}", number, error.what())};
    listing.add({.error = damage}, {}, outcome_json(std::nullopt));
  }
}

bool fits_pgn(const storage::LibraryEntry& entry) {
  return std::ranges::none_of(all_games(), [&](const GameModule* game) {
    return game->id == entry.game && !storage::names_pgn(file_formats().extension_of(*game));
  });
}

void export_library(storage::Library& library, std::span<const storage::GameId> ids,
                    const OutputFile& output, const Streams& streams) {
  storage::GameExport games(output.path(), file_formats(), all_games());
  std::vector<std::string> losses;
  std::size_t unfit = 0;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    try {
      if (storage::names_pgn(output.path()) && !fits_pgn(library.entry(ids[index]))) {
        ++unfit;
      } else {
        games.add_entry(library.text(ids[index]));
      }
    } catch (const InputError& error) {
      losses.push_back(fmt::format("game {}: {}", index + 1, error.what()));
    }
  }
  if (unfit > 0) {
    const std::string advice = fmt::format("PGN cannot hold {} of the {}; a .json file takes all",
                                           with_commas(unfit), count_of(ids.size(), "game"));
    if (unfit == ids.size()) throw InputError(advice);
    print_warning(streams, advice);
  }
  if (games.size() > 0 || ids.empty()) output.write(games.text());
  report_export_losses(streams, losses, games.size(), ids.size());
}

}  // namespace

void games_command(CLI::App& command, const Parse& parse) {
  std::string folder = platform::user_data_folder();
  std::optional<std::string> out;
  Outputs outputs;
  add_value(command, "--data-dir", "DIR", folder, "The arcade's data folder");
  add_value(command, "--out", "FILE", out,
            "Write the games there too: as PGN if it ends in .pgn, else as a save");
  outputs.bind(command);
  const Context context = parse();

  if (command.count("--data-dir") > 0 && !std::filesystem::is_directory(folder)) {
    throw InputError(fmt::format("{} is not a folder", in_quotes(folder)));
  }
  storage::Library library(folder, all_games());
  outputs.protect(library.path().string());
  for (const auto& old : storage::old_files_in(folder)) outputs.protect(old.string());
  const auto output = outputs.claim_if_given(out);
  const std::vector<storage::GameId> ids = library.find();

  if (output) {
    export_library(library, ids, *output, context);
    if (output->is_stream()) return;  // standard output may be the file itself
  }

  GameListing listing(context);
  for (std::size_t index = 0; index < ids.size() && context.out; ++index) {
    list_stored_game(library, ids[index], index + 1, listing);
  }
  listing.finish();
  listing.report_damage();
}

}  // namespace ply::cli
