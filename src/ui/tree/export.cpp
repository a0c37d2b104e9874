#include "ui/tree/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "engine/assets.hpp"
#include "ui/tree/picture.hpp"

namespace ply::ui {
namespace {

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string hex_of(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

class SvgSurface final : public TreeSurface {
 public:
  void fill(Rect rect, Colour colour, float radius) override {
    body_ += fmt::format(R"(<rect {} rx="{:.1f}" fill="{}" opacity="{:.2f}"/>)"
                         "\n",
                         place(rect), radius, hex_of(colour), colour.a / 255.0);
  }

  void outline(Rect rect, Colour colour, float radius, float thickness) override {
    body_ += fmt::format(R"(<rect {} rx="{:.1f}" fill="none" stroke="{}" stroke-width="{}"/>)"
                         "\n",
                         place(rect.inset(thickness / 2)), radius, hex_of(colour), thickness);
  }

  void text(std::string_view text, Vec2 anchor, const TextStyle& style) override {
    constexpr std::array kWeights{400, 600, 700, 700};
    constexpr std::array kAnchors{"start", "middle", "end"};
    constexpr float kHalfCapital = 0.36f;
    if (text.empty()) return;
    body_ += fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" font-weight="{}" text-anchor="{}" fill="{}">{}</text>)"
        "\n",
        anchor.x, anchor.y + style.size * kHalfCapital, style.size,
        kWeights[static_cast<std::size_t>(style.face)],
        kAnchors[static_cast<std::size_t>(style.align)], hex_of(style.colour),
        replaced(replaced(std::string(text), "&", "&amp;"), "<", "&lt;"));
  }

  void image(std::string_view asset, Rect rect, float opacity) override {
    auto known = std::ranges::find(assets_, asset);
    if (known == assets_.end()) known = assets_.emplace(known, asset);
    body_ += fmt::format(R"(<use xlink:href="#art{}" {} opacity="{:.2f}"/>)"
                         "\n",
                         known - assets_.begin(), place(rect), opacity);
  }

  std::string document(Rect page) const {
    std::string art;
    for (std::size_t i = 0; i < assets_.size(); ++i) art += symbol(assets_[i], i);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{2:.0f}" height="{3:.0f}" viewBox="{0:.0f} {1:.0f} {2:.0f} {3:.0f}" )"
        R"(font-family="Inter, Arial, sans-serif" xml:space="preserve">)"
        "\n<defs>\n{4}</defs>\n{5}</svg>\n",
        page.x, page.y, page.w, page.h, art, body_);
  }

 private:
  static std::string place(Rect rect) {
    return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", rect.x, rect.y,
                       rect.w, rect.h);
  }

  /// The art files use the same names for their gradients, so each gets its number in front.
  static std::string symbol(const std::string& asset, std::size_t number) {
    std::string art = read_file(engine::asset_path(asset), 1);
    art = replaced(art, R"( id=")", fmt::format(R"( id="art{}-)", number));
    art = replaced(art, "url(#", fmt::format("url(#art{}-", number));
    return fmt::format(R"(<symbol id="art{}" {})", number,
                       replaced(art.substr(art.find("viewBox")), "</svg>", "</symbol>"));
  }

  std::string body_;
  std::vector<std::string> assets_;
};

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
  for (const std::string& line : {words.value, words.window, words.note}) {
    if (!line.empty()) label += line + '\n';
  }
  return replaced(label, "\n", "\\n");
}

}  // namespace

std::string tree_svg(const TreeSnapshot& tree) {
  constexpr float kBorder = 28;
  constexpr float kCaptionHeight = 64;
  constexpr float kLeastWidth = 960;  // for the caption
  NodePositions positions(*tree.miniature);
  Rect view = bounds_of(tree.cards, {}).inset(-kBorder);
  view = Rect::around(view.centre(), {std::max(view.w, kLeastWidth), view.h});
  view.cut_left(-Camera::kGutter);
  const Rect page{view.x, view.y, view.w, view.h + kCaptionHeight};

  SvgSurface surface;
  surface.fill(page, palette::kPanel, 0);
  surface.fill(view, palette::kWell, 0);
  paint_tree(surface, {&tree.replay, &positions, tree.cards, {}, view});
  const Caption caption = step_caption(tree.replay, positions);
  surface.text(caption.headline, {page.x + 16, view.bottom() + 22}, {16, Face::SemiBold});
  surface.text(caption.detail, {page.x + 16, view.bottom() + 44}, theme::kLabel);
  return surface.document(page);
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
                       card.subject.is_stack() ? "" : positions.of(replay, card.subject).move_name,
                       style);
  }
  return dot + "}\n";
}

}  // namespace ply::ui
