#include "ui/tree/picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "ui/tree/phrases.hpp"
#include "ui/tree/typed_picture.hpp"

namespace ply::ui {
namespace {

constexpr Colour kRememberedInk = Colour::hex(0xc39bff);
constexpr Colour kShortcutInk = Colour::hex(0xf2df8a);
constexpr Colour kBranch = Colour::hex(0x465285);
constexpr Colour kStripe = Colour::hex(0x10152c);
constexpr float kLeastZoomForNotes = 0.68f;

class TreePainter {
 public:
  TreePainter(Surface& surface, const TreePicture& picture)
      : surface_(&surface),
        picture_(picture),
        replay_(picture.replay),
        zoom_(picture.camera.zoom),
        gap_((Camera::kPitch.y - Camera::kCardSize.y) * picture.camera.layer_zoom()),
        lit_(replay_->highlighted_path()) {}

  void paint() {
    const int levels = std::ranges::max(picture_.cards, {}, &Card::level).level + 1;
    for (int level = 1; level < levels; level += 2) surface_->fill(layer(level), kStripe, 0);
    replay_->typed() != nullptr ? paint_typed_tree(*surface_, picture_) : paint_cards(levels);
    surface_->fill(Rect(picture_.view).cut_left(Camera::kGutter), palette::kPanel, 0);
    int named = 0;
    for (const Card& card : picture_.cards) {
      if (!is_playout(card)) named = std::max(named, card.level + 1);
    }
    for (int level = 0; level < named; ++level) name_layer(level);
  }

 private:
  void paint_cards(int levels) {
    paint_branches();
    // Far out, many cards share a column of pixels, and one of them will do.
    std::vector<float> painted_to(levels, picture_.view.x - Camera::kCardSize.x * zoom_ - 2);
    for (const Card& card : picture_.cards) {
      const Rect rect = picture_.camera.rect_of(card);
      if (!in_sight(rect.inset(-gap_))) continue;
      if (zoom_ >= Camera::kLeastZoomForCards) {
        paint_card(card, rect);
      } else if (zoom_ >= Camera::kLeastZoomForBoards) {
        paint_small_card(card, rect);
      } else if (highlighted(card) || rect.x >= painted_to[card.level]) {
        painted_to[card.level] = rect.x + 1.5f;
        paint_bar(card, rect);
      }
    }
  }

  bool in_sight(Rect rect) const {
    const Rect view = picture_.view;
    return rect.right() > view.x && rect.x < view.right() && rect.bottom() > view.y &&
           rect.y < view.bottom();
  }
  static bool is_node(const Card& card) { return card.subject.kind == CardSubject::Kind::Node; }
  static bool is_playout(const Card& card) {
    return card.subject.kind == CardSubject::Kind::Playout;
  }
  bool is_solid(const Card& card) const {
    return (is_node(card) || is_playout(card)) && is_due(card);
  }
  /// Whether a result that is backing up has come as far as the card.
  bool has_result(const Card& card) const {
    return replay_->samples() && replay_->sampling()->phase() == Sampling::Phase::BackUp &&
           picture_.progress * static_cast<float>(lit_.size()) >=
               static_cast<float>(std::ssize(lit_) - 1 - card.level);
  }
  Colour lit_ink(const Card& card) const {
    return has_result(card) ? colour_of(Tone::BackedUp) : palette::kAccent;
  }
  bool highlighted(const Card& card) const {
    return is_node(card) && std::cmp_less(card.level, lit_.size()) &&
           lit_[card.level] == card.subject.node;
  }
  bool is_due(const Card& card) const { return ui::is_due(*replay_, card.subject); }
  /// For a card that is not a node's.
  static Colour unsearched_ink(const Card& card) {
    if (is_playout(card)) return colour_of(Tone::PlayedOut);
    return colour_of(card.subject.kind == CardSubject::Kind::PrunedMoves ? Tone::Shortcut
                                                                         : Tone::Pruned);
  }
  TextStyle type(float size, float least, Face face, Colour colour) const {
    return {std::max(least, std::round(size * zoom_)), face, colour, Align::Centre};
  }

  Rect layer(int level) const {
    const Rect card = picture_.camera.rect_of(0, level);
    return {picture_.view.x, card.y - gap_ * 0.55f, picture_.view.w, card.h + gap_};
  }

  void name_layer(int level) {
    const Rect strip = layer(level).cut_left(Camera::kGutter);
    if (!in_sight(strip)) return;
    const Side side = replay_->mover(level);
    surface_->fill({strip.right() - 3, strip.y + 4, 3, strip.h - 8}, side_colour(side), 0);
    const bool named = replay_->typed() == nullptr;
    surface_->text(Replay::is_max(level) ? "MAX" : "MIN",
                   strip.centre() - Vec2{1, named ? 9.0f : 0},
                   {14, Face::Bold, side_colour(side), Align::Centre});
    if (!named) return;
    surface_->text(replay_->game().side_names[side], strip.centre() + Vec2{-1, 9},
                   theme::kCaption.centred());
  }

