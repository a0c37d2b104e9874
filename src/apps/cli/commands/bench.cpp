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
  std::vector<BenchSection> sections{heuristics_section(), timeout_section()};
  for (const GameCommands& game : all_game_commands()) {
    std::ranges::copy(game.bench_sections, std::back_inserter(sections));
  }
  std::ranges::stable_sort(sections, {}, &BenchSection::order);
  return sections;
}

std::string section_names() {
  std::vector<std::string> names;
  for (const BenchSection& section : all_sections()) names.push_back(section.name);
  return join(names);
}

struct BenchOptions {
  std::vector<std::string> sections;
  bool quick = false;
};

void bind_bench(CLI::App& command, BenchOptions& options) {
  command.add_option("SECTION", options.sections, "Any of " + section_names() + " (default: all)");
  command.add_flag("--quick", options.quick, "Take fewer samples, for a rough idea");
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

Json measure_section(const BenchSection& section, const BenchOptions& options,
                     const Context& context) {
  ProgressBar bar(context);
  return section.measure({context.seed, options.quick, bar});
}

void run_bench(const BenchOptions& options, const Context& context) {
  Json json{{"seed", context.seed}};
  for (const BenchSection& section : chosen_sections(options.sections)) {
    const Json& rows = json[section.name] = measure_section(section, options, context);
    if (context.json) continue;
    context.out << section.name << ": " << section.title << "\n\n"
                << section_table(section, rows) << '\n'
                << std::flush;
  }
  if (context.json) {
    print_json(context.out, json);
  } else {
    context.out << "Seed " << context.seed << '\n';
  }
}

}  // namespace

Command bench_command() {
  return make_command("bench", "Measure the searches against each other", bind_bench, run_bench,
                      {"bench heuristics timeout --seed 1 --json"});
}

}  // namespace ply::cli
