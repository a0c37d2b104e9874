#include "ui/monkey/places.hpp"

#include <fmt/format.h>

#include <chrono>
#include <stdexcept>

#include "ai/limits.hpp"
#include "support/waiting.hpp"

namespace ply::monkey {
namespace {

constexpr auto kPlaces = std::to_array<Place>({
    {"AI tab", "overlay.settings", {"overlay.tab/AI"}},
    {"Search tab", "overlay.search", {"overlay.tab/Search"}},
    {"Analyse tab", "analysis.values", {"overlay.tab/Analyse", "analysis.page/This position"}},
    {"Why this score", "evaluation.page", {"overlay.tab/Analyse", "analysis.page/Why this score?"}},
    {"Review", "review.play", {"Review"}},
    {"Tree tab", "tree.page", {"overlay.tab/Tree"}},
    {"Compare tab", "compare.run", {"overlay.tab/Compare"}},
    {"Learn tab", "learn.page", {"overlay.tab/Learn", "learn.kind/Reward"}, Needs::Learners},
    {"Q-learner", "learn.page", {"overlay.tab/Learn", "learn.kind/Q-learner"}, Needs::Learners},
    {"Zero", "zero.pause", {"overlay.tab/Learn", "watch zero"}, Needs::Zero},
    {"Demo", "demo.speed", {"Watch demo"}},
    {"New game", "dialog.start", {"New game"}},
    {"Set-up", "setup.board", {"Set up a position"}},
    {"Keys", "Reduce motion switch", {"Keys"}},
    {"Rules", "dialog.close", {"Rules"}},
    {"Settings", "settings.text", {"Settings"}},
    {"Typed moves", "move_entry", {"two moves", "typing"}},
    {"Veil", "graph.unveil", {"ladder game"}},
    {"File picker", "picker.confirm", {"Save as"}},
    {"Game list", "games.rows", {"{}.json"}},
    {"Opened game", "Next game", {"{}.json", "first game", "overlay.tab/Moves"}},
    {"Analysis board", "moves.new", {"Analyse", "overlay.tab/Moves"}},
    {"Delete a line", "dialog.confirm", {"Analyse", "annotated moves", "moves.delete"}},
    {"Resign", "dialog.confirm", {"two moves", "Resign"}},
    {"Play on", "play_on.start", {"{}.json", "first game", "Play on"}},
    {"Tournament", "tournament.start", {"Tournament", "tournament.page/Players"}},
    {"Crosstable", "tournament.table", {"Tournament", "tournament.page/Players", "two levels"}},
    {"My games", "library.rows", {"two moves", "My games"}},
    {"Puzzles", "practice.game", {"Puzzles"}},
    {"Bad file", "failure.encoding", {"damaged.json"}},
});

struct Lost : std::runtime_error {
  explicit Lost(std::string_view goal)
      : runtime_error(fmt::format("there is no way to {}", goal)) {}
};

/// One attempt at a route.
class Journey {
 public:
  Journey(Hands& hands, const GameModule& game, double patience_seconds)
      : hands_(&hands), game_(&game), patience_(patience_seconds) {}

  /// Wherever the monkey has got to, Esc must lead out.
  void escape_to_lobby() {
    hands_->send({hands_->pointer(engine::Event::Kind::PointerUp, {})});
    if (hands_->window.scale() < 1) {
      hands_->window.resize(1280, 800);
      hands_->window.wait(0);
    }
    for (bool out = false; !out; keep_patience("the lobby")) {
      out = hands_->view() == nullptr && !hands_->app.files().busy();
      hands_->press(engine::Key::Escape);
    }
  }

  /// A game that is on and has moves, so that there is something to review and to search.
  void open_game(const Place& place) {
    take_step("lobby." + game_->id);
    if (!hands_->view() || &hands_->view()->session().game() != game_) throw Lost(game_->id);
    GameSession& session = hands_->view()->session();
    if (session.cursor().outcome() || session.cursor().ply() == 0) {
      const Position start = game_->start_position();
      session.load(GameTree(start, std::array{start.legal_moves().front()}));
    }
    if (place.needs != Needs::Nothing && game_->environment) {
      session.set_player(Side::Second, game_->parse_player("reward"));
    }
    if (!hands_->app.preferences().overlay) take_step("AI panel");
  }

