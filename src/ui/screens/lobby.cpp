#include "ui/screens/lobby.hpp"

#include <algorithm>

#include "ui/controls.hpp"
#include "ui/screens/ladder_display.hpp"

namespace ply::ui {
namespace {

constexpr float kCardPadding = 18;
constexpr float kCaptionHeight = 122;  // The title, the tagline and the buttons.

void play_itself(SessionView& view, std::size_t index, Rect area, float dt) {
  constexpr float kRestSeconds = 2.5f;
  // A quick opening leaves no board bare for long, and unequal paces keep them out of step.
  const bool opening = view.session().cursor().ply() < 2 + 3 * index;
  view.session().set_pace(opening ? 0.1 : 1.1 - 0.13 * static_cast<double>(index % 4));
  view.board().place(area);
  view.board().set_bottom(Side::First);
  view.update({}, dt);
  if (view.rested(kRestSeconds)) view.session().rematch();
  view.draw(engine::window_canvas());
}

}  // namespace

Lobby::Lobby(Sessions& sessions) : sessions_(&sessions), lit_(sessions.games().size()) {
  for (const GameModule* game : sessions.games()) waiting_.emplace_back(*game, sessions);
}

std::optional<Lobby::Choice> Lobby::frame(Rect area, const engine::Input& input, float dt) {
  constexpr float kGap = 24;
  constexpr float kWordsHeight = 130;
  const auto games = sessions_->games();
  const auto count = static_cast<float>(games.size());
  const float card_width = std::floor(std::min(
      {364.0f, (area.w - 64 + kGap) / count - kGap, area.h - kWordsHeight - kCaptionHeight}));
  const Vec2 size{(card_width + kGap) * count - kGap, card_width + kCaptionHeight};
  const float spare = std::min(area.h - size.y, 250.0f);
  const Rect row = Rect::around(area.centre() + Vec2{0, spare / 10}, size);

  engine::Canvas canvas = engine::window_canvas();
  canvas.text("Pick a game. Watch it think.", {row.centre().x, row.y - spare * 0.3f - 6},
              {.size = std::round(26 + spare / 11), .face = Face::Title, .align = Align::Centre});
  canvas.text(sessions_->library().latest()
                  ? "Every move is saved, so a game waits for as long as you like."
                  : "Each board plays itself while you choose.",
              {row.centre().x, row.bottom() + spare / 5},
              {.colour = palette::kDimText, .align = Align::Centre});

  const std::optional<std::size_t> keyed = focus();
  for (std::size_t i = 0; i < games.size(); ++i) {
    waiting_[i].update(keyed == i ? input.key : engine::Key::None);
  }
  std::optional<Choice> choice = read_keys(input.key);
  for (std::size_t i = 0; i < games.size(); ++i) {
    const Rect card =
        canvas.snap(row.column(static_cast<int>(i), static_cast<int>(games.size()), kGap));
    if (input.pointer_moved && card.contains(input.pointer)) focus_ = i;
    if (const auto chosen = draw_game(i, card, dt)) choice = chosen;
  }
  return choice;
}

/// The card that the user points at, or else that of the latest unfinished game.
std::optional<std::size_t> Lobby::focus() const {
  if (focus_ || !sessions_->library().latest()) return focus_;
  return std::ranges::find(sessions_->games(), sessions_->library().latest()) -
         sessions_->games().begin();
}

std::optional<Lobby::Choice> Lobby::read_keys(engine::Key key) {
  using engine::Key;
  const auto games = sessions_->games();
  const std::size_t index = focus().value_or(0);
  if (key == Key::Right) focus_ = focus() ? (index + 1) % games.size() : 0;
  if (key == Key::Left) focus_ = (index + games.size() - 1) % games.size();
  if (key == Key::Enter || key == Key::Space) return Choice{games[index], carry_on(index)};
  if (key == engine::key_of('n')) return Choice{games[index], start_afresh(index)};
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (key == engine::key_of(static_cast<char>('1' + i))) return Choice{games[i], carry_on(i)};
  }
  return std::nullopt;
}

Mode Lobby::carry_on(std::size_t index) {
  if (waiting_[index].any()) waiting_[index].resume();
  return Mode::Play;
}

Mode Lobby::start_afresh(std::size_t index) {
  waiting_[index].start_afresh();
  return Mode::Play;
}

std::optional<Lobby::Choice> Lobby::draw_game(std::size_t index, Rect card, float dt) {
  const GameModule& game = *sessions_->games()[index];
  const float lit = engine::animate(lit_[index], focus() == index ? 1 : 0);
  engine::Canvas canvas = engine::window_canvas();
  if (lit > 0) canvas.shadow(card, palette::kAccent.faded(0.25f * lit), 20, 22);
  canvas.fill(card, palette::kPanel, 20);
  canvas.outline(card, mix(palette::kLine, palette::kAccent, lit), 20, lit > 0.5f ? 2 : 1);

  WaitingGames& waiting = waiting_[index];
  const bool continues = waiting.any();
  Rect rest = card.inset(kCardPadding);
  const Rect well = rest.cut_top(rest.w);
  canvas.fill(well, palette::kWell, 12);
  {
    const engine::Clip clip(canvas, well);
    if (continues) {
      waiting.draw(well, dt);
    } else {
      play_itself(sessions_->view(game, Mode::Lobby), index, well.inset(12), dt);
    }
  }
  Rect buttons = rest.cut_bottom(38);
  Rect heading{rest.x, rest.y + 15, rest.w, 30};
  const bool to_ladder = ladder_button(game, sessions_->record(game), heading);
  TextStyle title{.size = 27, .face = Face::Title};
  title.size *= std::min(1.0f, (heading.w - 8) / canvas.text_width(game.title, title));
  canvas.text(game.title, {rest.x + 2, rest.y + 31}, title);
  canvas.text(continues ? waiting.summary() : game.tagline, {rest.x + 2, rest.y + 59},
              {.size = 13.5f, .colour = palette::kDimText, .max_width = rest.w});

  std::optional<Mode> mode;
  const Rect board = continues ? WaitingGames::board_area(well) : well;
  if (touch("lobby." + game.id, board).clicked) mode = carry_on(index);
  const float gap = continues ? 6 : 8;
  const float unit = (buttons.w - gap * (continues ? 3.0f : 2.0f)) / (continues ? 100.0f : 84.0f);
  const auto cut = [&](float share) { return buttons.cut_right(std::round(unit * share), gap); };
  if (button("watch." + game.id, cut(22.5f), {.label = "Watch"})) mode = Mode::Demo;
  if (button("analyse." + game.id, cut(27),
             {.label = "Analyse", .tooltip = "Try moves and variations on a board of your own"})) {
    mode = Mode::Analysis;
  }
  const Rect fresh = continues ? cut(18) : Rect();
  if (button("play." + game.id, buttons,
             {.label = continues ? "Continue" : "Play", .look = Button::Look::Primary})) {
    mode = carry_on(index);
  }
  if (continues &&
      button("new." + game.id, fresh,
             {.label = "New", .tooltip = "Start another game, and leave this one waiting (N)"})) {
    mode = start_afresh(index);
  }
  if (to_ladder) return Choice{&game, carry_on(index), true};
  if (!mode) return std::nullopt;
  return Choice{&game, *mode};
}

}  // namespace ply::ui
