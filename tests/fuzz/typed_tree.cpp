// A game tree typed as nested numbers.
#include "analysis/searches/recorded_search.hpp"
#include "analysis/searches/typed_tree_game.hpp"
#include "fuzz/target.hpp"

namespace ply::fuzz {
namespace {

void fuzz_typed_tree(std::string_view input) {
  const GameModule& game = analysis::typed_tree_game();
  const auto root = accepted([&] { return game.parse_position(input); });
  if (!root) return;
  require(game.parse_position(root->text()).text() == root->text(), "a tree reads back");
  const auto decide = [&](const char* search) {
    return analysis::decide_afresh(analysis::left_to_right(game.player_type(search)), *root, {});
  };
  const Decision whole = decide("minimax");
  const Decision pruned = decide("alphabeta");
  require(whole.report.counts.nodes <= analysis::TypedTree::kMostNodes, "it keeps to its limit");
  require(whole.move == pruned.move && whole.report.score == pruned.report.score,
          "pruning changes no result");
  require(require_legal(*root, pruned.report.line).outcome().has_value(), "a line ends at a leaf");
}

const Target kTypedTree("typed_tree", fuzz_typed_tree);

}  // namespace
}  // namespace ply::fuzz
