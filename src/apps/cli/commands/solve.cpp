#include <fmt/format.h>

#include <fstream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/connect4_arguments.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/line_reader.hpp"
#include "apps/cli/parser.hpp"
#include "apps/cli/progress_bar.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/solver/book.hpp"
#include "games/connect4/solver/solver.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t kLongestPositionLine = 10'000;

/// The first word of the next line that has one, outside a comment. Throws InputError.
std::optional<std::string> next_position(LineReader& lines) {
  while (const auto line = lines.next()) {
    const auto words = split(std::string_view(*line).substr(0, line->find('#')), " \t,;");
    if (!words.empty()) return std::string(words.front());
  }
  return std::nullopt;
}

class LineSolver {
 public:
  explicit LineSolver(const Arguments& arguments)
      : options_{.goal = arguments.has("--weak") ? connect4::Goal::Sign : connect4::Goal::Exact,
                 .threads = given_threads(arguments),
                 .book = arguments.has("--no-book") ? nullptr : &connect4::Book::shipped()},
        cold_(arguments.has("--cold")) {
    solver_.prepare(given_table_mb(arguments, 256));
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

void run_solve(const Arguments& arguments, const Streams& streams) {
  require_connect4(arguments, "solve");
  if (arguments.json()) throw InputError("solve prints plain lines, and has no --json");
  const std::string path = arguments.text("FILE");
  std::ifstream file;
  if (!path.empty() && path != "-") file = open_file(path);
  LineReader lines(file.is_open() ? file : streams.in, kLongestPositionLine);
  LineSolver solver(arguments);

  int bad_lines = 0;
  bool first = true;
  for (auto moves = next_position(lines); moves && streams.out;
       moves = next_position(lines), first = false) {
    try {
      streams.out << solver.answer(*moves, streams) << std::flush;
    } catch (const InputError& error) {
      ++bad_lines;
      const bool title = first && moves->find_first_of("0123456789") == std::string::npos;
      streams.err << fmt::format(
          "{}: line {}: {}\n", kProgramName, lines.number(),
          title ? in_quotes(*moves) + " is not a position; begin a title with #" : error.what());
    }
  }
  if (bad_lines > 0) {
    throw InputError(
        fmt::format("{} bad line{} not solved", bad_lines, bad_lines == 1 ? " was" : "s were"));
  }
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Find the exact value of Connect Four positions",
      .parameters = game_parameters({
          {"FILE", Arity::Optional, "",
           "A position a line, as its first word (default: standard input)"},
          {"--weak", Arity::Flag, "", "Tell only win (1), draw (0) and loss (-1) apart"},
          {"--no-book", Arity::Flag, "", "Search even the positions that the opening book has"},
          {"--cold", Arity::Flag, "", "Clear the table before each position, untimed"},
          {"--threads", Arity::Optional, "N", "Threads to search on (default: 1)"},
          {"--tt-mb", Arity::Optional, "N", "The table's size in MiB (default: 256)"},
      }),
      .examples = {"solve connect4 positions.txt",
                   "solve connect4 positions.txt --no-book --cold --tt-mb 80"},
      .run = run_solve,
  };
}

}  // namespace ply::cli
