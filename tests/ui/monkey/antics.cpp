#include "ui/monkey/antics.hpp"

#include <SDL_clipboard.h>
#include <fmt/format.h>

#include <array>

#include "core/overloaded.hpp"
#include "support/waiting.hpp"

namespace ply::monkey {
namespace {

using engine::Key;
using engine::Vec2;
using Kind = engine::Event::Kind;

constexpr auto kPhrases =
    std::to_array<std::string_view>({"",
                                     " ",
                                     "0",
                                     "1",
                                     "3",
                                     "17",
                                     "-1",
                                     "0.5",
                                     "1e308",
                                     "nan",
                                     "none",
                                     "99999999999999999999",
                                     "%s%n",
                                     "a##b",
                                     "a,b=c",
                                     "\"\\",
                                     "é♞😀",
                                     "\xFF\xC3",
                                     "two\nlines",
                                     "..",
                                     "/",
                                     "~",
                                     "new",
                                     "folder",
                                     "one.pgn",
                                     "three.pgn",
                                     "new.json",
                                     "reward_v1.learner",
                                     "damaged.learner",
                                     "4453",
                                     "444444",
                                     "x...o....",
                                     "xxxoo....",
                                     "1. e4 e5 2. Nf3",
                                     "f3 e5 g4 Qh4#",
                                     "7k/P7/8/8/8/8/8/K7 w - - 99 1",
                                     "k7/2Q5/1K6/8/8/8/8/8 b",
                                     "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 30",
                                     "human",
                                     "level:n=10",
                                     "minimax:depth=64",
                                     "mcts:nodes=1",
                                     "solver",
                                     "engine:threads=256,tt_mb=65536",
                                     "uci:cmd=nothing",
                                     "qlearn:file=damaged.learner"});

std::string without_digits(std::string name) {
  std::erase_if(name, [](char letter) { return letter >= '0' && letter <= '9'; });
  return name;
}

}  // namespace

void Antics::perform(Hands& hands) {
  struct Antic {
    const char* kind;
    std::size_t share;  // of a thousand
    void (Antics::*act)(Hands&);
  };
  static constexpr auto kAntics = std::to_array<Antic>({
      {"click", 330, &Antics::click},
      {"blind click", 40, &Antics::click_anywhere},
      {"drag", 50, &Antics::drag},
      {"hover", 40, &Antics::hover},
      {"wheel", 60, &Antics::turn_wheel},
      {"key", 170, &Antics::press_key},
      {"text", 40, &Antics::type},
      {"move", 120, &Antics::play_move},
      {"setting", 50, &Antics::change_setting},
      {"drop", 10, &Antics::drop},
      {"resize", 10, &Antics::resize},
      {"wait", 80, &Antics::wait},
  });
  std::size_t lot = rng_->below(1000);
  const Antic* antic = kAntics.data();
  for (; lot >= antic->share; ++antic) lot -= antic->share;
  // Whoever has clicked into a field mostly goes on to type.
  if (ui::keyboard_captured() && one_in(3)) {
    antic = &*std::ranges::find(kAntics, &Antics::type, &Antic::act);
  }
  latest_ = antic->kind;
  ++kinds_[latest_];
  (this->*antic->act)(hands);
}

std::size_t Antics::widgets_tried() const {
  return std::ranges::count_if(tries_, [](const auto& widget) { return widget.second > 0; });
}

void Antics::click(Hands& hands) {
  hands.click(aim(hands));
  if (one_in(2)) hands.frame();
}

void Antics::click_anywhere(Hands& hands) {
  constexpr std::array kKinds{Kind::SecondaryClick, Kind::SecondaryRelease, Kind::PointerDown,
                              Kind::PointerUp};
  const Vec2 point = point_in(hands.window.bounds());
  one_in(2) ? hands.click(point) : hands.send({hands.pointer(rng_->pick(kKinds), point)});
}

void Antics::drag(Hands& hands) {
  const Vec2 from = one_in(3) ? point_in(hands.window.bounds()) : aim(hands);
  const Vec2 to = point_in(engine::Rect::around(from, Vec2{1, 1} * (one_in(4) ? 4000.0f : 300.0f)));
  const bool draws = one_in(4);
  hands.send({hands.pointer(draws ? Kind::SecondaryClick : Kind::PointerDown, from)});
  hands.send({hands.pointer(Kind::PointerMove, to)});
  // Some drags go on through the events that follow.
  if (!one_in(8)) hands.send({hands.pointer(draws ? Kind::SecondaryRelease : Kind::PointerUp, to)});
}

void Antics::hover(Hands& hands) {
  hands.send({hands.pointer(one_in(10) ? Kind::PointerLeave : Kind::PointerMove, aim(hands))});
  hands.frame(1);
}

void Antics::turn_wheel(Hands& hands) {
  constexpr std::array kTurns{-50.0f, -3.0f, -3.0f, -1.0f, 0.1f, 2.0f, 50.0f};
  const float turns = rng_->pick(kTurns);
  const std::array<engine::Event, 3> ways{{{.kind = Kind::Wheel, .amount = turns},
                                           {.kind = Kind::Swipe, .amount = 40 * turns},
                                           {.kind = Kind::Pinch, .amount = std::pow(1.1f, turns)}}};
  hands.send({hands.pointer(Kind::PointerMove, aim(hands)), rng_->pick(ways)});
}

void Antics::press_key(Hands& hands) {
  constexpr std::array kNamed{Key::Enter, Key::Enter,  Key::Space,     Key::Left,   Key::Right,
                              Key::Up,    Key::Down,   Key::Backspace, Key::Delete, Key::Home,
                              Key::End,   Key::Escape, Key::PageDown};
  const ui::CommandInfo command = rng_->pick(ui::all_commands());
  Key key = command.key;
  bool ctrl = command.needs_ctrl;
  if (one_in(2)) {
    key = one_in(3) ? static_cast<Key>(' ' + rng_->below(95)) : rng_->pick(kNamed);
    ctrl = one_in(8);
  }
  latest_ += fmt::format(" {}{}", ctrl ? "Ctrl+" : "", static_cast<int>(key));
  hands.press(key, ctrl, command.needs_shift != one_in(8));
}

void Antics::type(Hands& hands) {
  const std::string text = some_text(hands);
  if (one_in(4)) {
    SDL_SetClipboardText(text.c_str());
    hands.press(engine::key_of('v'), true);
  } else {
    hands.frame();
    hands.send({{.kind = Kind::Text, .text = text}});
  }
  if (!one_in(4)) hands.press(Key::Enter);
}

void Antics::play_move(Hands& hands) {
  ui::SessionView* view = hands.view();
  const auto moves = view ? view->session().position().legal_moves() : std::vector<Move>();
  if (moves.empty()) {
    click(hands);
    return;
  }
  if (!view->session().human_to_move() && one_in(3)) {  // perhaps a premove
    const Position next = view->session().position().after(rng_->pick(moves));
    const std::vector<Move> answers = next.legal_moves();
    if (answers.empty() || !view->board().can_turn()) return;
    for (const Vec2 point : view->board().clicks_for(rng_->pick(answers))) hands.click(point);
    return;
  }
  if (!view->session().human_to_move()) hands.frame(1);
  if (view != hands.view()) return;
  const Move move = rng_->pick(moves);
  if (!view->session().position().is_legal(move)) return;
  // A board that the last event has just opened has not been drawn yet.
  view->board().show(view->session().position());
  for (const Vec2 point : view->board().clicks_for(move)) hands.click(point);
}

/// As the AI tab does, but also for the settings that are folded away, and while it is hidden.
void Antics::change_setting(Hands& hands) {
  if (!hands.view()) {
    click(hands);
    return;
  }
  GameSession& session = hands.view()->session();
  const Side side = rng_->pick(kSides);
  PlayerSpec player = session.seat(side).player;
  if (one_in(3) || player.type->settings.empty()) {
    const auto& types = session.game().players;
    player = player.changed_to(types[one_in(4) ? 0 : rng_->below(types.size())]);
  } else {
    const Setting& setting = rng_->pick(player.type->settings);
    try {
      player.settings.set_text(setting.key, some_value(setting));
      player.resolved();
    } catch (const InputError&) {
      return;
    }
  }
  latest_ += " " + player.text();
  session.set_player(side, player);
  hands.frame();
}

void Antics::drop(Hands& hands) {
  if (one_in(3)) {
    hands.send({{.kind = Kind::TextDrop, .text = some_text(hands)}});
    return;
  }
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::current_path())) {
    files.push_back(entry.path());
  }
  std::ranges::sort(files);
  const std::string file = rng_->pick(files);
  latest_ += " " + file;
  hands.send({{.kind = Kind::FileDrop, .text = file}});
}

