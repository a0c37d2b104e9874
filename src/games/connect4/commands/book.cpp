#include <fmt/format.h>

#include <ostream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/module/module.hpp"
#include "games/connect4/tuning/book_building.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/options.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

using connect4::Book;

/// The book as an earlier run left it, or a new one.
Book book_so_far(const OutputFile& file) {
  constexpr std::size_t kLargestBookMb = 16;
  if (!file.has_earlier_work()) return {};
  const std::string bytes = read_file(file.path(), kLargestBookMb);
  try {
    return Book::from_bytes(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is left as it is: {}", in_quotes(file.path()), error.what()));
  }
}

}  // namespace

void connect4_book_command(CLI::App& command, const Parse& parse) {
  PositionOptions position;
  std::string path;
  int plies = Book::kShippedPlies;
  int threads = 1;
  int table_mb = 1024;
  Outputs outputs;
  position.bind(command, "the moves so far, such as 4453");
  add_value(command, "--out", "FILE", path, "The book. An unfinished one is carried on")
      ->required();
  add_number(command, "--plies", plies, 0, Book::kMostPlies,
             "How far from the empty board it reaches (default: 8)");
  add_solver_options(command, threads, table_mb);
  outputs.bind(command);
  const Context context = parse();

  constexpr double kSecondsBetweenSaves = 10;
  const Position start = position.unfinished_in(connect4::game_module());
  connect4::BookBuilding building{.root = connect4::Node::of(start.state<connect4::Board>()),
                                  .plies = plies,
                                  .threads = threads,
                                  .table_mb = table_mb};
  if (start.ply() > building.plies) {
    throw InputError(fmt::format("the position has {} plies, and the book ends at {}", start.ply(),
                                 building.plies));
  }
  const OutputFile file = outputs.claim(path, IfExists::CarryOn);
  Book book = book_so_far(file);
  const std::size_t before = book.size();
  const Interruption interruption;
  building.stop = interruption.token();
  ProgressBar bar(context);
  Stopwatch since_saved;
  complete_book(book, building, [&](double done) {
    bar.show(done, with_commas(book.size()) + " positions");
    if (since_saved.seconds() < kSecondsBetweenSaves) return;
    file.checkpoint(book.bytes());
    since_saved = {};
  });
  bar.wipe();
  const std::string progress = count_of(book.size() - before, "new position");
  if (book.size() == 0) interruption.throw_if_requested(progress);
  file.write(book.bytes());

  const Table table = Table::of(
      {{"Positions", with_commas(book.size())}, {"Added now", with_commas(book.size() - before)}});
  print_result(context, {{"positions", book.size()}, {"added", book.size() - before}}, table);
  interruption.throw_if_requested(progress);
}

}  // namespace ply::cli