  void stroke(Vec2 from, Vec2 to, float thickness, Colour colour) {
    const Rect view = picture_.view;
    const Rect line = Rect::between({std::max(std::min(from.x, to.x), view.x - 9), from.y},
                                    {std::min(std::max(from.x, to.x), view.right() + 9), to.y})
                          .inset(-thickness / 2);
    if (in_sight(line)) surface_->fill(line, colour, 0);
  }

  float branch_thickness(const Card& card) const {
    const float plain = std::max(1.0f, std::round(1.6f * zoom_));
    if (!replay_->samples() || !is_node(card))
      return highlighted(card) ? std::max(2.0f, std::round(3 * zoom_)) : plain;
    const Sampling& sampling = *replay_->sampling();
    const float share = static_cast<float>(sampling.visits(card.subject.node)) /
                        static_cast<float>(std::max(1U, sampling.visits(replay_->root())));
    return plain + (highlighted(card) ? 1.0f : 0.0f) +
           std::round(9 * share * picture_.camera.layer_zoom());
  }

  /// Down from the parent, along from `from_x`, and down to the card.
  void paint_branch(const Card& card, float from_x, bool from_parent, Colour colour) {
    const Rect rect = picture_.camera.rect_of(card);
    const Vec2 top = rect.at(0.5f, 0);
    const float rail = top.y - gap_ * 0.55f;
    const float thickness = branch_thickness(card);
    const float parent_x = picture_.camera.rect_of(picture_.cards[card.parent]).centre().x;
    if (from_parent) stroke({parent_x, top.y - gap_}, {parent_x, rail}, thickness, colour);
    stroke({from_x, rail}, {top.x, rail}, thickness, colour);
    stroke({top.x, rail}, top, thickness, colour);
  }

  void paint_branches() {
    const auto cards = picture_.cards;
    const auto x_of = [&](const Card& card) { return picture_.camera.rect_of(card).centre().x; };
    // Each child draws the stretch of rail between it and its neighbour nearer the parent.
    std::vector<std::optional<float>> rail_ends(cards.size());
    const auto extend = [&](const Card& card) {
      std::optional<float>& end = rail_ends[card.parent];
      if (end && std::abs(*end - x_of(card)) < 1.5f) return;
      Colour colour = is_node(card) ? kBranch : mix(palette::kWell, unsearched_ink(card), 0.6f);
      if (!is_due(card)) colour = palette::kCard;
      paint_branch(card, end.value_or(x_of(cards[card.parent])), !end, colour);
      end = x_of(card);
    };
    for (std::size_t i = 1; i < cards.size(); ++i) {
      if (cards[i].x > cards[cards[i].parent].x) extend(cards[i]);
    }
    std::ranges::fill(rail_ends, std::nullopt);
    for (std::size_t i = cards.size() - 1; i > 0; --i) {
      if (cards[i].x <= cards[cards[i].parent].x) extend(cards[i]);
    }
    for (const Card& card : cards.subspan(1)) {
      if (highlighted(card)) paint_branch(card, x_of(cards[card.parent]), true, lit_ink(card));
    }
  }

  void paint_bar(const Card& card, Rect rect) {
    Colour colour = mix(palette::kCard, side_colour(replay_->mover(card.level)), 0.55f);
    if (const Tone tone = tone_of(replay_->node(card.subject.node)); tone != Tone::Plain) {
      colour = colour_of(tone);
    }
    if (!is_node(card)) colour = mix(palette::kWell, unsearched_ink(card), 0.25f);
    if (!is_due(card)) colour = palette::kCard;
    if (highlighted(card) || card.subject == picture_.chosen) colour = palette::kAccent;
    rect = Rect::around(rect.centre(), {std::max(rect.w, highlighted(card) ? 3.0f : 1.0f), rect.h});
    if (!is_node(card)) rect.h /= 3;
    surface_->fill(rect, colour, rect.w > 12 ? 3 : 0);
  }

  void paint_frame(const Card& card, Rect rect, Tone tone) {
    const float radius = 8 * zoom_;
    Colour edge = tone == Tone::Plain ? kBranch : mix(palette::kCard, colour_of(tone), 0.7f);
    if (!is_due(card)) edge = palette::kCard;
    if (highlighted(card)) edge = tone == Tone::Added ? colour_of(tone) : lit_ink(card);
    if (card.subject == picture_.hovered) edge = mix(edge, palette::kWhite, 0.5f);
    if (card.subject == picture_.chosen) {
      surface_->outline(rect.inset(-3), palette::kWhite, radius + 3, 2);
    }
    surface_->fill(rect, is_solid(card) ? palette::kCard : palette::kWell, radius);
    surface_->outline(rect, edge, radius, highlighted(card) ? 2 : 1);
  }

