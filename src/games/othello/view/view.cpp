#include "games/othello/view/view.hpp"

#include <array>
#include <string>

#include "engine/tween.hpp"
#include "games/othello/notation.hpp"
#include "games/othello/view/disc.hpp"
#include "games/othello/view/table.hpp"
#include "ui/board/cursor.hpp"
#include "ui/board/win_effects.hpp"

namespace ply::othello {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Rect;
using engine::Vec2;
namespace palette = engine::palette;

// Measures in squares. The frame holds the cloth, and above it is a lane for the count.
constexpr float kFrameMargin = 0.32f;
constexpr float kTallyLane = 0.66f;
constexpr float kFrameWidth = kWidth + 2 * kFrameMargin;

constexpr float kWaveSeconds = 0.075f;  // from one square to the next
constexpr float kCelebrationSeconds = 1.7f;

constexpr ui::Cell cell_of(int square) { return {column_of(square), row_of(square)}; }

std::vector<std::string> discs_in_miniature(const Position& position) {
  std::vector<std::string> art;
  for (int square = 0; square < kSquareCount; ++square) {
    const auto side = position.state<Board>().at(square);
    art.emplace_back(side ? art_of(*side) : "");
  }
  return art;
}

constexpr ui::Miniature kMiniature{"art/othello/miniature.svg", kWidth, kWidth, 0.92f,
                                   discs_in_miniature};

class View final : public ui::BoardView {
 public:
  float aspect() const override { return kFrameWidth / (kFrameWidth + kTallyLane); }
  std::string_view instructions() const override {
    return "Click a dot, or use the arrow keys and Enter.";
  }
  /// A pass has no square, and stands in the middle of the count.
  Rect destination(Move move) const override {
    if (move == Board::kPass)
      return Rect::around(tally_strip().centre(), {unit(), tally_strip().h});
    return squares().rect(cell_of(square_of(move)));
  }
  std::vector<Vec2> clicks_for(Move move) const override {
    return {move == Board::kPass ? squares().centre({3, 3}) : destination(move).centre()};
  }
  bool has_room_for(Move move, std::size_t /*rank*/) const override { return move != Board::kPass; }
  void draw_token(Canvas canvas, Side side, Rect square) const override {
    canvas.image(art_of(side), square);
  }
  std::optional<Move> pointed() const override {
    const auto cell = cursor_.cell();
    return cell ? std::optional(move_to(square_at(cell->column, cell->row))) : std::nullopt;
  }
  const ui::Miniature& miniature() const override { return kMiniature; }
  void draw_bare_board(Canvas canvas, const ui::Grid& cells) const override {
    draw_cloth(canvas, cells);
  }
  void draw_lettered(Canvas canvas, char letter, Rect cell) const override {
    canvas.image(art_of(letter == kDiscLetters[Side::First] ? Side::First : Side::Second),
                 Rect::around(cell.centre(), cell.size() * kDiscSize));
  }

 private:
  const Board& board() const { return position().state<Board>(); }
  float unit() const { return bounds().w / kFrameWidth; }
  Rect frame() const { return bounds().cut_bottom(bounds().w); }
  ui::Grid squares() const { return {frame().inset(kFrameMargin * unit()), kWidth, kWidth}; }
  Rect tally_strip() const { return bounds().cut_top(unit() * 0.54f).inset(unit() * 0.1f, 0); }
  Vec2 centre_of(int square) const { return squares().centre(cell_of(square)); }

  std::optional<ui::Grid> cell_grid() const override { return squares(); }
  bool has_piece(int cell) const override { return board().at(cell).has_value(); }
  Rect label_area(Move move) const override {
    return move == Board::kPass ? destination(move)
                                : destination(move).inset(unit() * 0.08f, unit() * 0.17f);
  }

