#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/connect4_arguments.hpp"
#include "apps/cli/file_arguments.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/tuning/book_building.hpp"

namespace ply::cli {
namespace {

using connect4::Book;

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

void run_book(const Arguments& arguments, const Streams& streams) {
  constexpr double kSecondsBetweenSaves = 10;
  require_connect4(arguments, "book");
  const Position start = given_unfinished_position(arguments);
  const connect4::BookBuilding building{
      .root = connect4::Node::of(start.state<connect4::Board>()),
      .plies = arguments.has("--plies") ? arguments.integer("--plies", 0, Book::kMostPlies)
                                        : Book::kShippedPlies,
      .threads = given_threads(arguments),
      .table_mb = given_table_mb(arguments, 1024)};
  if (start.ply() > building.plies) {
    throw InputError(fmt::format("the position has {} plies, and the book ends at {}", start.ply(),
                                 building.plies));
  }
  const std::string path = arguments.text("--out");
  check_writable(path);
  Book book = book_so_far(path);
  const std::size_t before = book.size();
  {
    ProgressBar bar(streams);
    Stopwatch since_saved;
    complete_book(book, building, [&](double done) {
      bar.show(done, with_commas(book.size()) + " positions");
      if (since_saved.seconds() < kSecondsBetweenSaves) return;
      write_file(path, book.bytes());
      since_saved = {};
    });
  }
  write_file(path, book.bytes());

  if (arguments.json()) {
    print_json(streams.out, {{"positions", book.size()}, {"added", book.size() - before}});
    return;
  }
  Table table;
  table.add({"Positions", with_commas(book.size())});
  table.add({"Added now", with_commas(book.size() - before)});
  streams.out << table;
}

}  // namespace

Command book_command() {
  return {
      .name = "book",
      .summary = "Solve the Connect Four openings into a book",
      .parameters = position_parameters({
          {"--out", Arity::Required, "FILE", "The book. An unfinished one is carried on"},
          {"--plies", Arity::Optional, "N", "How far from the empty board it reaches (default: 8)"},
          {"--threads", Arity::Optional, "N", "Threads to search on (default: 1)"},
          {"--tt-mb", Arity::Optional, "N", "The table's size in MiB (default: 1024)"},
      }),
      .examples = {"book connect4 --out connect4.book",
                   "book connect4 --position 444444 --out part.book"},
      .run = run_book,
  };
}

}  // namespace ply::cli
