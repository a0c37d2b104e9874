#include "match/learn/audit.hpp"

#include <fmt/format.h>

#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/game_arguments.hpp"
#include "cli/json.hpp"
#include "cli/learner_arguments.hpp"
#include "cli/table.hpp"
#include "core/text.hpp"
#include "match/learn/pupil.hpp"

namespace ply::cli {
namespace {

Json audit_json(const learn::Audit& audit) {
  Json json{{"losing_lines", audit.total()},
            {"example", nullptr},
            {"example_seat", nullptr},
            {"example_illegal_move", nullptr}};
  if (audit.example) {
    const Match& match = audit.example->match;
    json["example"] = move_ids(match.position_at(0), match.moves());
    json["example_seat"] = id_of(audit.example->seat);
    if (match.refused()) json["example_illegal_move"] = match.position().move_id(*match.refused());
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
  const Match& match = audit.example->match;
  out << "It can be beaten. As " << game.side_names[audit.example->seat] << " it loses after "
      << match.position_at(0).line_name(match.moves());
  if (match.refused())
    out << ", by the illegal move " << match.position().move_id(*match.refused());
  out << ":\n\n" << match.position().diagram();
}

void run_audit(const Arguments& arguments, const Streams& streams) {
  const learn::Course& course = given_course(arguments);
  const PlayerSpec spec = parse_ai(course.game(), arguments.text("--player"));
  const bool exhaustive = learn::kind_of(*spec.type) != nullptr;
  const learn::Audit audit = exhaustive
                                 ? learn::audit(course, *learn::pupil_of(course, spec).learner)
                                 : learn::audit_by_asking(course, spec, arguments.seed());
  if (arguments.json()) {
    Json json = audit_json(audit);
    json["exhaustive"] = exhaustive;
    print_json(streams.out, json);
    return;
  }
  print_audit(streams.out, course.game(), audit);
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
