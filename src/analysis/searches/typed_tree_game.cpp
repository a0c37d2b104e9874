#include "analysis/searches/typed_tree_game.hpp"

#include "analysis/searches/recorded_search.hpp"
#include "core/text.hpp"
#include "play/standard_players.hpp"
#include "rules/position_of.hpp"

namespace ply::analysis {
namespace {

struct TypedTreeNotation {
  using State = TypedTree;

  static std::string text(const TypedTree& tree) { return tree.text(); }
  static std::string diagram(const TypedTree& tree) { return tree.name() + '\n'; }
  static std::string move_id(Move move) { return std::to_string(code_of(move)); }
  static std::string move_name(const TypedTree& tree, Move move) { return tree.at(move).name(); }

  static Move parse_move(const TypedTree& tree, std::string_view text) {
    for (const Move move : tree.moves()) {
      if (text == move_name(tree, move) || text == move_id(move)) return move;
    }
    throw InputError(in_quotes(text) + " is not a child of " + tree.name());
  }
};

/// Only the leaves have numbers, so nothing is known of a node or a move beforehand.
struct TypedTreeDomain {
  using State = TypedTree;

  struct Evaluation {
    static SettingTable settings() { return {}; }
    explicit Evaluation(const Settings& /*settings*/) {}
    int operator()(const TypedTree& /*tree*/) const { return 0; }
  };

  static constexpr std::size_t kHistorySlots = TypedTree::kMostNodes;

  static int gain(const TypedTree& /*tree*/, Move /*move*/) { return 0; }
  static int urgency(const TypedTree& /*tree*/, Move /*move*/) { return 0; }
  static int centrality(Move /*move*/) { return 0; }
  static std::size_t history_slot(const TypedTree& /*tree*/, Move move) { return code_of(move); }
};

void describe_typed_trees(GameModule& game) {
  game.id = "tree";
  game.title = "A game tree";
  game.side_names = {"MAX", "MIN"};
  game.parse_position = [](std::string_view text) { return position_in(TypedTree::parse(text)); };
  game.start_position = [] { return position_in(TypedTree::parse("((3 12 8)(2 4 6)(14 5 2))")); };
  add_standard_players<TypedTreeDomain>(game, {});
  // Playouts count wins, and would take a leaf of 2 for nearly as good as one of 14.
  for (PlayerType& type : game.players) type.recordable = type.recordable && type.name != "mcts";
}

}  // namespace

const GameModule& typed_tree_game() {
  static const GameModule game(describe_typed_trees);
  return game;
}

Position position_in(const TypedTree& tree) { return position_of<TypedTreeNotation>(tree); }

PlayerSpec left_to_right(const PlayerType& type) {
  PlayerSpec spec(type);
  spec.settings.set("quick_wins", false);
  set_move_ordering(spec.settings, false);
  return spec;
}

}  // namespace ply::analysis