/// A new scale means new fonts and pictures, which are slow to make, so most sizes keep it.
void Antics::resize(Hands& hands) {
  constexpr std::array kExtremes{Vec2{1, 1},     Vec2{320, 200},   Vec2{2000, 90},
                                 Vec2{90, 1200}, Vec2{2560, 1440}, Vec2{800, 600}};
  const Vec2 size = one_in(8) ? rng_->pick(kExtremes) : point_in({1024, 600, 400, 290});
  latest_ += fmt::format(" {:.0f}x{:.0f}", size.x, size.y);
  hands.window.resize(static_cast<int>(size.x), static_cast<int>(size.y));
  hands.window.wait(0);
  hands.frame();
  if (one_in(8)) hands.app.render();
}

/// Lets the searches get on, and sometimes an hour go by.
void Antics::wait(Hands& hands) {
  for (auto count = rng_->below(32); count > 0; --count) test::await_news();
  hands.frame(one_in(40) ? 3600 : static_cast<float>(rng_->below(8)) / 4);
}

Vec2 Antics::point_in(engine::Rect rect) {
  const auto across = static_cast<float>(rng_->unit());
  return rect.at(across, static_cast<float>(rng_->unit()));
}

Vec2 Antics::aim(Hands& hands) {
  constexpr std::size_t kFewestNewest = 3;
  std::vector<Hands::Widget> widgets = hands.widgets();
  if (widgets.empty()) return point_in(hands.window.bounds());
  if (!one_in(3)) {
    std::ranges::sort(widgets, std::greater{}, &Hands::Widget::since);
    const int since = widgets[std::min(kFewestNewest, widgets.size()) - 1].since;
    std::erase_if(widgets, [&](const Hands::Widget& each) { return each.since < since; });
  }
  const Hands::Widget* chosen = &widgets[rng_->below(widgets.size())];
  for (std::size_t rivals = rng_->below(5); rivals > 0; --rivals) {
    const Hands::Widget& rival = widgets[rng_->below(widgets.size())];
    if (tries_[without_digits(rival.name)] < tries_[without_digits(chosen->name)]) chosen = &rival;
  }
  ++tries_[without_digits(chosen->name)];
  latest_ += " " + chosen->name;
  return point_in(chosen->rect);
}

