#include <fmt/format.h>

#include <ostream>

#include "apps/cli/bench/section.hpp"
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/table.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

std::string section_names() {
  std::vector<std::string> names;
  for (const Section& section : all_sections()) names.push_back(section.name);
  return join(names);
}

std::vector<Section> chosen_sections(std::span<const std::string> names) {
  std::vector<Section> sections = all_sections();
  if (names.empty()) return sections;
  std::vector<Section> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(sections, lower_case(name), &Section::name);
    if (found == sections.end()) {
      throw InputError(
          fmt::format("unknown section {}; the sections are {}", in_quotes(name), section_names()));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

std::string figure_text(const Json& value, Figure figure) {
  if (value.is_null()) return "-";
  switch (figure) {
    case Figure::Count: return with_commas(value.get<std::uint64_t>());
    case Figure::Seconds: return duration_text(value.get<double>());
    case Figure::Ratio: return fmt::format("{:.{}f}x", value.get<double>(), value < 1 ? 3 : 2);
    case Figure::Text: break;
  }
  return value.get<std::string>();
}

Table section_table(const Section& section, const Json& rows) {
  std::vector<Table::Column> columns;
  columns.reserve(section.fields.size());
  for (const Field& field : section.fields) {
    columns.push_back({field.heading, field.figure == Figure::Text ? Align::Left : Align::Right});
  }
  Table table(std::move(columns));
  for (const Json& row : rows) {
    std::vector<std::string> cells(section.fields.size());
    std::ranges::transform(section.fields, cells.begin(), [&](const Field& field) {
      return figure_text(row.at(field.key), field.figure);
    });
    table.add(std::move(cells));
  }
  return table;
}

Json measure_section(const Section& section, const Arguments& arguments, const Streams& streams) {
  ProgressBar bar(streams);
  return section.measure({arguments.seed(), arguments.has("--quick"), bar});
}

void run_bench(const Arguments& arguments, const Streams& streams) {
  Json json{{"seed", arguments.seed()}};
  for (const Section& section : chosen_sections(arguments.list("SECTION"))) {
    const Json& rows = json[section.name] = measure_section(section, arguments, streams);
    if (arguments.json()) continue;
    streams.out << section.name << ": " << section.title << "\n\n"
                << section_table(section, rows) << '\n'
                << std::flush;
  }
  if (arguments.json()) {
    print_json(streams.out, json);
  } else {
    streams.out << "Seed " << arguments.seed() << '\n';
  }
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .summary = "Measure the searches against each other",
      .parameters = {{"SECTION", Arity::Many, "", "Any of " + section_names() + " (default: all)"},
                     {"--quick", Arity::Flag, "", "Take fewer samples, for a rough idea"}},
      .examples = {"bench textbook", "bench heuristics timeout --seed 1 --json"},
      .run = run_bench,
  };
}

}  // namespace ply::cli
