#include <doctest/doctest.h>

#include "analysis/searches/recorded_search.hpp"
#include "support/positions.hpp"

namespace ply::analysis {
namespace {

std::vector<SearchNodeId> children_in(const Recording& tree, SearchNodeId parent) {
  std::vector<SearchNodeId> children;
  for (SearchNodeId id = tree.nodes[parent].first_child; id != kNoNode;
       id = tree.nodes[id].next_sibling) {
    children.push_back(id);
  }
  return children;
}

std::uint64_t count_ending(const Recording& tree, ValueSource value_source) {
  return std::ranges::count(tree.nodes, value_source, &RecordedNode::value_source);
}

/// Whether every node's value follows from its children's, by legal moves, for the reason given.
bool holds_together(const Recording& tree, SearchNodeId id, const Position& position) {
  const RecordedNode& node = tree.nodes[id];
  const std::vector<SearchNodeId> children = children_in(tree, id);
  std::vector<std::pair<Move, Value>> results;
  for (const SearchNodeId child : children) {
    const Move move = tree.nodes[child].move;
    if (move == Move::None) continue;
    if (!position.is_legal(move) || !holds_together(tree, child, position.after(move)))
      return false;
    if (!results.empty() && results.back().first == move) results.pop_back();  // searched again
    results.emplace_back(move, -tree.nodes[child].value);
  }
  Value best = node.stand_pat;
  for (const auto& result : results) best = std::max(best, result.second);
  const bool all_moves =
      node.depth == 0 || results.size() + node.skipped == position.legal_moves().size();

  switch (node.value_source) {
    case ValueSource::Searched: return node.value == best && all_moves;
    case ValueSource::Cutoff: return node.value == best && best >= node.beta && all_moves;
    case ValueSource::GameOver: return position.outcome().has_value();
    case ValueSource::Estimate: return node.depth == 0 && children.empty();
    case ValueSource::TableHit: return node.value <= node.alpha || node.value >= node.beta;
    case ValueSource::NullMove: return -tree.nodes[children.at(0)].value >= node.beta;
    case ValueSource::Repetition: return node.value == 0;
    default: return false;
  }
}

void check_recording(const GameModule& game, const Position& position, const std::string& text) {
  INFO(game.id, " ", position.text(), " ", text);
  const RecordedSearch search =
      record_search(without_handover(game.parse_player(text)), position, 1);
  const Recording& tree = search.recording;
  const SearchReport& report = search.decision.report;
  REQUIRE_FALSE(tree.cut_short);
  CHECK(tree.nodes.size() == report.counts.nodes);
  CHECK(count_ending(tree, ValueSource::NullMove) == report.counts.null_move_cuts);

  const Value value = tree.nodes[tree.roots.back()].value;
  if (is_decisive(value)) {
    const int plies = kWin - std::abs(value);
    CHECK(report.score == (value > 0 ? Score::win(plies) : Score::loss(plies)));
  } else {
    CHECK(report.score->value == value);
  }
  for (const SearchNodeId root : tree.roots) CHECK(holds_together(tree, root, position));

  const Decision unwatched = decide_afresh(search.spec, position, {.seed = 1});
  CHECK(unwatched.report.counts == report.counts);
  CHECK(unwatched.move == search.decision.move);
}

TEST_CASE("an uncut recording has the search's nodes and value, and does not change the search") {
  for (const GameModule* game : all_games()) {
    Rng rng(6);
    for (int round = 0; round < 6; ++round) {
      const Position position = test::random_position(*game, rng, 30);
      for (const char* spec :
           {"minimax:depth=2", "alphabeta-tree:depth=2", "alphabeta:depth=3", "deepening:depth=3",
            "pvs:depth=4,null_move=on,null_reduction=1", "mtdf:depth=3"}) {
        check_recording(*game, position, spec);
      }
    }
  }
}

TEST_CASE("the whole of tic-tac-toe is recorded, in well under 100 MB") {
  const GameModule& game = find_game("tictactoe");
  const auto tree_of = [&](const char* spec) {
    return record_search(game.parse_player(spec), game.start_position(), 1).recording;
  };
  const Recording whole = tree_of("minimax:quick_wins=off");
  CHECK(whole.nodes.size() == 549'946);
  CHECK(count_ending(whole, ValueSource::GameOver) == 255'168);
  CHECK(whole.nodes.capacity() * sizeof(RecordedNode) +
            whole.steps.capacity() * sizeof(RecordedStep) <
        42'000'000);
  CHECK(tree_of("alphabeta-tree:quick_wins=off").nodes.size() == 18'297);
  CHECK(tree_of("alphabeta:quick_wins=off").nodes.size() == 18'297);
  CHECK(count_ending(tree_of("deepening"), ValueSource::TableHit) > 0);
}

TEST_CASE("a full recording says so, and keeps the top of the tree") {
  const GameModule& game = find_game("tictactoe");
  const RecordedSearch search =
      record_search(game.parse_player("alphabeta"), game.start_position(), 1, {}, 2000);
  const Recording& tree = search.recording;
  CHECK(tree.cut_short);
  CHECK(tree.nodes.size() <= 2000);
  CHECK(tree.nodes[0].size == search.decision.report.counts.nodes);
  CHECK(children_in(tree, 0).size() == 9);
  CHECK(std::ranges::count(tree.nodes, true, &RecordedNode::partial) > 0);
}

TEST_CASE("a stopped search leaves its open nodes without a value") {
  const GameModule& game = find_game("connect4");
  const Recording tree =
      record_search(game.parse_player("alphabeta:nodes=500"), game.start_position(), 1).recording;
  CHECK(tree.nodes.size() == 500);
  CHECK(tree.nodes[0].value_source == ValueSource::Stopped);
}

TEST_CASE("a recording of mcts has each iteration, under the move that it began with") {
  for (const GameModule* game : all_games()) {
    const RecordedSearch search =
        record_search(game->parse_player("mcts:nodes=400"), game->start_position(), 1);
    const Recording& tree = search.recording;
    CHECK(tree.steps.size() == 400);
    for (const Variation& variation : search.decision.report.variations) {
      CHECK(variation.visits == std::ranges::count_if(tree.steps, [&](RecordedStep step) {
              while (tree.nodes[step.node].level > 1) step.node = tree.nodes[step.node].parent;
              return tree.nodes[step.node].move == variation.line.front();
            }));
    }
  }
}

}  // namespace
}  // namespace ply::analysis