  void take_step(std::string_view step) {
    const auto commands = ui::all_commands();
    const auto command = std::ranges::find(commands, step, &ui::CommandInfo::label);
    if (command != commands.end()) {
      hands_->press(command->key, command->needs_ctrl, command->needs_shift);
    } else if (step.ends_with(".json")) {
      // A fresh copy, which the monkey has neither saved over nor left a filter on.
      static int copies = 0;
      const std::string name = fmt::format(fmt::runtime(step), game_->id);
      const std::string copy = fmt::format("folder/{}-{}", ++copies, name);
      std::filesystem::copy(".spare/" + name, copy);
      hands_->send({{.kind = engine::Event::Kind::FileDrop, .text = copy}});
    } else if (step == "first game") {
      await("games.rows");
      hands_->press(engine::Key::Enter);
      await("overlay.tab/Moves");
    } else if (step == "annotated moves" || step == "two moves") {
      load_opening(step == "annotated moves");
    } else if (step == "typing") {
      if (!hands_->sees("move_entry")) take_step("Type moves");
    } else if (step == "ladder game") {
      for (const char* next : {"New game", "dialog.level/1", "dialog.start"}) take_step(next);
    } else if (step == "watch zero") {
      if (game_->environment) take_step("learn.kind/Zero");
      await("zero.page");
      hands_->scroll("zero.page", 50);
      if (!hands_->sees("zero.pause"))
        take_step(hands_->sees("zero.watch") ? "zero.watch" : "zero.start");
    } else if (step == "two levels") {
      start_tournament();
    } else {
      await(step);
      hands_->click(hands_->app.toolkit().find(step).value().centre());
    }
    hands_->frame(0.3f);
    hands_->frame(0.3f);
  }

  void await(std::string_view widget) {
    for (; !hands_->sees(widget); hands_->frame(0.3f)) keep_patience(widget);
  }

 private:
  /// Whatever the monkey has made of the list of players, and of the tournament before.
  void start_tournament() {
    for (const char* step : {"tournament.clear", "tournament.add", "tournament.add/Level",
                             "tournament.copy", "tournament.start"}) {
      take_step(step);
    }
    if (hands_->sees("dialog.confirm")) take_step("dialog.confirm");
  }

  /// Two moves, so that the game can be resigned. A comment makes deleting them a question.
  void load_opening(bool annotated) {
    if (!hands_->view()) throw Lost("a board");
    GameTree game(game_->start_position());
    for (int ply = 0; ply < 2; ++ply) {
      game.add(game.end_of_line(), game.final_position().legal_moves().front());
    }
    if (annotated) game.annotate(game.end_of_line()).comment = "A comment";
    GameSession& session = hands_->view()->session();
    session.set_player(Side::First, game_->parse_player("human"));
    session.load(std::move(game));
  }

  void keep_patience(std::string_view goal) const {
    if (clock_.seconds() > patience_) throw Lost(goal);
    test::await_news();
  }

  Hands* hands_;
  const GameModule* game_;
  double patience_;
  Stopwatch clock_;
};

}  // namespace

std::span<const Place> places() { return kPlaces; }

void travel(Hands& hands, const GameModule& game, const Place& place) {
  // What the monkey set going may arrive on the way, and the machine may be busy.
  constexpr int kMostSeconds = 32;
  for (int seconds = 1;; seconds *= 2) {
    try {
      Journey journey(hands, game, seconds);
      journey.escape_to_lobby();
      journey.open_game(place);
      for (const std::string_view step : place.route) {
        if (!step.empty()) journey.take_step(step);
      }
      journey.await(place.landmark);
      return;
    } catch (const Lost&) {
      if (seconds == kMostSeconds) throw;
    }
  }
}

}  // namespace ply::monkey