  Transition begin_transition() override {
    // The wave spreads from the one disc that comes or goes, or else from the middle.
    Squares changed = 0;
    for (int square = 0; square < kSquareCount; ++square) {
      if (discs_[square].side().has_value() != board().at(square).has_value())
        changed |= bit(square);
    }
    const bool single = count(changed) == 1;
    const Vec2 origin = single ? ui::Grid::in_cells(cell_of(first_of(changed))) : Vec2{3.5f, 3.5f};
    float seconds = 0;
    for (int square = 0; square < kSquareCount; ++square) {
      const Vec2 away = ui::Grid::in_cells(cell_of(square)) - origin;
      const float distance = std::max(std::abs(away.x), std::abs(away.y));
      discs_[square].become(board().at(square), distance * kWaveSeconds * (single ? 1 : 0.4f),
                            away.x == 0);
      seconds = std::max(seconds, discs_[square].seconds_left());
    }

    const auto outcome = board().outcome();
    winner_ = outcome ? outcome->winner : std::nullopt;
    celebration_ = winner_ ? -seconds : kCelebrationSeconds;
    hints_.jump_to(0);
    marker_.jump_to(0);
    if (single && !has(board().discs().empty(), first_of(changed))) sound(engine::Sound::Move);
    return {.seconds = seconds};
  }

  /// A pass is announced when it is due, and stays up until the next move.
  std::string pass_news() const {
    const auto name = [](Side side) {
      return std::string(side == Side::First ? "Black" : "White");
    };
    if (board().must_pass()) return name(board().side_to_move()) + " must pass";
    if (position().last_move() == Board::kPass)
      return name(opponent(board().side_to_move())) + " passed";
    return {};
  }

  void step(float dt) override {
    PerSide<int> counts;
    for (Disc& disc : discs_) {
      disc.advance(dt);
      if (const auto side = disc.showing()) ++counts[*side];
    }
    tally_.discs = counts;
    const int all = counts[Side::First] + counts[Side::Second];
    share_.go_to(all == 0 ? 0.5f
                          : static_cast<float>(counts[Side::First]) / static_cast<float>(all));
    celebration_ = std::min(celebration_ + dt, kCelebrationSeconds);

    const bool still = std::ranges::none_of(discs_, &Disc::moving);
    const std::string news = all == 0 ? "" : pass_news();
    if (!news.empty()) tally_.news = news;
    news_.go_to(!news.empty() && still && !has_pass_label() ? 1 : 0);
    hints_.go_to(interactive() ? 1 : 0);
    marker_.go_to(1);
    for (engine::Tween* tween : {&share_, &news_, &hints_, &marker_}) tween->advance(dt);
    tally_.share = share_.value();
    tally_.news_shown = news_.value();
  }

  bool has_pass_label() const { return is_labelled(Board::kPass); }
  bool is_labelled(Move move) const {
    return std::ranges::count(labels(), move, &ui::MoveLabel::move) > 0;
  }

  bool in_motion() const override {
    return std::ranges::any_of(discs_, &Disc::moving) || celebration_ < kCelebrationSeconds ||
           share_.moving() || news_.moving() || hints_.moving() || marker_.moving();
  }

  std::optional<Move> interpret(const engine::Input& input) override {
    const auto cell = cursor_.read(input, squares());
    if (!cell) return std::nullopt;
    return board().must_pass() ? Board::kPass : move_to(square_at(cell->column, cell->row));
  }

  void paint(Canvas canvas) const override {
    const float radius = unit() * 0.24f;
    canvas.shadow(frame().moved({0, unit() * 0.1f}), Colour::hex(0x17946c).faded(0.2f), radius,
                  unit() * 0.3f);
    canvas.fill(frame(), palette::kCard, radius);
    canvas.outline(frame(), palette::kLine, radius);
    draw_cloth(canvas, squares());
    if (detailed()) draw_coordinates(canvas, squares(), kFrameMargin * unit());
    draw_tally(canvas, tally_strip(), tally_);

    paint_heat_tiles(canvas.faded(heat().shown()));
    paint_celebration(canvas);
    paint_discs(canvas);
    const Canvas plain = canvas.faded(1 - heat().shown());
    paint_last_move(plain.faded(marker_.value()));
    if (interactive()) paint_choices(plain.faded(hints_.value()));
    paint_heat_figures(canvas.faded(heat().shown()));
    paint_shapes(canvas, false);
    cursor_.draw(canvas, squares());
    if (winner_ && celebration_ > 0 && celebration_ < kCelebrationSeconds) {
      ui::Sparks{.from = {0, 7}, .to = {7, 0}, .colour = palette::kSecond, .fuse = 0.5f}.draw(
          canvas, squares(), celebration_);
    }
  }

