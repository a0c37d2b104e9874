#include "ui/tree/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/tree/picture.hpp"

namespace ply::ui {
namespace {

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string dot_label(const TreeSnapshot& tree, NodePositions& positions, const Card& card) {
  const Replay& replay = tree.replay;
  std::string label;
  if (card.subject.is_stack()) {
    label = fmt::format("{} more\n", size_of_stack(replay, card.subject));
  } else {
    label = Replay::is_max(card.level) ? "MAX\n" : "MIN\n";
    label += positions.of(replay, card.subject).position.diagram();
  }
  const CardText words = card_text_of(replay, card.subject);
  for (const std::string& line : {words.value, words.window, words.note, words.tab}) {
    if (!line.empty()) label += line + '\n';
  }
  return replaced(label, "\n", "\\n");
}

}  // namespace

Figure tree_figure(TreeSnapshot tree) {
  constexpr float kBorder = 28;
  Rect page = bounds_of(tree.cards, {}).inset(-kBorder);
  page.cut_left(-Camera::kGutter);
  return {page.size(), [tree = std::move(tree), page](Surface& surface, Rect view) {
            NodePositions positions(*tree.miniature);
            const Camera camera{.origin = view.min() - page.min()};
            paint_tree(surface, {&tree.replay, &positions, tree.cards, camera, view});
          }};
}

std::string tree_dot(const TreeSnapshot& tree) {
  const Replay& replay = tree.replay;
  NodePositions positions(*tree.miniature);
  const std::vector<SearchNodeId> lit = replay.highlighted_path();
  std::string dot =
      "digraph search {\n  ordering=out;\n  node [shape=box, fontname=\"monospace\"];\n";
  for (std::size_t i = 0; i < tree.cards.size(); ++i) {
    const Card& card = tree.cards[i];
    const char* style = R"(style=dashed, color="#d9480f")";
    if (card.subject.kind == CardSubject::Kind::Node) {
      const bool highlighted = std::ranges::count(lit, card.subject.node) > 0;
      style = highlighted ? R"(penwidth=3, color="#0b7285")" : "penwidth=1";
    }
    if (!is_due(replay, card.subject)) style = "color=gray80, fontcolor=gray70";
    dot += fmt::format("  n{} [label=\"{}\", {}];\n", i, dot_label(tree, positions, card), style);
    if (i == 0) continue;
    dot += fmt::format("  n{} -> n{} [label=\" {}\", {}];\n", card.parent, i,
                       card.subject.is_stack() || card.subject.kind == CardSubject::Kind::Playout
                           ? ""
                           : positions.of(replay, card.subject).move_name,
                       style);
  }
  return dot + "}\n";
}

}  // namespace ply::ui
