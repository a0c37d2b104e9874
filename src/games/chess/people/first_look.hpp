#pragma once

#include <memory>
#include <vector>

#include "games/chess/engine/network/network_evaluator.hpp"
#include "games/chess/engine/search/table.hpp"
#include "rules/position.hpp"

namespace ply::chess::engine {
class Searcher;
}

namespace ply::chess::people {

/// What a move seems to be worth to its player, with more and more foresight.
struct Impression {
  Move move = Move::None;
  engine::Value at_sight = 0;        // as the board then stands
  engine::Value after_captures = 0;  // once the captures that follow are over
  engine::Value after_reply = 0;     // against the best reply of any kind
};

/// Values every legal move by a very short search.
class FirstLook {
 public:
  FirstLook();
  ~FirstLook();
  FirstLook(const FirstLook&) = delete;
  FirstLook& operator=(const FirstLook&) = delete;

  /// In the order of Board::moves(). It takes about a millisecond, and learns from earlier calls
  /// as any search does.
  std::vector<Impression> at(const Position& position);

 private:
  engine::Table table_;
  std::unique_ptr<engine::Searcher> searcher_;
  engine::NetworkEvaluator evaluator_;
};

}  // namespace ply::chess::people
