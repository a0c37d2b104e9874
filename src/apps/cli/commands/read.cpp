#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/file_arguments.hpp"
#include "apps/cli/game_listing.hpp"

namespace ply::cli {

void read_command(CLI::App& command, const Parse& parse) {
  std::string path;
  std::optional<std::string> encoding;
  add_games_file_options(command, path, encoding);
  const Context context = parse();

  const auto file = given_file(path, encoding, context);
  GameListing listing(context);
  for (std::size_t index = 0; index < file->games().size() && context.out; ++index) {
    listing.add(file->games()[index], context.json ? file->tags(index) : Tags());
  }
  listing.finish();
  for (const std::string& warning : file->warnings()) print_warning(context, warning);
  listing.report_damage();
}

}  // namespace ply::cli
