#include "training/audit.hpp"

#include <fmt/format.h>

#include <sstream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"
#include "training/learner_snapshot.hpp"

namespace ply::cli {
namespace {

Json audit_json(const learn::Audit& audit) {
  Json json{{"losing_lines", audit.total()},
            {"example", nullptr},
            {"example_seat", nullptr},
            {"example_illegal_move", nullptr}};
  if (audit.example) {
    const GameCursor& cursor = audit.example->cursor;
    json["example"] = move_ids(cursor.position_at(0), cursor.moves());
    json["example_seat"] = id_of(audit.example->seat);
    if (cursor.refused())
      json["example_illegal_move"] = cursor.position().move_id(*cursor.refused());
  }
  for (const Side seat : kSides) {
    json[fmt::format("losing_lines_{}", id_of(seat))] = audit.losing_lines[seat];
  }
  return json;
}

std::string audit_text(const GameModule& game, const learn::Audit& audit) {
  Table table = Table::of({});
  for (const Side seat : kSides) {
    table.add({"Losing lines as " + game.side_names[seat], with_commas(audit.losing_lines[seat])});
  }
  std::ostringstream out;
  out << table << '\n';
  if (!audit.example) return out.str() + "It cannot be beaten.\n";
  const GameCursor& cursor = audit.example->cursor;
  out << "It can be beaten. As " << game.side_names[audit.example->seat] << " it loses after "
      << cursor.position_at(0).line_name(cursor.moves());
  if (cursor.refused())
    out << ", by the illegal move " << cursor.position().move_id(*cursor.refused());
  out << ":\n\n" << cursor.position().diagram();
  return out.str();
}

}  // namespace

void audit_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  std::string player;
  add_game_option(command, game_id);
  add_player_option(command, "--player", player);
  const Context context = parse();

  const learn::Environment& environment = environment_of(find_game(game_id));
  const PlayerSpec spec = parse_ai(environment.game(), player);
  const bool exhaustive = learn::is_learner(*spec.type);
  const learn::Audit audit =
      exhaustive ? learn::audit(environment, *learn::snapshot_of(environment, spec).learner)
                 : learn::audit_by_asking(environment, spec, context.seed);
  Json json = audit_json(audit);
  json["exhaustive"] = exhaustive;
  print_result(context, json, audit_text(environment.game(), audit),
               exhaustive ? "" : "\nIt is not a learner, so its choices were sampled.\n");
}

}  // namespace ply::cli
