#include "ui/screens/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/controls.hpp"
#include "ui/screens/ladder_display.hpp"

namespace ply::ui {
namespace {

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
  const auto games = sessions_->games();
  const LobbyLayout layout(area, static_cast<int>(games.size()));
  const Rect block = layout.block;

  engine::Canvas canvas = engine::window_canvas();
  canvas.text(
      "Pick a game. Watch it think.", {block.centre().x, block.y - layout.spare * 0.3f - 6},
      {.size = std::round(26 + layout.spare / 11), .face = Face::Title, .align = Align::Centre});
  const Vec2 foot{block.centre().x, block.bottom() + layout.spare / 5};
  if (layout.pages() > 1) {
    draw_pages(layout, foot);
  } else {
    canvas.text(sessions_->library().latest()
                    ? "Every move is saved, so a game waits for as long as you like."
                    : "Each board plays itself while you choose.",
                foot, {.colour = palette::kDimText, .align = Align::Centre});
  }

  const std::optional<std::size_t> keyed = focus();
  for (std::size_t i = 0; i < games.size(); ++i) {
    waiting_[i].update(keyed == i ? input.key : engine::Key::None);
  }
  std::optional<Choice> choice = read_keys(input.key);
  const int first = page(layout) * layout.per_page();
  for (int i = first; i < std::min(first + layout.per_page(), layout.games); ++i) {
    const Rect card = canvas.snap(layout.card(i));
    if (input.pointer_moved && card.contains(input.pointer)) focus_ = i;
    if (const auto chosen = draw_game(i, card, layout.narrow, dt)) choice = chosen;
  }
  return choice;
}

int Lobby::page(const LobbyLayout& layout) const {
  return static_cast<int>(focus().value_or(0)) / layout.per_page();
}

void Lobby::draw_pages(const LobbyLayout& layout, Vec2 centre) {
  const int shown = page(layout);
  Rect row = Rect::around(centre, {200, 30});
  if (button("lobby.earlier", row.cut_left(40), {.icon = Icon::Earlier, .enabled = shown > 0})) {
    focus_ = (shown - 1) * layout.per_page();
  }
  if (button("lobby.later", row.cut_right(40),
             {.icon = Icon::Later, .enabled = shown + 1 < layout.pages()})) {
    focus_ = (shown + 1) * layout.per_page();
  }
  label(row, fmt::format("Page {} of {}", shown + 1, layout.pages()), theme::kLabel.centred());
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

std::optional<Lobby::Choice> Lobby::draw_game(std::size_t index, Rect card, bool narrow, float dt) {
  const GameModule& game = *sessions_->games()[index];
  const float lit = engine::animate(lit_[index], focus() == index ? 1 : 0);
  engine::Canvas canvas = engine::window_canvas();
  if (lit > 0) canvas.shadow(card, palette::kAccent.faded(0.25f * lit), 20, 22);
  canvas.fill(card, palette::kPanel, 20);
  canvas.outline(card, mix(palette::kLine, palette::kAccent, lit), 20, lit > 0.5f ? 2 : 1);

  WaitingGames& waiting = waiting_[index];
  const bool continues = waiting.any();
  Rect rest = card.inset(narrow ? 14 : 18);
  const Rect well = rest.cut_top(rest.w);
  canvas.fill(well, palette::kWell, 12);
  {
    const engine::Clip clip(canvas, well);
    if (continues) {
      waiting.draw(well, dt);
    } else {
      play_itself(sessions_->view(game, Mode::Lobby), index, well.inset(narrow ? 8 : 12), dt);
    }
  }
  const Rect buttons = rest.cut_bottom(narrow ? 76 : 38);
  Rect heading{rest.x, rest.y + 15, rest.w, 30};
  const bool to_ladder = ladder_button(game, sessions_->record(game), heading);
  TextStyle title{.size = std::clamp(std::round(card.w / 12), 20.0f, 27.0f), .face = Face::Title};
  title.size *= std::min(1.0f, (heading.w - 8) / canvas.text_width(game.title, title));
  canvas.text(game.title, {rest.x + 2, rest.y + 31}, title);
  canvas.text(
      continues ? waiting.summary() : game.tagline, {rest.x + 2, rest.y + 59},
      {.size = card.w < 260 ? 12 : 13.5f, .colour = palette::kDimText, .max_width = rest.w});

  std::optional<Mode> mode;
  const Rect board = continues ? WaitingGames::board_area(well) : well;
  if (touch("lobby." + game.id, board).clicked) mode = carry_on(index);
  if (const auto pressed = draw_buttons(index, buttons, narrow)) mode = pressed;
  if (to_ladder) return Choice{&game, carry_on(index), true};
  if (!mode) return std::nullopt;
  return Choice{&game, *mode};
}

std::optional<Mode> Lobby::draw_buttons(std::size_t index, Rect area, bool two_rows) {
  const std::string& id = sessions_->games()[index]->id;
  const bool continues = waiting_[index].any();
  const float gap = continues || two_rows ? 6 : 8;
  const float unit = (area.w - gap * (continues ? 3.0f : 2.0f)) / (continues ? 100.0f : 84.0f);
  const auto cut = [&](float share) { return area.cut_right(std::round(unit * share), gap); };
  const Rect lower = two_rows ? area.cut_bottom(32, gap) : Rect();
  const Rect watch = two_rows ? lower.column(1, 2, gap) : cut(22.5f);
  const Rect analyse = two_rows ? lower.column(0, 2, gap) : cut(27);
  const Rect fresh = continues ? cut(two_rows ? 34 : 18) : Rect();

  std::optional<Mode> mode;
  if (button("watch." + id, watch, {.label = "Watch"})) mode = Mode::Demo;
  if (button("analyse." + id, analyse,
             {.label = "Analyse", .tooltip = "Try moves and variations on a board of your own"})) {
    mode = Mode::Analysis;
  }
  if (button("play." + id, area,
             {.label = continues ? "Continue" : "Play", .look = Button::Look::Primary})) {
    mode = carry_on(index);
  }
  if (continues &&
      button("new." + id, fresh,
             {.label = "New", .tooltip = "Start another game, and leave this one waiting (N)"})) {
    mode = start_afresh(index);
  }
  return mode;
}

}  // namespace ply::ui
