#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/solver/book.hpp"
#include "games/connect4/solver/solver.hpp"
#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"

namespace ply::cli {
namespace {

/// Whether "1 2" is a one-move position with its true score, as in a file of solved positions.
bool is_move_and_its_score(std::string_view move, std::string_view score) {
  const Position position = connect4::parse_position(move);
  const connect4::Bounds value =
      connect4::Book::shipped().find(connect4::Node::of(position.state<connect4::Board>()));
  return value.exact() && parse_number<int>(score) == value.lower;
}

/// Whether the field after a line's first could carry on its moves, rather than be a score or a
/// note.
bool may_continue(std::string_view first, std::string_view second) {
  if (first == "-") return false;
  if (first.find_first_of("0123456789") == std::string_view::npos)
    return !parse_number<int>(second);
  if (second.find_first_not_of("1234567") != std::string_view::npos) return false;
  if (first.size() == 1) return !is_move_and_its_score(first, second);
  return parse_number<int>(second).value_or(connect4::kCellCount) > connect4::kCellCount / 2;
}

/// Whether columns follow a field that is none, as in "44 -> 53", "44 5 3" or "4,?,5,3".
bool resumes_after_gap(std::span<const std::string_view> fields) {
  if (fields.size() < 3) return false;
  const auto is_sign = [](unsigned char c) { return std::isalnum(c) == 0; };
  if (std::ranges::all_of(fields[1], is_sign) && may_continue(fields[0], fields[2])) return true;
  const auto is_column = [](std::string_view field) {
    return field.size() == 1 && field[0] >= '1' && field[0] <= '7';
  };
  if (std::ranges::all_of(fields.subspan(1), is_column)) return true;
  return is_column(fields[0]) && std::ranges::any_of(fields.subspan(2), is_column) &&
         !is_move_and_its_score(fields[0], fields[1]);
}

/// The part of a line that holds its moves: a list in brackets or quotes, a whole line of single
/// columns, or else the first field. Throws InputError where it is not clear where they end.
std::string moves_in_line(std::string_view line) {
  for (const std::string_view ends : {"[]", "()", "\"\""}) {
    const std::size_t close = line.find(ends[1], 1);
    if (!line.starts_with(ends[0]) || close == std::string_view::npos) continue;
    // A spreadsheet may put each single column in quotes of its own.
    if (close > 2 || ends[0] != '"') return std::string(line.substr(0, close + 1));
  }
  const auto fields = split(line, " \t,;\"");
  if (fields.empty() || fields[0].ends_with('.')) return std::string(line);
  const auto is_single = [](std::string_view field) { return field.size() == 1; };
  if (fields.size() > 2 && std::ranges::all_of(fields, is_single)) {
    // In "4,4,5,3 2" the last is a score, which the change of separator shows.
    const std::size_t cells = split(line, ",;").size();
    if (cells == 1 || cells == fields.size()) return fmt::to_string(fmt::join(fields, ","));
  } else if (fields.size() == 1 ||
             !(may_continue(fields[0], fields[1]) || resumes_after_gap(fields))) {
    return std::string(fields[0]);
  }
  throw InputError("it is not clear where the moves of " + in_quotes(line) +
                   " end; write them as one word, and put anything else after a #");
}

class LineSolver {
 public:
  LineSolver(const SolveFlags& options, const connect4::Book* book)
      : options_{.goal = options.weak ? connect4::Goal::Sign : connect4::Goal::Exact,
                 .threads = options.threads,
                 .book = book},
        cold_(options.cold) {
    solver_.prepare(options.table_mb);
  }

  /// "MOVES SCORE NODES MICROSECONDS". Throws InputError.
  std::string answer(const std::string& moves, const Streams& streams) {
    const Position position = connect4::parse_position(moves);
    if (position.outcome()) throw InputError("the game is already over in " + in_quotes(moves));
    const auto root = connect4::Node::of(position.state<connect4::Board>());
    ProgressBar bar(streams);
    const SearchControl control = showing_nodes(bar, streams);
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
    return fmt::format("{} {} {} {:.0f}\n", position.text(),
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
  SolveFlags flags;
  flags.bind(command, "4453");
  bool no_book = false;
  command.add_flag("--no-book", no_book, "Search even the positions that the opening book has");
  const Context context = parse();

  LineSolver solver(flags, no_book ? nullptr : &connect4::Book::shipped());
  solve_lines(flags.file, context,
              [&](std::string_view line) { return solver.answer(moves_in_line(line), context); });
}

}  // namespace ply::cli
