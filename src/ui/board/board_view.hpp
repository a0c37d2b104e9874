#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analysis/shape.hpp"
#include "engine/audio.hpp"
#include "engine/canvas.hpp"
#include "engine/input.hpp"
#include "engine/tween.hpp"
#include "rules/position.hpp"
#include "ui/board/board_preferences.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/board/miniature.hpp"
#include "ui/board/move_labels.hpp"
#include "ui/board/share_bars.hpp"
#include "ui/board/sketch.hpp"

namespace ply::ui {

/// An animated board. It shows positions and turns input into moves, but never plays one itself.
///
/// Each frame:
///
///     view.place(area);
///     if (auto move = view.read(input, human_to_move)) ...play it...
///     view.show(position);
///     view.advance(dt);
///     view.draw(canvas);
///
/// Input always refers to the position shown last, however far the animation lags behind it.
class BoardView {
 public:
  BoardView() = default;
  BoardView(const BoardView&) = delete;
  BoardView& operator=(const BoardView&) = delete;
  virtual ~BoardView() = default;

  /// They must outlive the view.
  void follow(const BoardPreferences& preferences) { preferences_ = &preferences; }

  // Layout

  /// Width over height.
  virtual float aspect() const = 0;
  /// Fits the board into the middle of `area`.
  void place(Rect area) { bounds_ = area.fit(aspect()); }
  Rect bounds() const { return bounds_; }

  /// Whether the sides sit at opposite ends, so that `set_bottom` makes a difference.
  virtual bool can_turn() const { return false; }
  void set_bottom(Side side);
  Side bottom() const { return bottom_; }

  // Position and time

  /// Animates the difference from the position shown before, be it a move, an undo or a new game.
  /// The first position appears at once, and the same one again changes nothing.
  void show(const Position& position);
  void advance(float dt);
  /// Ends every animation silently. A thumbnail is `place`, `show`, `settle` and `draw`.
  void settle();
  void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }

  /// Whether the next frame would differ even without input. Every animation ends.
  bool animating() const {
    return !cues_.empty() || labels_.moving() || line_shown_.moving() || advantage_.moving() ||
           shapes_shown_.moving() || heat_.moving() || shares_.moving() || in_motion();
  }
  /// Whether the last move is still on its way: the time to hold back a verdict or a fanfare.
  bool move_in_flight() const { return flight_left_ > 0; }
  /// The cues that have come due. How a game's end sounds is left to the caller, who knows who won.
  std::vector<engine::Sound> take_sounds();

  // Input

  /// The legal move that this frame's input completes. Without `may_move` there is none, and a
  /// half-made move is dropped. Pass an empty Input while something covers the board.
  std::optional<Move> read(const engine::Input& input, bool may_move);
  /// The side, if any, that may set its next move while it waits, in a view that has premoves.
  /// `read` gives that move when its turn comes, if it is then legal.
  void allow_premove(std::optional<Side> side) {
    premover_ = preferences_->premoves ? side : std::nullopt;
  }
  virtual bool has_premove() const { return false; }
  /// Whether a move is half made, in which case Escape belongs to the board.
  virtual bool mid_move() const { return false; }
  /// The move that the pointer or the arrow keys are on, which may be illegal.
  virtual std::optional<Move> pointed() const = 0;
  /// One sentence on how to move with the pointer and the keyboard.
  virtual std::string_view instructions() const = 0;
  /// The points to click, in order, to make a legal move.
  virtual std::vector<Vec2> clicks_for(Move move) const { return {destination(move).centre()}; }
  /// The cell in which a legal move ends.
  virtual Rect destination(Move move) const = 0;

  // Drawing

  /// Writes on the board about moves of the position shown, until the next call.
  void set_labels(std::vector<MoveLabel> labels) { labels_.set(std::move(labels)); }
  std::span<const MoveLabel> labels() const { return labels_.all(); }
  /// Where each of those goes. Its height sets the size of the text.
  virtual std::vector<Rect> label_areas() const;
  /// Whether a label fits for the move of this rank, where the best is 0.
  virtual bool has_room_for(Move /*move*/, std::size_t /*rank*/) const { return true; }
  /// For legal moves of the position shown. They give way to labels, and go with the position.
  void set_shares(std::vector<MoveShares> shares) { shares_.set(std::move(shares)); }
  std::span<const MoveShares> shares() const { return shares_.all(); }
  /// The play expected from the position shown, to draw as numbered ghosts, and the first side's
  /// advantage from -1 to 1, for a view that has a bar for it.
  void set_outlook(std::vector<Move> line, std::optional<float> advantage);
  std::span<const Move> line() const { return line_; }
  /// Arrows and circles that explain the position shown, for a view that can draw them.
  void set_shapes(std::vector<analysis::Shape> shapes);
  std::span<const analysis::Shape> shapes() const { return shapes_; }
  const Sketch& sketch() const { return sketch_; }
  /// The cell that a shape knows by this number. Empty for a view without `cell_grid`.
  Rect cell_area(int cell) const;
  HeatMap& heat() { return heat_; }
  const HeatMap& heat() const { return heat_; }
  /// An illegal move that the side to move has tried, for a view that can show one.
  void show_refused(std::optional<Move> move) { refused_ = move; }

