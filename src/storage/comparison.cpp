#include "storage/comparison.hpp"

#include <algorithm>

namespace ply::storage {

std::string_view result_text(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return outcome->winner == Side::First ? "1-0" : "0-1";
}

bool same_start(const GameTree& one, const GameTree& other) {
  return one.info().game == other.info().game && one.start().variant() == other.start().variant() &&
         one.start().text() == other.start().text();
}

bool same_record(const GameTree& one, const GameTree& other) {
  GameInfo info = one.info();
  info.bookmark = other.info().bookmark;
  const auto alike = [&](NodeId mine, NodeId theirs) {
    return one.move(mine) == other.move(theirs) && one.notes(mine) == other.notes(theirs) &&
           one.children(mine).size() == other.children(theirs).size();
  };
  return same_start(one, other) && info == other.info() &&
         std::ranges::equal(one.subtree(), other.subtree(), alike);
}

bool may_replace(const GameTree& stored, const GameTree& game) {
  const auto outcome = stored.outcome();
  return same_start(stored, game) &&
         (!outcome || (stored.main_line() == game.main_line() &&
                       result_text(outcome) == result_text(game.outcome())));
}

}  // namespace ply::storage
