#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/tree/phrases.hpp"
#include "ui/tree/replays.hpp"

namespace ply::test {
namespace {

struct Numbers {
  int leaf = 0;
  std::vector<Numbers> children;

  std::string text() const {
    if (children.empty()) return std::to_string(leaf);
    std::string inside;
    for (const Numbers& child : children) inside += child.text() + " ";
    return "(" + inside + ")";
  }
};

/// A small range makes ties, and leaves lie at any depth.
Numbers random_numbers(Rng& rng, int depth, int range, bool may_end = false) {
  Numbers tree{static_cast<int>(rng.below(2 * range + 1)) - range};
  if (depth == 0 || (may_end && rng.below(6) == 0)) return tree;
  for (std::size_t left = 1 + rng.below(4); left > 0; --left) {
    tree.children.push_back(random_numbers(rng, depth - 1, range, true));
  }
  return tree;
}

constexpr int kEndless = 10'000;

std::string printed(int value) {
  return (value < 0 ? "−" : "") +
         (std::abs(value) == kEndless ? "∞" : std::to_string(std::abs(value)));
}

/// Alpha-beta as a textbook has it, noting α and β on entering a node and after each child.
int textbook(const Numbers& node, int alpha, int beta, bool max, std::vector<std::string>& notes) {
  if (node.children.empty()) return node.leaf;
  const auto note = [&] { notes.push_back("α " + printed(alpha) + "  β " + printed(beta)); };
  note();
  int value = max ? -kEndless : kEndless;
  for (const Numbers& child : node.children) {
    const int result = textbook(child, alpha, beta, !max, notes);
    value = max ? std::max(value, result) : std::min(value, result);
    (max ? alpha : beta) = max ? std::max(alpha, value) : std::min(beta, value);
    note();
    if (alpha >= beta) break;
  }
  return value;
}

/// The same notes, read off the cards while stepping.
std::vector<std::string> windows_on_cards(ui::Replay replay) {
  std::vector<std::string> notes;
  for (std::uint32_t step = replay.first_step(); step < replay.last_step(); ++step) {
    replay.seek(step);
    const auto [node, kind] = replay.current();
    if (kind == RecordedStep::Kind::Cut) continue;
    const SearchNodeId card = kind == RecordedStep::Kind::Enter ? node : replay.node(node).parent;
    notes.push_back(card_text_of(replay, {card}).window);
  }
  return notes;
}

TEST_CASE("on a typed tree, the cards show a textbook's alpha and beta at every step") {
  Rng rng(14);
  for (int round = 0; round < 150; ++round) {
    const Numbers tree = random_numbers(rng, 1 + round % 4, round % 3 == 0 ? 999 : 4);
    INFO(tree.text());
    std::vector<std::string> notes;
    const int value = textbook(tree, -kEndless, kEndless, true, notes);
    for (const char* search : {"alphabeta", "alphabeta-tree"}) {
      REQUIRE(windows_on_cards(typed_replay(tree.text(), search)) == notes);
    }
    for (const char* search : {"minimax", "alphabeta", "deepening", "pvs", "mtdf"}) {
      INFO(search);
      ui::Replay replay = typed_replay(tree.text(), search);
      REQUIRE(card_text_of(replay, {replay.root()}).value == printed(value));
    }
  }
}

/// A textbook's alpha-beta over the moves of a recording, in their order. It takes only the leaves'
/// values from there, and checks the rest.
struct Follower {
  int search(SearchNodeId id, int alpha, int beta, bool max) {
    const RecordedNode& node = replay->node(id);
    if (node.first_child == kNoNode) return max ? node.value : -node.value;
    check_window(id, node.first_step, alpha, beta);
    int value = max ? -kInfinity : kInfinity;
    for (const SearchNodeId child : replay->children(id)) {
      REQUIRE((alpha < beta || (alpha == beta && node.wins_ties)));
      ties += node.wins_ties ? 1 : 0;
      const int result = search(child, alpha, beta, !max);
      value = max ? std::max(value, result) : std::min(value, result);
      (max ? alpha : beta) = max ? std::max(alpha, value) : std::min(beta, value);
      check_window(id, replay->node(child).last_step, alpha, beta);
    }
    if (node.skipped > 0) REQUIRE(alpha >= beta);
    return value;
  }

  void check_window(SearchNodeId id, std::uint32_t step, int alpha, int beta) const {
    const ui::NodeValues shown = replay->figures(id, step);
    REQUIRE(shown.alpha == alpha);
    REQUIRE(shown.beta == beta);
  }

