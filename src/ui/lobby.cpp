#include "ui/lobby.hpp"

#include "ui/controls.hpp"

namespace ply::ui {
namespace {

constexpr float kCardPadding = 18;
constexpr float kCaptionHeight = 122;  // The title, the tagline and the buttons.

void play_itself(Station& station, std::size_t index, Rect area, float dt) {
  constexpr float kRestSeconds = 2.5f;
  // A quick opening leaves no board bare for long, and unequal paces keep them out of step.
  const bool opening = station.cabinet().match().cursor() < 2 + 3 * index;
  station.cabinet().set_pace(opening ? 0.1 : 1.1 - 0.13 * static_cast<double>(index % 4));
  station.view().place(area);
  station.update({}, dt);
  if (station.rested(kRestSeconds)) station.cabinet().rematch();
  station.draw(engine::window_canvas());
}

}  // namespace

std::optional<Lobby::Choice> Lobby::frame(Rect area, const engine::Input& input, float dt) {
  constexpr float kGap = 24;
  constexpr float kWordsHeight = 130;
  const auto games = arcade_->games();
  const auto count = static_cast<float>(games.size());
  const float card_width = std::floor(std::min(
      {364.0f, (area.w - 64 + kGap) / count - kGap, area.h - kWordsHeight - kCaptionHeight}));
  const Vec2 size{(card_width + kGap) * count - kGap, card_width + kCaptionHeight};
  const float spare = std::min(area.h - size.y, 250.0f);
  const Rect row = Rect::around(area.centre() + Vec2{0, spare / 10}, size);

  engine::Canvas canvas = engine::window_canvas();
  canvas.text("Pick a game. Watch it think.", {row.centre().x, row.y - spare * 0.3f - 6},
              {.size = std::round(26 + spare / 11), .face = Face::Title, .align = Align::Centre});
  canvas.text("Each board plays itself while you choose.",
              {row.centre().x, row.bottom() + spare / 5},
              {.colour = palette::kDimText, .align = Align::Centre});

  std::optional<Choice> choice = read_keys(input.key);
  for (std::size_t i = 0; i < games.size(); ++i) {
    const Rect card =
        canvas.snap(row.column(static_cast<int>(i), static_cast<int>(games.size()), kGap));
    if (input.pointer_moved && card.contains(input.pointer)) focus_ = i;
    if (const auto mode = draw_game(i, card, dt)) choice = {games[i], *mode};
  }
  return choice;
}

std::optional<Lobby::Choice> Lobby::read_keys(engine::Key key) {
  using engine::Key;
  const auto games = arcade_->games();
  if (key == Key::Right) focus_ = focus_ ? (*focus_ + 1) % games.size() : 0;
  if (key == Key::Left) focus_ = (focus_.value_or(0) + games.size() - 1) % games.size();
  if (key == Key::Enter || key == Key::Space) return Choice{games[focus_.value_or(0)], Mode::Play};
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (key == engine::key_of(static_cast<char>('1' + i))) return Choice{games[i], Mode::Play};
  }
  return std::nullopt;
}

std::optional<Mode> Lobby::draw_game(std::size_t index, Rect card, float dt) {
  const GameModule& game = *arcade_->games()[index];
  const float lit = engine::animate(lit_[index], focus_ == index ? 1 : 0);
  engine::Canvas canvas = engine::window_canvas();
  if (lit > 0) canvas.shadow(card, palette::kAccent.faded(0.25f * lit), 20, 22);
  canvas.fill(card, palette::kPanel, 20);
  canvas.outline(card, mix(palette::kLine, palette::kAccent, lit), 20, lit > 0.5f ? 2 : 1);

  Rect rest = card.inset(kCardPadding);
  const Rect well = rest.cut_top(rest.w);
  canvas.fill(well, palette::kWell, 12);
  {
    const engine::Clip clip(canvas, well);
    play_itself(arcade_->station(game, Mode::Lobby), index, well.inset(12), dt);
  }
  const Rect buttons = rest.cut_bottom(38);
  canvas.text(game.title, {rest.x + 2, rest.y + 31}, {.size = 27, .face = Face::Title});
  canvas.text(game.tagline, {rest.x + 2, rest.y + 59},
              {.size = 13.5f, .colour = palette::kDimText, .max_width = rest.w});

  std::optional<Mode> mode;
  if (hotspot("lobby." + game.id, well).clicked) mode = Mode::Play;
  if (button("play." + game.id, buttons.column(0, 2, 10),
             {.label = "Play", .look = Button::Look::Primary})) {
    mode = Mode::Play;
  }
  if (button("watch." + game.id, buttons.column(1, 2, 10), {.label = "Watch"})) mode = Mode::Demo;
  return mode;
}

}  // namespace ply::ui
