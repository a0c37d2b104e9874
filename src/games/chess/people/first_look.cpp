#include "games/chess/people/first_look.hpp"

#include "games/chess/engine/search/searcher.hpp"

namespace ply::chess::people {
namespace {

/// Only a board crowded with queens needs as many. The moves that are left keep a shallower value.
constexpr std::int64_t kMostLookNodes = 30'000;

}  // namespace

FirstLook::FirstLook()
    : searcher_(std::make_unique<engine::Searcher>(table_)), evaluator_(engine::shipped_network()) {
  table_.prepare(1, {});
}

FirstLook::~FirstLook() = default;

std::vector<Impression> FirstLook::at(const Position& position) {
  const auto& board = position.state<Board>();
  std::vector<Impression> impressions;
  for (const Move move : board.moves()) {
    impressions.push_back({move, -evaluator_.evaluate(after(board, move))});
  }

  const engine::Style style;
  const SearchControl control;
  Budget budget({.nodes = kMostLookNodes}, control, {});
  table_.begin_search(style.signature());
  searcher_->begin(position, style, budget);
  const auto value_of = [&](Move move, int depth, engine::Value shallower) {
    engine::RootMove root{move};
    const engine::Value value =
        searcher_->search_root({&root, 1}, depth, -engine::kUnbounded, engine::kUnbounded);
    return budget.stopped() ? shallower : value;
  };
  for (Impression& each : impressions) each.after_captures = value_of(each.move, 1, each.at_sight);
  for (Impression& each : impressions) {
    each.after_reply = value_of(each.move, 2, each.after_captures);
  }
  return impressions;
}

}  // namespace ply::chess::people
