#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "games/commands/catalog.hpp"
#include "terminal/json.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

std::vector<BenchSection> all_sections() {
  std::vector<BenchSection> sections{heuristics_section(), timeout_section(), agent_section()};
  for (const GameCommands& game : all_game_commands()) {
    std::ranges::copy(game.bench_sections, std::back_inserter(sections));
  }
  std::ranges::sort(sections, {}, &BenchSection::order);
  return sections;
}

std::string section_names() {
  std::vector<std::string> names;
  for (const BenchSection& section : all_sections()) names.push_back(section.name);
  return join(names);
}

std::vector<BenchSection> chosen_sections(std::span<const std::string> names) {
  std::vector<BenchSection> sections = all_sections();
  if (names.empty()) return sections;
  std::vector<BenchSection> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(sections, lower_case(name), &BenchSection::name);
    if (found == sections.end()) {
      throw InputError(
          fmt::format("unknown section {}; the sections are {}", in_quotes(name), section_names()));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

std::string cell_text(const Json& value, CellFormat format) {
  if (value.is_null()) return "-";
  switch (format) {
    case CellFormat::Count: return with_commas(value.get<std::uint64_t>());
    case CellFormat::Seconds: return duration_text(value.get<double>());
    case CellFormat::Ratio: return fmt::format("{:.{}f}x", value.get<double>(), value < 1 ? 3 : 2);
    case CellFormat::Text: break;
  }
  return value.get<std::string>();
}

Table section_table(const BenchSection& section, const Json& rows) {
  std::vector<Table::Column> columns;
  columns.reserve(section.columns.size());
  for (const BenchColumn& column : section.columns) {
    columns.push_back(
        {column.heading, column.format == CellFormat::Text ? Align::Left : Align::Right});
  }
  Table table(std::move(columns));
  for (const Json& row : rows) {
    std::vector<std::string> cells(section.columns.size());
    std::ranges::transform(section.columns, cells.begin(), [&](const BenchColumn& column) {
      return cell_text(row.at(column.key), column.format);
    });
    table.add(std::move(cells));
  }
  return table;
}

}  // namespace

void bench_command(CLI::App& command, const Parse& parse) {
  std::vector<std::string> names;
  bool quick = false;
  command.add_option("SECTION", names, "Any of " + section_names() + " (default: all)");
  command.add_flag("--quick", quick, "Take fewer samples, for a rough idea");
  const Context context = parse();

  Json json{{"seed", context.seed}};
  ProgressBar bar(context);
  for (const BenchSection& section : chosen_sections(names)) {
    const Json& rows = json[section.name] = section.measure({context.seed, quick, bar});
    bar.wipe();
    if (context.json) continue;
    context.out << section.name << ": " << section.title << "\n\n"
                << section_table(section, rows) << '\n'
                << std::flush;
  }
  print_result(context, json, "Seed ", context.seed, '\n');
}

}  // namespace ply::cli
