#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "ui/dialogs/confirmation.hpp"
#include "ui/figure/projector.hpp"
#include "ui/sessions.hpp"
#include "ui/tournament/players_page.hpp"
#include "ui/tournament/results_page.hpp"

namespace ply::ui {

/// Sets up a tournament, and shows it as it goes. It plays on while other screens are on show.
class TournamentScreen {
 public:
  TournamentScreen(Sessions& sessions, FilePicker& picker, storage::FileWriter& writer,
                   Projector& projector, std::uint64_t seed);

  /// For the next tournament.
  void choose_game(const GameModule& game) { players_.choose_game(game); }
  /// Returns a game that the user wants on the analysis board.
  std::optional<GameTree> frame(Rect area, engine::Key key, float dt);
  std::optional<Confirmation> take_question() { return std::exchange(question_, std::nullopt); }

  /// That of the page on show.
  const GameModule& game() const {
    return page_ == Page::Players ? players_.game() : live_.terms().game;
  }
  const LiveTournament& live() const { return live_; }
  bool busy() const { return live_.running() || players_.busy(); }

 private:
  enum class Page : std::uint8_t { Players, Results, Strength };

  void ask_to_start();
  void start();
  void export_standings();
  void export_games();
  void draw_pages(Rect& strip);
  void draw_status(Rect strip);
  void draw_chart(Rect card);

  Sessions* sessions_;
  FilePicker* picker_;
  storage::FileWriter* writer_;
  Projector* projector_;
  std::uint64_t seed_;

  Page page_ = Page::Players;
  PlayersPage players_;
  std::optional<ResultsPage> results_;
  std::size_t charted_ = 0;  // among the settings that were varied
  std::optional<Confirmation> question_;
  LiveTournament live_;
};

}  // namespace ply::ui
