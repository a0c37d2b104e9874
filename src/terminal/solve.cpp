#include "terminal/solve.hpp"

#include <fstream>

#include "core/files.hpp"
#include "storage/binary_formats.hpp"
#include "terminal/lines.hpp"

namespace ply::cli {

void add_solver_options(CLI::App& command, int& threads, int& table_mb) {
  add_number(command, "--threads", threads, 1, 64, "Threads to search on (default: 1)");
  add_number(command, "--tt-mb", table_mb, 1, 65'536,
             fmt::format("The table's size in MiB (default: {})", table_mb));
}

void SolveFlags::bind(CLI::App& command, std::string_view example) {
  command.add_option(
      "FILE", file,
      fmt::format("A position a line, such as {} (default: standard input)", example));
  command.add_flag("--weak", weak, "Tell only win (1), draw (0) and loss (-1) apart");
  command.add_flag("--cold", cold, "Clear the table before each position, untimed");
  add_solver_options(command, threads, table_mb);
}

SearchControl showing_nodes(ProgressBar& bar, const Streams& streams) {
  if (!streams.err_is_terminal) return {};
  return {.on_progress = [&bar](const SearchReport& report) {
    if (report.seconds > 0.2) bar.show(0, with_commas(report.counts.nodes) + " nodes");
  }};
}

void solve_lines(const std::string& path, const Context& context,
                 const std::function<std::string(std::string_view)>& answer) {
  constexpr std::size_t kLongestLine = 10'000;
  constexpr std::size_t kLongestTitleWord = 32;
  if (context.json) throw InputError("solve prints plain lines, and has no --json");
  std::ifstream file;
  if (!path.empty() && path != "-") file = open_file(path);
  LineReader lines(file.is_open() ? file : context.in, kLongestLine);

  int bad_lines = 0;
  bool first = true;
  for (int number = 1; context.out; ++number) {
    const auto line = lines.next();
    if (!line) break;
    if (number == 1) storage::refuse_binary_format(*line);
    check_plain_text(*line);
    if (line->size() > kLongestLine) {
      ++bad_lines;
      context.err << fmt::format("{}: line {} is longer than the limit of {} bytes\n", kProgramName,
                                 number, with_commas(kLongestLine));
      continue;
    }
    const auto text = trim(without_bom(std::string_view(*line).substr(0, line->find('#'))));
    const auto words = split(text, " \t,;\"");
    if (words.empty() || text.starts_with('%')) continue;
    try {
      context.out << answer(text) << std::flush;
    } catch (const InputError& error) {
      ++bad_lines;
      const bool title = first && words[0].size() <= kLongestTitleWord &&
                         words[0].find_first_of("0123456789[") == std::string::npos;
      context.err << fmt::format(
          "{}: line {}: {}\n", kProgramName, number,
          title ? in_quotes(text) + " is not a position; begin a title with #" : error.what());
    }
    first = false;
  }
  if (bad_lines > 0) {
    throw InputError(
        fmt::format("{} bad line{} not solved", bad_lines, bad_lines == 1 ? " was" : "s were"));
  }
}

}  // namespace ply::cli
