#include <fmt/format.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/file_arguments.hpp"
#include "games/file_formats.hpp"
#include "storage/export.hpp"
#include "terminal/json.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {
namespace {

/// Adds the games that can be written, and returns whatever is left out or changed.
std::vector<std::string> export_all(const storage::Collection& file, storage::GameExport& games,
                                    const Streams& streams) {
  std::vector<std::string> losses(file.general_warnings().begin(), file.general_warnings().end());
  ProgressBar bar(streams);
  const std::size_t count = file.games().size();
  for (std::size_t index = 0; index < count; ++index) {
    bar.show(static_cast<double>(index) / static_cast<double>(count), "converting");
    const std::string game = fmt::format("game {}", index + 1);
    const auto note = [&](const std::string& loss) {
      losses.push_back(loss.starts_with(game) ? loss : fmt::format("{}: {}", game, loss));
    };
    try {
      games.add(file.load(index));
      std::ranges::for_each(file.warnings_about(index), note);
    } catch (const InputError& error) {
      note(error.what());
    }
  }
  return losses;
}

}  // namespace

void convert_command(CLI::App& command, const Parse& parse) {
  std::string path;
  std::optional<std::string> encoding;
  std::string out;
  Outputs outputs;
  add_games_file_options(command, path, encoding);
  add_value(command, "--out", "FILE", out,
            "Write the games there: as PGN if it ends in .pgn, else as a save")
      ->required();
  outputs.bind(command);
  const Context context = parse();

  outputs.protect(path);
  const OutputFile output = outputs.claim(out);
  const auto file = given_file(path, encoding, context);
  if (file->misencoded()) {
    throw InputError(
        fmt::format("cannot convert {}: {}", in_quotes(path), file->general_warnings().front()));
  }
  storage::GameExport games(out, file_formats(), all_games());
  const std::vector<std::string> losses = export_all(*file, games, context);
  if (games.size() > 0) {
    output.write(games.text());
    // Standard output may be the file itself.
    print_result(
        context, {{"games", games.size()}, {"left_out", file->games().size() - games.size()}},
        output.is_stream() ? "" : fmt::format("Wrote {}.\n", count_of(games.size(), "game")));
  }
  report_export_losses(context, losses, games.size(), file->games().size());
}

}  // namespace ply::cli