  void paint_stack(const Card& card, Rect square, Colour ink) {
    const float shift = 5 * zoom_;
    for (const float place : {1.0f, 0.0f, -1.0f}) {
      const Rect sheet = square.inset(2 * shift).moved({shift * place, -shift * place});
      surface_->fill(sheet, palette::kWell, shift);
      surface_->outline(sheet, mix(palette::kWell, ink, 0.45f - place / 5), shift, 1);
    }
    surface_->text(std::to_string(size_of_stack(*replay_, card.subject)),
                   square.centre() + Vec2{-shift, shift}, type(20, 11, Face::Bold, ink));
  }

  /// Paints the move on the line that comes in from above.
  void paint_move(const Card& card, Rect rect, std::string_view name) {
    Colour ink = highlighted(card) ? palette::kBackground : palette::kText;
    if (!is_due(card) || !is_node(card)) ink = palette::kDimText;
    const TextStyle style = type(12, 10, Face::SemiBold, ink);
    const Vec2 size{style.size * (0.62f * static_cast<float>(name.size()) + 0.95f), style.size + 5};
    const Rect tag = Rect::around(rect.at(0.5f, 0) - Vec2{0, size.y / 2 + 2 * zoom_}, size);
    const Colour face = is_due(card) ? palette::kLine : palette::kPanel;
    surface_->fill(tag, highlighted(card) ? lit_ink(card) : face, size.y / 2);
    surface_->text(name, tag.centre(), style);
  }

  /// A tab below a card. Without `text`, it has the moves skipped or the nodes hidden by a fold.
  void paint_tab(const Card& card, Rect rect, std::string text) {
    const SearchNodeId id = card.subject.node;
    const bool counted = !replay_->samples() && replay_->settled(id) && zoom_ >= kLeastZoomForNotes;
    const bool cut = replay_->has_cut(id);
    const bool wide = counted || !text.empty();
    if (text.empty()) text = "···";
    const std::uint32_t below = replay_->node(id).size - (replay_->node(id).counted ? 1 : 0);
    if (counted && below > 0) text = abbreviated(below) + " below";
    if (counted && cut) text = std::to_string(replay_->node(id).skipped) + " skipped";
    const TextStyle style = type(11, 9, Face::Regular, cut ? palette::kBad : palette::kDimText);
    const Rect tab =
        Rect::around(rect.at(0.5f, 1), {rect.w * (wide ? 0.86f : 0.5f), 2 * style.size + 6});
    surface_->fill(tab, palette::kPanel, 5 * zoom_);
    surface_->outline(tab, palette::kLine, 5 * zoom_, 1);
    surface_->text(text, tab.at(0.5f, 0.73f), style);
  }

  bool is_playing_out(const Card& card) const {
    return is_playout(card) && replay_->sampling()->phase() == Sampling::Phase::PlayOut;
  }

  void paint_board(const Card& card, Rect square) {
    NodePositions& positions = *picture_.positions;
    paint_miniature(*surface_, positions.miniature(),
                    is_playing_out(card) ? positions.playout(*replay_, picture_.progress)
                                         : positions.of(*replay_, card.subject),
                    square, is_solid(card) ? 1 : 0.3f);
  }

  void paint_badge(Rect rect, std::string_view text) {
    const TextStyle style = type(13, 10, Face::Bold, palette::kBackground);
    const Vec2 size{style.size * (0.6f * static_cast<float>(text.size()) + 0.8f), style.size + 6};
    const Rect pill = Rect::around(rect.at(1, 0) - Vec2{4 * zoom_, size.y / 3}, size);
    surface_->fill(pill, colour_of(Tone::BackedUp), size.y / 2);
    surface_->text(text, pill.centre(), style);
  }

  void paint_small_card(const Card& card, Rect rect) {
    const CardText words = card_text_of(*replay_, card.subject);
    const Colour ink = is_due(card) ? colour_of(words.tone) : palette::kLine;
    paint_frame(card, rect, words.tone);
    const Rect square = Rect(rect).cut_top(rect.w).inset(1.5f);
    if (card.subject.is_stack()) {
      surface_->text(std::to_string(size_of_stack(*replay_, card.subject)), rect.centre(),
                     type(20, 11, Face::Bold, ink));
      return;
    }
    paint_board(card, square);
    if (!is_node(card) || !is_due(card)) return;
    const std::string value = replay_->samples()
                                  ? words.value
                                  : bound_words(*replay_, card.subject.node, TextRoom::Tight);
    TextStyle style =
        type(22, 8, Face::SemiBold, highlighted(card) ? palette::kAccent : palette::kText);
    style.max_width = rect.w + 2;
    surface_->text(value, {rect.centre().x, (square.bottom() + rect.bottom()) / 2}, style);
  }