std::string Antics::some_text(Hands& hands) {
  std::string text(rng_->pick(kPhrases));
  if (one_in(6) && hands.view()) text = hands.view()->session().position().text();
  if (one_in(100)) text.assign(5000, 'W');
  latest_ += " " + text.substr(0, 60);
  return text;
}

std::string Antics::some_value(const Setting& setting) {
  return std::visit(Overloaded{
                        [&](const IntegerRange& range) {
                          if (range.allows_none && one_in(5)) return to_text(kNoLimit);
                          const std::int64_t reach =
                              std::min<std::int64_t>(range.max - range.min, 8);
                          const auto above = static_cast<std::int64_t>(rng_->below(reach + 1));
                          return to_text(one_in(4) ? range.max : range.min + above);
                        },
                        [&](const RealRange& range) {
                          return to_text(std::lerp(range.min, range.max,
                                                   static_cast<double>(rng_->below(5)) / 4));
                        },
                        [&](Switch) { return to_text(one_in(2)); },
                        [&](const Choice& choice) { return rng_->pick(choice.options); },
                        [&](FreeText) { return std::string(rng_->pick(kPhrases)); },
                        [&](const CellTable& table) {
                          return rng_->pick(table.names) + ":" + std::to_string(table.limit);
                        },
                    },
                    setting.kind);
}

}  // namespace ply::monkey