  /// Shadows and sparks may spill a little over `bounds`.
  void draw(Canvas canvas) const;
  /// What a side plays with, in a square. Needs no position.
  virtual void draw_token(Canvas canvas, Side side, Rect square) const = 0;
  /// The small picture for the search tree, which outlives the view.
  virtual const Miniature& miniature() const = 0;
  /// These two need no position either: they draw a board that is being set up, whose pieces have
  /// the letters of the game's SetupKit.
  virtual void draw_bare_board(Canvas canvas, const Grid& grid) const = 0;
  virtual void draw_lettered(Canvas canvas, char letter, Rect cell) const = 0;
  virtual bool has_captures() const { return false; }
  /// What a side has taken and its lead in material, from the left of a strip one line high.
  virtual void draw_captures(Canvas /*canvas*/, Side /*side*/, Rect /*strip*/) const {}

 protected:
  /// How the position shown follows from the one before.
  struct Transition {
    float seconds = 0;                     ///< Until the move lands.
    std::optional<engine::Sound> sound{};  ///< Heard as it lands.
  };

  const Position& position() const { return position_.value(); }
  /// Whether a human may move now, and so whether the pointer deserves an answer.
  bool interactive() const { return interactive_; }
  std::optional<Side> premover() const { return premover_; }
  const BoardPreferences& preferences() const { return *preferences_; }
  std::optional<Move> refused() const { return refused_; }
  std::optional<float> advantage() const;
  void sound(engine::Sound cue);
  /// Whether there is room for coordinates and the like, which would only clutter a small board.
  bool detailed() const { return bounds_.w >= 330; }
  /// For `paint` to call where the shapes belong: behind any piece that they would hide.
  void paint_shapes(Canvas canvas, bool on_light) const;
  /// At the upper right corner of a cell, or another if an arrow passes there.
  Rect badge_on(Rect cell) const;

 private:
  struct Cue {
    engine::Sound sound;
    float delay;
  };

  /// Starts the animations that lead to `position()`.
  virtual Transition begin_transition() = 0;
  virtual void begin_turn() {}
  virtual void step(float dt) = 0;
  virtual bool in_motion() const = 0;
  /// Called also when not `interactive()`, to follow the pointer. The move may be illegal.
  virtual std::optional<Move> interpret(const engine::Input& input) = 0;
  virtual void paint(Canvas canvas) const = 0;
  /// The start of `line()`, as much as stays legible.
  virtual void paint_line(Canvas canvas) const = 0;
  virtual Rect label_area(Move move) const;
  /// For the move that was played last.
  virtual Rect badge_area(Move move) const { return badge_on(destination(move)); }
  /// The cells on screen, for a view that draws shapes.
  virtual std::optional<Grid> cell_grid() const { return std::nullopt; }
  virtual bool has_piece(int /*cell*/) const { return false; }

  std::optional<int> cell_under(Vec2 point) const;
  void paint_shape(Canvas canvas, const analysis::Shape& shape, bool on_light) const;

  const BoardPreferences* preferences_ = &kDefaultBoardPreferences;
  std::optional<Position> position_;
  std::optional<Side> premover_;
  Sketch sketch_;
  Rect bounds_;
  Side bottom_ = Side::First;
  bool interactive_ = false;
  bool reduced_motion_ = false;
  float flight_left_ = 0;
  MoveLabels labels_;
  ShareBars shares_;
  std::vector<analysis::Shape> shapes_;
  engine::Tween shapes_shown_{1, 0.25f};
  HeatMap heat_;
  std::vector<Move> line_;
  engine::Tween line_shown_{1, 0.3f};
  engine::Tween advantage_{0, 0.5f};
  bool has_advantage_ = false;
  std::optional<Move> refused_;
  std::vector<Cue> cues_;
  std::vector<engine::Sound> due_;
};

}  // namespace ply::ui
