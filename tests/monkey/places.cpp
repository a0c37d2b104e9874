#include "monkey/places.hpp"

#include <fmt/format.h>

#include <chrono>
#include <stdexcept>
#include <thread>

namespace ply::monkey {
namespace {

constexpr auto kPlaces = std::to_array<Place>({
    {"AI tab", "overlay.settings", {"overlay.tab/AI"}},
    {"Search tab", "overlay.search", {"overlay.tab/Search"}},
    {"Analyse tab", "analysis.values", {"overlay.tab/Analyse", "analysis.page/This position"}},
    {"Review", "review.play", {"Review"}},
    {"Tree tab", "tree.view", {"overlay.tab/Tree"}},
    {"Compare tab", "compare.run", {"overlay.tab/Compare"}},
    {"Learn tab", "learn.save", {"overlay.tab/Learn"}, true},
    {"Demo", "demo.speed", {"Watch demo"}},
    {"New game", "dialog.start", {"New game"}},
    {"Set-up", "setup.board", {"Set up a position"}},
    {"Keys", "dialog.close", {"Keys"}},
    {"File picker", "picker.confirm", {"overlay.tab/Tree", "tree.view", "tree.svg"}},
});

/// Runs frames, and calls `nudge` before each, until it has arrived.
void insist(Hands& hands, std::string_view goal, const std::function<bool()>& arrived,
            const std::function<void()>& nudge = {}) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  for (auto pause = 0ms; !arrived(); pause = std::min(pause + 1ms, 50ms)) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error(fmt::format("there is no way to {}", goal));
    }
    std::this_thread::sleep_for(pause);
    if (nudge) nudge();
    hands.frame(0.3f);
  }
}

void await(Hands& hands, std::string_view widget) {
  insist(hands, widget, [&] { return hands.sees(widget); });
}

void take_step(Hands& hands, std::string_view step) {
  const auto commands = ui::all_commands();
  if (const auto command = std::ranges::find(commands, step, &ui::CommandInfo::label);
      command != commands.end()) {
    hands.press(command->key, command->needs_ctrl);
  } else {
    await(hands, step);
    hands.click(hands.app.toolkit().find(step).value().centre());
  }
  hands.frame(0.3f);
}

/// Wherever the monkey has got to, Esc must lead out.
void escape_to_lobby(Hands& hands) {
  hands.send({hands.pointer(engine::Event::Kind::PointerUp, {})});
  if (hands.window.scale() < 1) {
    hands.window.resize(1280, 800);
    hands.window.wait(0);
  }
  insist(
      hands, "the lobby", [&] { return !hands.station(); },
      [&] { hands.press(engine::Key::Escape); });
  for (int dialog = 0; dialog < 3; ++dialog) hands.press(engine::Key::Escape);
}

/// A game that is on and has moves, so that there is something to review and to search.
void open_a_game(Hands& hands, const GameModule& game, const Place& place) {
  take_step(hands, "lobby." + game.id);
  if (!hands.station()) throw std::runtime_error("the lobby does not open " + game.id);
  Cabinet& cabinet = hands.station()->cabinet();
  if (cabinet.match().outcome() || cabinet.match().cursor() == 0) {
    const Position start = game.start_position();
    cabinet.load(Match(start, std::array{start.legal_moves().front()}));
  }
  if (place.needs_learners) cabinet.set_player(Side::Second, game.parse_player("reward"));
  if (!hands.app.preferences().overlay) take_step(hands, "AI panel");
}

}  // namespace

std::span<const Place> places() { return kPlaces; }

void travel(Hands& hands, const GameModule& game, const Place& place) {
  escape_to_lobby(hands);
  open_a_game(hands, game, place);
  for (const std::string_view step : place.route) {
    if (!step.empty()) take_step(hands, step);
  }
  await(hands, place.landmark);
}

}  // namespace ply::monkey
