#include "ui/tree/typed_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ply::ui {
namespace {

class TypedTreePainter {
 public:
  TypedTreePainter(Surface& surface, const TreePicture& picture)
      : surface_(&surface),
        picture_(&picture),
        replay_(picture.replay),
        zoom_(picture.camera.zoom),
        lit_(replay_->highlighted_path()) {}

  void paint() {
    for (const Card& card : picture_->cards.subspan(1)) paint_branch(card);
    for (const Card& card : picture_->cards) {
      const analysis::TypedTree node = typed_node_of(*replay_, card.subject);
      node.is_leaf() ? paint_leaf(card, node) : paint_choice(card, node);
    }
  }

 private:
  static constexpr float kLeastZoomForWords = 0.16f;

  static bool is_skipped(const Card& card) { return card.subject.kind != CardSubject::Kind::Node; }
  bool is_due(const Card& card) const { return ui::is_due(*replay_, card.subject); }
  bool is_lit(const Card& card) const {
    return !is_skipped(card) && std::ranges::count(lit_, card.subject.node) > 0;
  }

  Colour line_colour(const Card& card) const {
    if (is_lit(card)) return palette::kAccent;
    if (!is_due(card)) return palette::kLine;
    return is_skipped(card) ? mix(palette::kWell, colour_of(Tone::Pruned), 0.45f)
                            : palette::kDimText;
  }

  Colour edge_colour(const Card& card) const {
    if (card.subject == picture_->chosen) return palette::kWhite;
    return mix(line_colour(card), palette::kWhite, card.subject == picture_->hovered ? 0.5f : 0);
  }

  void write(std::string_view text, Vec2 at, float size, Face face, Colour colour) {
    if (zoom_ < kLeastZoomForWords) return;
    surface_->text(text, at, {std::max(9.0f, std::round(size)), face, colour, Align::Centre});
  }

  void paint_branch(const Card& card) {
    const Card& parent = picture_->cards[card.parent];
    const Vec2 from = picture_->camera.rect_of(parent).at(0.5f, 1);
    const Vec2 to = picture_->camera.rect_of(card).at(0.5f, 0);
    const float scale = picture_->camera.layer_zoom();
    surface_->polyline(std::array{from, to}, (is_lit(card) ? 3.5f : 2) * scale, line_colour(card));
    if (!is_skipped(card) || is_skipped(parent) || !is_due(card)) return;
    const Vec2 along = (to - from) * (scale / length(to - from));
    const Vec2 across = Vec2{-along.y, along.x} * 9;
    for (const float shift : {-3.5f, 3.5f}) {
      const Vec2 middle = mix(from, to, 0.62f) + along * shift;
      surface_->polyline(std::array{middle - across, middle + across}, 2.5f * scale,
                         colour_of(Tone::Pruned));
    }
  }

  void paint_leaf(const Card& card, const analysis::TypedTree& node) {
    const Rect rect = picture_->camera.rect_of(card);
    const float side = std::max(68 * zoom_, std::min(rect.w, 34.0f));
    const Rect box{rect.centre().x - side / 2, rect.y, side, side};
    const bool seen = is_due(card) && !is_skipped(card);
    surface_->fill(box, seen ? palette::kCard : palette::kWell, side / 6);
    surface_->outline(box, edge_colour(card), side / 6, is_lit(card) ? 2.5f : 1.5f);

    Colour ink = is_lit(card) ? palette::kAccent : palette::kText;
    if (!seen) ink = is_due(card) ? colour_of(Tone::Pruned) : palette::kDimText;
    const int value = node.leaf_value();
    const std::string number = (value < 0 ? "−" : "") + std::to_string(std::abs(value));
    write(number, box.centre(), side * (value > 99 || value < -9 ? 0.34f : 0.46f),
          seen ? Face::Bold : Face::Regular, ink);
    if (zoom_ < Camera::kLeastZoomForCards) return;
    write(node.name(), box.at(0.5f, 1) + Vec2{0, 15 * zoom_}, 14 * zoom_, Face::Regular,
          palette::kDimText);
  }

  void paint_choice(const Card& card, const analysis::TypedTree& node) {
    const Rect rect = picture_->camera.rect_of(card);
    const float scale = picture_->camera.layer_zoom();
    const Rect box = Rect::around(rect.at(0.5f, 0.25f), {std::min(66 * scale, rect.w), rect.h / 2});
    const bool max = Replay::is_max(card.level);
    const auto corners = max ? std::array{box.at(0.5f, 0), box.max(), box.at(0, 1)}
                             : std::array{box.min(), box.at(1, 0), box.at(0.5f, 1)};
    const bool seen = is_due(card) && !is_skipped(card);
    const Colour side = side_colour(replay_->mover(card.level));
    surface_->polygon(corners, seen ? mix(palette::kWell, side, 0.16f) : palette::kWell);
    // It starts in the middle of an edge, so that every corner is a joint.
    const Vec2 start = mix(corners[0], corners[1], 0.5f);
    const bool plain = seen && edge_colour(card) == palette::kDimText;
    surface_->polyline(std::array{start, corners[1], corners[2], corners[0], start}, 2 * scale,
                       plain ? side : edge_colour(card));
    write(node.name(), box.at(0.5f, max ? 0.66f : 0.34f), 17 * scale, Face::SemiBold,
          seen ? palette::kText : palette::kDimText);
    if (is_skipped(card)) return;

    const CardText words = card_text_of(*replay_, card.subject);
    write(words.value, rect.at(0.5f, 0.66f), 22 * scale, Face::Bold,
          is_lit(card) ? palette::kAccent : palette::kText);
    if (zoom_ < Camera::kLeastZoomForBoards) return;
    write(words.note.empty() ? words.window : words.note, rect.at(0.5f, 0.88f), 15 * scale,
          Face::Regular, colour_of(words.tone));
  }

  Surface* surface_;
  const TreePicture* picture_;
  const Replay* replay_;
  float zoom_;
  std::vector<SearchNodeId> lit_;
};

}  // namespace

void paint_typed_tree(Surface& surface, const TreePicture& picture) {
  TypedTreePainter(surface, picture).paint();
}

}  // namespace ply::ui
