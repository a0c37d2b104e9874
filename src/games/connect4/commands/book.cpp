#include <fmt/format.h>

#include <ostream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/commands/solver_options.hpp"
#include "games/connect4/module/module.hpp"
#include "games/connect4/tuning/book_building.hpp"
#include "terminal/json.hpp"
#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

using connect4::Book;

struct BookOptions {
  PositionOptions start;
  std::string out;
  int plies = Book::kShippedPlies;
  int threads = 1;
  int table_mb = 1024;
};

void bind_connect4_book(CLI::App& command, BookOptions& options) {
  options.start.bind(command, "the moves so far, such as 4453");
  command.add_option("--out", options.out, "The book. An unfinished one is carried on")
      ->type_name("FILE")
      ->required();
  add_integer(command, "--plies", options.plies, 0, Book::kMostPlies,
              "How far from the empty board it reaches (default: 8)");
  add_solver_options(command, options.threads, options.table_mb);
}

/// The book as an earlier run left it, or a new one.
Book book_so_far(const std::string& path) {
  constexpr std::size_t kLargestBookMb = 16;
  if (!was_begun(path)) return {};
  const std::string bytes = read_file(path, kLargestBookMb);
  try {
    return Book::from_bytes(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is left as it is: {}", in_quotes(path), error.what()));
  }
}

void run_connect4_book(const BookOptions& options, const Context& context) {
  constexpr double kSecondsBetweenSaves = 10;
  const Position start = options.start.unfinished_in(connect4::game_module());
  const connect4::BookBuilding building{.root = connect4::Node::of(start.state<connect4::Board>()),
                                        .plies = options.plies,
                                        .threads = options.threads,
                                        .table_mb = options.table_mb};
  if (start.ply() > building.plies) {
    throw InputError(fmt::format("the position has {} plies, and the book ends at {}", start.ply(),
                                 building.plies));
  }
  const std::string& path = options.out;
  check_writable(path);
  Book book = book_so_far(path);
  const std::size_t before = book.size();
  {
    ProgressBar bar(context);
    Stopwatch since_saved;
    complete_book(book, building, [&](double done) {
      bar.show(done, with_commas(book.size()) + " positions");
      if (since_saved.seconds() < kSecondsBetweenSaves) return;
      write_file(path, book.bytes());
      since_saved = {};
    });
  }
  write_file(path, book.bytes());

  if (context.json) {
    print_json(context.out, {{"positions", book.size()}, {"added", book.size() - before}});
    return;
  }
  Table table;
  table.add({"Positions", with_commas(book.size())});
  table.add({"Added now", with_commas(book.size() - before)});
  context.out << table;
}

}  // namespace

Command connect4_book_command() {
  return make_command(
      "book", "Solve the Connect Four openings into a book", bind_connect4_book, run_connect4_book,
      {"book connect4 --out connect4.book", "book connect4 --position 444444 --out part.book"});
}

}  // namespace ply::cli