  const ui::Replay* replay = nullptr;
  int ties = 0;
};

TEST_CASE("in every game, alpha and beta are a textbook's, in whatever order the moves are tried") {
  Follower follower;
  for (const GameModule* game : all_games()) {
    Rng rng(3);
    for (int round = 0; round < 8; ++round) {
      const Position position = random_position(*game, rng, 20);
      for (const char* spec : {"alphabeta:depth=3", "alphabeta-tree:depth=2",
                               "deepening:depth=3,null_move=off,quiescence=off",
                               "deepening:depth=3,null_move=off,quiescence=off,quick_wins=off"}) {
        INFO(game->id, " ", position.text(), " ", spec);
        ui::Replay replay = replay_of(*game, position, game->parse_player(spec));
        follower.replay = &replay;
        for (const SearchNodeId root : replay.recording().roots) {
          follower.search(root, -kInfinity, kInfinity, true);
        }
      }
    }
  }
  CHECK(follower.ties > 100);
}

std::string story_of(ui::Replay replay) {
  ui::NodePositions positions = positions_for(replay);
  std::string story;
  for (std::uint32_t step = replay.first_step(); step <= replay.last_step(); ++step) {
    replay.seek(step);
    const ui::Caption caption = step_caption(replay, positions);
    story += caption.headline + " " + caption.detail + "\n";
  }
  return story;
}

TEST_CASE("the alpha that has risen is the alpha that is handed down") {
  const std::string story = story_of(replay_of("connect4", "deepening:depth=3,quick_wins=off"));
  CHECK(mentions(story, "α rises to +113"));
  CHECK(mentions(story, "α (+113) and β (+∞) are handed down. This move would be played on a tie"));
  CHECK_FALSE(mentions(story, "α (+112)"));
}

TEST_CASE("the textbook's example is told in its own terms, and shows the leaves that are cut") {
  ui::Replay replay = typed_replay("((3 12 8)(2 4 6)(14 5 2))", "alphabeta");
  const std::string story = story_of(replay);
  for (const char* words :
       {"The leaf B2 is worth 12. That is no better for MIN than β (3), so β stays.",
        "2 ≤ α (3), so the other two moves are skipped. MAX already has 3",
        "The best move for MAX is B, which is worth 3. It took 11 nodes."}) {
    CHECK_MESSAGE(mentions(story, words), words);
  }

  replay = typed_replay("(5 (1 ((7 8) 9)))", "alphabeta");
  ui::NodePositions positions = positions_for(replay);
  std::vector<std::string> skipped;
  for (const ui::Card& card : lay_out(replay, unfold_layers(replay, 100), positions)) {
    if (card.subject.kind == ui::CardSubject::Kind::Node) continue;
    skipped.push_back(typed_node_of(replay, card.subject).text());
  }
  CHECK(join(skipped) == "((7 8) 9), (7 8), 7, 8, 9");
}

TEST_CASE("the passes of a search add up to its nodes, and each caption says which it is") {
  for (const char* spec : {"mtdf:depth=5,quick_wins=off", "deepening:depth=4", "pvs:depth=4"}) {
    ui::Replay replay = replay_of("connect4", spec);
    ui::NodePositions positions = positions_for(replay);
    const std::uint64_t total = replay.search().decision.report.counts.nodes;
    std::uint64_t sum = 0;
    for (std::size_t pass = 0; pass < replay.recording().roots.size(); ++pass) {
      replay.show_pass(pass);
      const std::uint32_t nodes = replay.node(replay.root()).size;
      sum += nodes;
      CHECK(mentions(
          step_caption(replay, positions).detail,
          fmt::format("took {} of the search's {} nodes", with_commas(nodes), with_commas(total))));
      CHECK_FALSE(mentions(story_of(replay), "aspiration"));
    }
    CHECK(sum == total);
  }
}

TEST_CASE("the passes of MTD(f) are named by their questions") {
  const ui::Replay replay = typed_replay("(3 7)", "mtdf");
  CHECK(join(pass_names(replay), "; ") ==
        "Depth 1: ≥ 0?; Depth 1: ≥ 4?; Depth 1: ≥ 8?; Depth 1: the line");
  CHECK(story_of(replay).starts_with("The yes-or-no passes have pinned the value down to 7."));
}

}  // namespace
}  // namespace ply::test