  void paint_discs(Canvas canvas) const {
    for (int square = 0; square < kSquareCount; ++square) {
      discs_[square].draw_shadow(canvas, squares().rect(cell_of(square)));
    }
    // Those in the air pass over the rest.
    for (const bool moving : {false, true}) {
      for (int square = 0; square < kSquareCount; ++square) {
        if (discs_[square].moving() == moving)
          discs_[square].draw(canvas, squares().rect(cell_of(square)));
      }
    }
  }

  /// Light runs across the winner's discs, and stays around them.
  void paint_celebration(Canvas canvas) const {
    if (!winner_) return;
    for (const int square : Each{board().discs(*winner_)}) {
      const float delay =
          0.035f * static_cast<float>(column_of(square) + kWidth - 1 - row_of(square));
      const float flash = engine::progress(celebration_, delay, 0.15f);
      const float fade = engine::progress(celebration_, delay + 0.2f, 0.7f);
      canvas.circle(centre_of(square), unit() * 0.465f,
                    palette::kSecond.faded(flash * (1 - 0.15f * fade)));
    }
  }

  void paint_last_move(Canvas canvas) const {
    const std::optional<Move> last = position().last_move();
    if (last && last != Board::kPass)
      canvas.circle(centre_of(square_of(*last)), unit() * 0.09f, palette::kFirst);
  }

  /// A dot on each legal square and, for the one pointed at, the disc and what it would turn.
  void paint_choices(Canvas canvas) const {
    const Side side = board().side_to_move();
    const std::optional<Move> aim = pointed();
    const Colour ink =
        side == Side::First ? Colour::hex(0x04261d).faded(0.6f) : palette::kWhite.faded(0.7f);
    for (const int square : Each{board().legal()}) {
      const Move move = move_to(square);
      if (move != aim && !is_labelled(move)) canvas.circle(centre_of(square), unit() * 0.115f, ink);
    }
    if (!aim || !has(board().legal(), square_of(*aim))) return;
    if (!is_labelled(*aim)) {
      canvas.faded(0.6f).image(art_of(side), Rect::around(destination(*aim).centre(),
                                                          squares().cell_size() * kDiscSize));
    }
    for (const int square : Each{board().flips(*aim)}) {
      if (discs_[square].moving()) continue;
      canvas.image(art_of(side), Rect::around(centre_of(square), squares().cell_size() * 0.27f));
    }
  }

  /// The squares that will be played next, but for those that a label has.
  void paint_line(Canvas canvas) const override {
    constexpr std::size_t kLongest = 5;
    Side side = board().side_to_move();
    for (std::size_t step = 0; step < std::min(line().size(), kLongest);
         ++step, side = opponent(side)) {
      const Move move = line()[step];
      if (move == Board::kPass || is_labelled(move)) continue;
      const bool black = side == Side::First;
      ui::draw_step_number(canvas.faded(0.85f), step, centre_of(square_of(move)), unit() * 0.2f,
                           black ? palette::kWell : palette::kText,
                           black ? palette::kText : palette::kWell);
    }
  }

  void paint_heat_tiles(Canvas canvas) const {
    if (heat().spots().empty()) return;
    canvas.fill(squares().bounds, palette::kWell.faded(0.62f), unit() * 0.1f);
    for (const ui::HeatMap::Spot& spot : heat().spots()) {
      canvas.fill(squares().rect(cell_of(spot.cell)).inset(unit() * 0.03f),
                  spot.colour.faded(0.16f + 0.6f * spot.strength), unit() * 0.1f);
    }
  }

  void paint_heat_figures(Canvas canvas) const {
    for (const ui::HeatMap::Spot& spot : heat().spots()) {
      const bool on_white = board().at(spot.cell) == Side::Second;
      canvas.text(spot.text, centre_of(spot.cell),
                  {std::round(unit() * 0.21f), engine::Face::Bold,
                   on_white ? palette::kWell : palette::kText, engine::Align::Centre});
    }
  }

  std::array<Disc, kSquareCount> discs_;
  Tally tally_;
  std::optional<Side> winner_;
  float celebration_ = kCelebrationSeconds;  // negative until the last disc has landed
  ui::Cursor cursor_{{3, 2}};
  engine::Tween share_{0.5f, 0.3f};
  engine::Tween news_{0, 0.25f};
  engine::Tween hints_{0, 0.3f, engine::ease::in};
  engine::Tween marker_{0, 0.3f, engine::ease::in};
};

}  // namespace

std::unique_ptr<ui::BoardView> make_view() { return std::make_unique<View>(); }

}  // namespace ply::othello
