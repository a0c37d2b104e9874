// What follows the # in an address of the site.
#include "storage/link.hpp"

#include "fuzz/target.hpp"
#include "games/catalog.hpp"
#include "storage/restore.hpp"

namespace ply::fuzz {
namespace {

void fuzz_link(std::string_view input) {
  const auto link = accepted([&] { return storage::parse_link(input, all_games()); });
  if (!link) return;
  const Position end = require_legal(link->opening.start(), link->opening.main_line());
  for (const std::string& spec : link->players.items) {
    if (spec.empty()) continue;
    PlayerSpec player = link->game->parse_player(spec);
    require(player.own_program().empty() && storage::confine(player).empty(),
            "a link's player reaches nothing beyond the game");
  }

  constexpr std::size_t kSurelyFits = 2000;  // writing may spell it out at greater length
  if (input.size() > kSurelyFits) return;
  const storage::Link again = storage::parse_link(storage::link_text(*link), all_games());
  require(require_legal(again.opening.start(), again.opening.main_line()).hash() == end.hash() &&
              again.time_control == link->time_control,
          "a link's text reads back");
}

const Target kLink("link", fuzz_link);

}  // namespace
}  // namespace ply::fuzz
