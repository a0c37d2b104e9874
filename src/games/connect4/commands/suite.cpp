#include <fmt/format.h>

#include <memory>

#include "core/text.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/solver/book.hpp"
#include "games/connect4/solver/solver.hpp"

namespace ply::cli {
namespace {

/// What `move` is worth to the side that plays it.
int exact_value_of(connect4::Solver& solver, const Position& position, Move move,
                   const std::stop_token& stop) {
  constexpr int kTableMb = 64;
  const Position next = position.after(move);
  if (const auto outcome = next.outcome()) {
    return outcome->winner ? connect4::win_after(next.ply()) : 0;
  }
  const auto root = connect4::Node::of(next.state<connect4::Board>());
  const connect4::Book& book = connect4::Book::shipped();
  if (const connect4::Bounds known = book.find(root); known.exact()) return -known.lower;
  solver.prepare(kTableMb);
  return -solver.solve(root, {.book = &book}, {.stop = stop}).value.lower;
}

SuiteCase read_scored_case(const std::shared_ptr<connect4::Solver>& solver, std::string_view line) {
  const auto fields = split(line.substr(0, line.find('#')), " \t,;\"");
  const auto score = fields.size() == 2 ? parse_number<int>(fields[1]) : std::nullopt;
  if (!score) {
    throw InputError(in_quotes(line) +
                     " is not the moves as one word and then their score, as in " + "'4453 -2'");
  }
  const Position position = connect4::parse_position(fields[0]);
  const int most = connect4::win_after(position.ply() + 1);
  if (*score > most || *score < -most) {
    throw InputError(fmt::format("{} cannot be the score of {}", *score, in_quotes(fields[0])));
  }
  return {.position = position,
          .expected = fmt::format("a score of {}", *score),
          .accepts = [solver, position, best = *score](Move move, const std::stop_token& stop) {
            return exact_value_of(*solver, position, move, stop) >= best;
          }};
}

}  // namespace

SuiteReader connect4_suite_reader() {
  return std::bind_front(read_scored_case, std::make_shared<connect4::Solver>());
}

}  // namespace ply::cli
