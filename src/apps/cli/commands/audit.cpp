#include "training/audit.hpp"

#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/learner_arguments.hpp"
#include "apps/cli/table.hpp"
#include "core/text.hpp"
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

void run_audit(const Arguments& arguments, const Streams& streams) {
  const learn::Environment& environment = given_environment(arguments);
  const PlayerSpec spec = parse_ai(environment.game(), arguments.text("--player"));
  const bool exhaustive = learn::kind_of(*spec.type) != nullptr;
  const learn::Audit audit =
      exhaustive ? learn::audit(environment, *learn::snapshot_of(environment, spec).learner)
                 : learn::audit_by_asking(environment, spec, arguments.seed());
  if (arguments.json()) {
    Json json = audit_json(audit);
    json["exhaustive"] = exhaustive;
    print_json(streams.out, json);
    return;
  }
  print_audit(streams.out, environment.game(), audit);
  if (!exhaustive) streams.out << "\nIt is not a learner, so its choices were sampled.\n";
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .summary = "Find every way to beat a learner",
      .parameters = game_parameters({player_parameter("--player")}),
      .examples = {"audit tictactoe --player qlearn:file=q.learner",
                   "audit tictactoe --player reward:file=a.learner,draw=5"},
      .run = run_audit,
  };
}

}  // namespace ply::cli
