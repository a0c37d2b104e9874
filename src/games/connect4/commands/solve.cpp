#include <fmt/format.h>

#include <fstream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/solver/book.hpp"
#include "games/connect4/solver/solver.hpp"
#include "terminal/lines.hpp"
#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t kLongestPositionLine = 10'000;

struct SolveOptions {
  std::string file;
  bool weak = false;
  bool no_book = false;
  bool cold = false;
  int threads = 1;
  int table_mb = 256;
};

/// The first word of a line outside a comment. Empty if there is none.
std::string position_word(std::string_view line) {
  const auto words = split(without_bom(line.substr(0, line.find('#'))), " \t,;");
  return words.empty() ? "" : std::string(words.front());
}

class LineSolver {
 public:
  explicit LineSolver(const SolveOptions& options)
      : options_{.goal = options.weak ? connect4::Goal::Sign : connect4::Goal::Exact,
                 .threads = options.threads,
                 .book = options.no_book ? nullptr : &connect4::Book::shipped()},
        cold_(options.cold) {
    solver_.prepare(options.table_mb);
  }

  /// "MOVES SCORE NODES MICROSECONDS". Throws InputError.
  std::string answer(const std::string& moves, const Streams& streams) {
    const Position position = connect4::parse_position(moves);
    if (position.outcome()) throw InputError("the game is already over in " + in_quotes(moves));
    const auto root = connect4::Node::of(position.state<connect4::Board>());
    ProgressBar bar(streams);
    SearchControl control;
    if (streams.err_is_terminal) {
      control.on_progress = [&](const SearchReport& report) {
        if (report.seconds > 0.2) bar.show(0, with_commas(report.counts.nodes) + " nodes");
      };
    }
    if (cold_) solver_.clear();

    const Stopwatch stopwatch;
    connect4::Bounds value = options_.book ? options_.book->find(root) : connect4::Bounds{};
    std::uint64_t nodes = 0;
    if (!value.exact()) {
      const connect4::Solution solution = solver_.solve(root, options_, control);
      value = solution.value;
      nodes = solution.counts.nodes;
    }
    const double seconds = stopwatch.seconds();
    const int sign = (value.lower > 0 ? 1 : 0) - (value.upper < 0 ? 1 : 0);
    return fmt::format("{} {} {} {:.0f}\n", moves,
                       options_.goal == connect4::Goal::Sign ? sign : value.lower, nodes,
                       seconds * 1e6);
  }

 private:
  connect4::SolveOptions options_;
  bool cold_;
  connect4::Solver solver_;
};

}  // namespace

void connect4_solve_command(CLI::App& command, const Parse& parse) {
  SolveOptions options;
  command.add_option("FILE", options.file,
                     "A position a line, as its first word (default: standard input)");
  command.add_flag("--weak", options.weak, "Tell only win (1), draw (0) and loss (-1) apart");
  command.add_flag("--no-book", options.no_book,
                   "Search even the positions that the opening book has");
  command.add_flag("--cold", options.cold, "Clear the table before each position, untimed");
  add_solver_options(command, options.threads, options.table_mb);
  const Context context = parse();

  if (context.json) throw InputError("solve prints plain lines, and has no --json");
  const std::string& path = options.file;
  std::ifstream file;
  if (!path.empty() && path != "-") file = open_file(path);
  LineReader lines(file.is_open() ? file : context.in, kLongestPositionLine);
  LineSolver solver(options);

  int bad_lines = 0;
  bool first = true;
  for (int number = 1; context.out; ++number) {
    const auto line = lines.next();
    if (!line) break;
    check_plain_text(*line);
    if (line->size() > kLongestPositionLine) {
      ++bad_lines;
      context.err << fmt::format("{}: line {} is longer than the limit of {} bytes\n", kProgramName,
                                 number, with_commas(kLongestPositionLine));
      continue;
    }
    const std::string moves = position_word(*line);
    if (moves.empty()) continue;
    try {
      context.out << solver.answer(moves, context) << std::flush;
    } catch (const InputError& error) {
      ++bad_lines;
      const bool title = first && moves.find_first_of("0123456789") == std::string::npos;
      context.err << fmt::format(
          "{}: line {}: {}\n", kProgramName, number,
          title ? in_quotes(moves) + " is not a position; begin a title with #" : error.what());
    }
    first = false;
  }
  if (bad_lines > 0) {
    throw InputError(
        fmt::format("{} bad line{} not solved", bad_lines, bad_lines == 1 ? " was" : "s were"));
  }
}

}  // namespace ply::cli