  void paint_card(const Card& card, Rect rect) {
    CardText words = card_text_of(*replay_, card.subject);
    if (is_playing_out(card) && picture_.progress < 1) words.value = words.note = "";
    const Colour ink = colour_of(words.tone);
    if ((card.folded && is_due(card)) || !words.tab.empty()) paint_tab(card, rect, words.tab);
    paint_frame(card, rect, words.tone);

    const bool notes = zoom_ >= kLeastZoomForNotes;
    const float side = (notes ? 64.0f : 72.0f) * zoom_;
    const Rect square{rect.centre().x - side / 2, rect.y + 6 * zoom_, side, side};
    if (card.subject.is_stack()) {
      paint_stack(card, square, is_due(card) ? ink : palette::kLine);
    } else {
      paint_board(card, square);
      if (card.level > 0) {
        paint_move(card, rect,
                   is_playout(card) ? "playout"
                                    : picture_.positions->of(*replay_, card.subject).move_name);
      }
    }
    if (!words.badge.empty() && has_result(card)) paint_badge(rect, words.badge);
    paint_card_words(card, rect, words);
  }

  void paint_card_words(const Card& card, Rect rect, const CardText& words) {
    const Colour ink = colour_of(words.tone);
    const bool notes = zoom_ >= kLeastZoomForNotes;
    Colour value_ink = highlighted(card) ? lit_ink(card) : palette::kText;
    if (!is_node(card) || words.tone == Tone::Added) value_ink = ink;
    const bool wordy = words.value.size() > 8 || !is_solid(card);
    surface_->text(words.value, rect.at(0.5f, notes ? 0.755f : 0.86f),
                   type(wordy ? 13 : 16, wordy ? 9 : 11, Face::Bold, value_ink));
    if (!notes) return;
    const bool crowded = words.note.empty() && words.window.size() > 17;
    surface_->text(words.note.empty() ? words.window : words.note, rect.at(0.5f, 0.9f),
                   type(crowded ? 10 : 12, crowded ? 8 : 9, Face::Regular, ink));
  }

  Surface* surface_;
  TreePicture picture_;
  const Replay* replay_;
  float zoom_;
  float gap_;  // between layers
  std::vector<SearchNodeId> lit_;
};

}  // namespace

Rect Camera::rect_of(float x, int level) const {
  return {origin.x + (x * kPitch.x - kCardSize.x / 2) * zoom,
          origin.y + static_cast<float>(level) * kPitch.y * layer_zoom(), kCardSize.x * zoom,
          kCardSize.y * layer_zoom()};
}

Rect bounds_of(std::span<const Card> cards, const Camera& camera) {
  const auto [left, right] = std::ranges::minmax(cards, {}, &Card::x);
  const int deepest = std::ranges::max(cards, {}, &Card::level).level;
  return Rect::between(camera.rect_of(left.x, 0).min(), camera.rect_of(right.x, deepest).max());
}

Colour colour_of(Tone tone) {
  switch (tone) {
    case Tone::Pruned: return palette::kBad;
    case Tone::Selected: return palette::kAccent;
    case Tone::Remembered:
    case Tone::PlayedOut: return kRememberedInk;
    case Tone::Passed:
    case Tone::Added: return palette::kGood;
    case Tone::Shortcut:
    case Tone::BackedUp: return kShortcutInk;
    case Tone::Plain: break;
  }
  return palette::kDimText;
}

void paint_miniature(Surface& surface, const Miniature& miniature,
                     const NodePositions::NodePosition& shown, Rect square, float opacity) {
  const auto columns = static_cast<float>(miniature.columns);
  const Rect board = square.fit(columns / static_cast<float>(miniature.rows));
  const float pitch = board.w / columns;
  const auto cell_at = [&](std::size_t index) {
    const std::size_t row = index / miniature.columns;
    return Rect{board.x + pitch * static_cast<float>(index % miniature.columns),
                board.y + pitch * static_cast<float>(row), pitch, pitch};
  };
  surface.image(miniature.ground, board, opacity);
  for (const std::size_t cell : shown.changed_cells) {
    const float strength = pitch > board.w / 4 ? 0.22f : 0.85f;  // a small cell needs more
    surface.fill(cell_at(cell), palette::kAccent.faded(strength * opacity), 0);
  }
  for (std::size_t cell = 0; cell < shown.pieces.size(); ++cell) {
    if (shown.pieces[cell].empty()) continue;
    surface.image(shown.pieces[cell], cell_at(cell).inset(pitch * (1 - miniature.piece_size) / 2),
                  opacity);
  }
}

void paint_tree(Surface& surface, const TreePicture& picture) {
  TreePainter(surface, picture).paint();
}

}  // namespace ply::ui
