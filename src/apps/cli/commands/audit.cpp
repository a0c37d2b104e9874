#include "training/audit.hpp"

#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"
#include "training/learner_snapshot.hpp"

namespace ply::cli {
namespace {

struct AuditOptions {
  std::string game;
  std::string player;
};

void bind_audit(CLI::App& command, AuditOptions& options) {
  add_game_option(command, options.game);
  add_player_option(command, "--player", options.player);
}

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

void print_audit(std::ostream& out, const GameModule& game, const learn::Audit& audit) {
  Table table;
  for (const Side seat : kSides) {
    table.add({"Losing lines as " + game.side_names[seat], with_commas(audit.losing_lines[seat])});
  }
  out << table << '\n';
  if (!audit.example) {
    out << "It cannot be beaten.\n";
    return;
  }
  const GameCursor& cursor = audit.example->cursor;
  out << "It can be beaten. As " << game.side_names[audit.example->seat] << " it loses after "
      << cursor.position_at(0).line_name(cursor.moves());
  if (cursor.refused())
    out << ", by the illegal move " << cursor.position().move_id(*cursor.refused());
  out << ":\n\n" << cursor.position().diagram();
}

void run_audit(const AuditOptions& options, const Context& context) {
  const learn::Environment& environment = environment_of(find_game(options.game));
  const PlayerSpec spec = parse_ai(environment.game(), options.player);
  const bool exhaustive = learn::kind_of(*spec.type) != nullptr;
  const learn::Audit audit =
      exhaustive ? learn::audit(environment, *learn::snapshot_of(environment, spec).learner)
                 : learn::audit_by_asking(environment, spec, context.seed);
  if (context.json) {
    Json json = audit_json(audit);
    json["exhaustive"] = exhaustive;
    print_json(context.out, json);
    return;
  }
  print_audit(context.out, environment.game(), audit);
  if (!exhaustive) context.out << "\nIt is not a learner, so its choices were sampled.\n";
}

}  // namespace

Command audit_command() {
  return make_command("audit", "Find every way to beat a learner", bind_audit, run_audit);
}

}  // namespace ply::cli
