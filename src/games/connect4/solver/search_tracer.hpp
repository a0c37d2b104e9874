#pragma once

#include <vector>

#include "ai/search/recording.hpp"
#include "games/connect4/solver/solution.hpp"

namespace ply::connect4 {

/// Puts one thread's proof into a Recorder's terms. Each visit asks whether a node is worth at
/// least a target, and its value is the bound that answers.
class SearchTracer {
 public:
  SearchTracer(Recorder& recorder, const Node& root);

  /// A pass asks one question of the root's moves.
  void begin_pass(int target);
  /// `spared` is the moves still to be asked when one reached the target.
  void end_pass(const Solution& solution, int spared, bool stopped);

  /// Of a child of the node entered.
  void enter(const Node& node, int target);
  void leave(int value, bool stopped);
  /// A child whose `bounds` answer without a visit.
  void look_up(const Node& node, int target, Bounds bounds);

 private:
  struct Question {
    Node node;
    int target = 0;
    int children = 0;
  };

  void open(const Node& node, int target, bool counted);
  void close(int value, bool stopped);
  Value value_of(int value, int ply) const;

  Recorder* recorder_;
  Node root_;
  bool first_pass_ = true;
  std::vector<Question> path_;
};

}  // namespace ply::connect4
