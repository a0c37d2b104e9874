#include "ui/panels/match_card.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/series.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"
#include "play/game_session.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr std::array kSeriesLengths{20, 100, 1000};

}  // namespace

void MatchCard::clear() {
  stop();
  tallies_.clear();
  players_.clear();
}

void MatchCard::start(const GameSession& session, std::span<const analysis::Entrant> entrants) {
  players_ = {entrants[chosen_[0]], entrants[chosen_[1]]};
  games_ = kSeriesLengths[length_];
  tallies_.clear();
  const Series series{.game = session.game(),
                      .player = players_[0].spec,
                      .rival = players_[1].spec,
                      .games = games_,
                      .seed = session.seed()};
  series_.start([series](const std::stop_token& stop, const auto& post) {
    std::vector<Tally> tallies;
    const auto count = [&](const SeriesGame& /*game*/, const Tally& tally) {
      tallies.push_back(tally);
      post(tallies);
    };
    play_series(series, count, stop);
  });
}

void MatchCard::draw(Rect rect, const GameSession& session,
                     std::span<const analysis::Entrant> entrants, TabServices& services) {
  if (auto tallies = series_.poll()) tallies_ = std::move(*tallies);
  if (series_.busy()) engine::request_frame(0.1f);
  draw_card(rect);
  rect = rect.inset(16, 12);
  draw_choices(rect.cut_top(32, 10), session, entrants);
  if (!series_.failure().empty() && !players_.empty()) {
    label(rect, series_.failure(), theme::kLabel.coloured(palette::kBad));
  } else if (tallies_.empty()) {
    label(rect,
          series_.busy() ? "Playing the first game…"
                         : "Fewer nodes need not mean better moves. A match shows who is stronger.",
          theme::kLabel.centred());
  } else {
    if (button("duel.csv", rect.cut_right(56, 14).inset(0, 18),
               {.label = "CSV", .tooltip = "Export the score after each game"})) {
      services.export_file("Export the match", "match.csv",
                           [players = players_, tallies = tallies_] {
                             return analysis::series_csv(players[0].spec, players[1].spec, tallies);
                           });
    }
    draw_score(rect);
  }
}

void MatchCard::draw_choices(Rect row, const GameSession& session,
                             std::span<const analysis::Entrant> entrants) {
  std::vector<Option> names;
  for (const analysis::Entrant& entrant : entrants) {
    names.push_back({fmt::format("{}. {}", names.size() + 1, entrant.title), entrant.spec.text()});
  }
  for (std::size_t& chosen : chosen_) chosen = std::min(chosen, entrants.size() - 1);

  const bool busy = series_.busy();
  if (button(
          "duel.play", row.cut_right(96, 8),
          {.label = busy ? "Stop" : "Play match",
           .look = busy ? Button::Look::Plain : Button::Look::Primary,
           .tooltip = "They swap seats after each game, and play each opening from both sides"})) {
    busy ? stop() : start(session, entrants);
  }
  std::vector<Option> lengths;
  lengths.reserve(kSeriesLengths.size());
  for (const int games : kSeriesLengths) lengths.push_back({with_commas(games) + " games"});
  length_ = combo("duel.games", row.cut_right(122, 8), lengths, length_).value_or(length_);

  constexpr float kBetween = 28;
  label(row, "vs", theme::kLabel.centred());
  for (int seat = 0; std::size_t& chosen : chosen_) {
    chosen =
        combo(fmt::format("duel.player/{}", seat), row.column(seat, 2, kBetween), names, chosen)
            .value_or(chosen);
    ++seat;
  }
}

void MatchCard::draw_score(Rect rect) const {
  const Tally& tally = tallies_.back();
  Rect rating = rect.cut_right(140, 16);
  tooltip(rating,
          {"Elo difference",
           "How much stronger the first player is, with its 95% interval. While that "
           "includes 0, the match has not told them apart. A game that is repeated counts once."});
  label(rating.cut_top(42),
        fmt::format("{:+} ± {:.0f}", std::lround(tally.elo()), tally.elo_error()),
        {.size = 22, .face = Face::Bold, .align = Align::Right});
  label(rating.cut_top(18),
        tally.distinct_games() < tally.games()
            ? fmt::format("Elo, {} distinct of {}", tally.distinct_games(), tally.games())
            : fmt::format("Elo, {} of {} games", tally.games(), games_),
        theme::kCaption.at_right());

  const Rect names = rect.cut_top(22, 2);
  label(names.column(0, 2, 8), players_[0].title, theme::kStrong);
  label(names.column(1, 2, 8), players_[1].title, theme::kStrong.at_right());
  Rect bar = rect.cut_top(14, 4);
  const Rect counts = rect.cut_top(22);
  const float width = bar.w / static_cast<float>(tally.games());
  const auto part = [&](int games, const char* what, Colour colour, Align align) {
    engine::window_canvas().fill(bar.cut_left(width * static_cast<float>(games)), colour, 3);
    label(counts, fmt::format("{} {}", games, what), {13, Face::SemiBold, colour, align});
  };
  part(tally.wins, "won", palette::kGood, Align::Left);
  part(tally.draws, "drawn", palette::kDimText, Align::Centre);
  part(tally.losses, "won", palette::kBad, Align::Right);
}

}  // namespace ply::ui
