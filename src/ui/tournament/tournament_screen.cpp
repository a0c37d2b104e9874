#include "ui/tournament/tournament_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "storage/export.hpp"
#include "ui/controls.hpp"
#include "ui/tournament/strength_chart.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {

TournamentScreen::TournamentScreen(Sessions& sessions, FilePicker& picker,
                                   storage::FileWriter& writer, Projector& projector,
                                   std::uint64_t seed)
    : sessions_(&sessions),
      picker_(&picker),
      writer_(&writer),
      projector_(&projector),
      seed_(seed),
      players_(sessions.games(), picker, writer.notices()) {}

std::optional<GameTree> TournamentScreen::frame(Rect area, engine::Key key, float dt) {
  constexpr float kRefreshSeconds = 0.1f;
  live_.update();
  area = Rect::around(area.centre(), {std::min(area.w - 48, 1560.0f), area.h});
  area.cut_bottom(16);
  Rect strip = area.cut_top(36, 12);
  draw_pages(strip);
  if (live_.started()) draw_status(strip);

  const KeptGame* wanted = nullptr;
  if (page_ == Page::Players) {
    if (players_.draw(area, key)) ask_to_start();
  } else if (page_ == Page::Results) {
    wanted = results_.value().draw(area, live_, key, dt);
  } else {
    draw_chart(area);
  }
  if (live_.running()) engine::request_frame(kRefreshSeconds);
  if (wanted == nullptr) return std::nullopt;
  GameTree game = live_.record_of(*wanted);
  game.info().bookmark = NodeId::Root;
  return game;
}

void TournamentScreen::ask_to_start() {
  if (!live_.started() || live_.games().empty()) {
    start();
    return;
  }
  question_ = Confirmation{.title = "Start a new tournament?",
                           .text = fmt::format("The last one's {} will be gone, unless you have "
                                               "exported them.",
                                               count_of(live_.games().size(), "game")),
                           .yes = "Start",
                           .no = "Keep them",
                           .action = [this] { start(); }};
}

void TournamentScreen::start() {
  const Tournament tournament = players_.tournament(seed_++);
  if (tournament.players.size() < 2) return;
  live_.start(tournament);
  results_.emplace(sessions_->make_board(tournament.game));
  page_ = Page::Results;
  charted_ = 0;
  engine::request_frame();
}

void TournamentScreen::export_standings() {
  const auto save = [this, csv = standings_csv(live_.standings(), live_.terms().players)](
                        const std::string& path) { writer_->save(path, [csv] { return csv; }); };
  picker_->open(
      {FileRequest::Purpose::Save, "Export the standings", ".csv", "standings.csv", save});
}

void TournamentScreen::export_games() {
  const storage::FileFormats* formats = sessions_->formats();
  if (formats == nullptr) return;
  const auto save = [this, formats, records = live_.records()](const std::string& path) {
    writer_->save(path, [formats, records, path, games = sessions_->games()] {
      storage::GameExport file(path, *formats, games);
      records([&](GameTree game) { file.add(std::move(game)); });
      return file.text();
    });
  };
  const std::string extension = formats->extension_of(live_.terms().game);
  FileRequest request{FileRequest::Purpose::Save, "Export the games", extension,
                      "tournament" + extension, save};
  if (extension != ".json") request.more_extensions = {".json"};
  picker_->open(std::move(request));
}

void TournamentScreen::draw_pages(Rect& strip) {
  std::vector<Option> pages{{"Players", "Choose who plays in the next tournament."}};
  if (live_.started()) pages.push_back({"Results", "The crosstable, and every game."});
  if (live_.started() && !live_.sweeps().empty()) {
    pages.push_back({"Strength", "Elo against the setting that was varied."});
  }
  const Rect bar = strip.cut_left(92 * static_cast<float>(pages.size()), 24);
  if (const auto picked = tab_bar("tournament.page", bar, pages, static_cast<std::size_t>(page_))) {
    page_ = static_cast<Page>(*picked);
  }
}

void TournamentScreen::draw_status(Rect strip) {
  const std::size_t finished = live_.games().size();
  const std::size_t total = live_.terms().total_games();
  const Rect box = strip.cut_right(100, 8);
  const bool pressed = button("tournament.export", box,
                              {.label = "Export", .icon = Icon::Save, .enabled = finished > 0});
  const std::array<Option, 2> exports{{{"Standings as CSV"}, {"Games"}}};
  if (const auto picked = menu("tournament.export", box, pressed, exports)) {
    *picked == 0 ? export_standings() : export_games();
  }
  if (!live_.running()) {
    const std::string count = finished == total
                                  ? "Finished: " + count_of(total, "game")
                                  : fmt::format("Stopped after {} of {} games",
                                                with_commas(finished), with_commas(total));
    label(strip.inset(8, 0), fmt::format("{}  ·  {}", live_.terms().game.title, count),
          theme::kLabel.at_right());
    return;
  }
  if (button("tournament.stop", strip.cut_right(72, 16),
             {.label = "Stop", .tooltip = "End the tournament, and keep the finished games"})) {
    live_.stop();
  }
  const Rect slow = strip.cut_right(toggle_width("Slow motion"), 20);
  if (toggle("tournament.slow", slow, "Slow motion", live_.slow())) live_.set_slow(!live_.slow());
  tooltip(slow, {"Slow motion", "Waits half a second after each move, so that you can follow it."});
  label(strip.cut_right(120, 8),
        fmt::format("{} of {}", with_commas(finished), with_commas(total)));
  progress_bar(strip.inset(0, 15), static_cast<float>(finished) / static_cast<float>(total), 3);
}

void TournamentScreen::draw_chart(Rect card) {
  std::vector<Option> labels;
  std::vector<std::string> keys;
  for (const Sweep& sweep : live_.sweeps()) {
    if (std::ranges::count(keys, sweep.setting->key) > 0) continue;
    keys.push_back(sweep.setting->key);
    labels.push_back({sweep.setting->label});
  }
  draw_card(card, 14);
  Rect heading = card.cut_top(52).inset(16, 10);
  const auto figure = [&] {
    return strength_chart(live_.sweeps(), keys[charted_], live_.terms().players, live_.standings());
  };
  const std::string title = fmt::format("{}: strength by {}", live_.terms().game.title,
                                        lower_case(labels[charted_].label));
  projector_->offer({"strength", title, figure}, heading);
  if (keys.size() > 1) {
    charted_ =
        combo("tournament.charted", heading.cut_right(190, 8).moved({-8, 0}), labels, charted_)
            .value_or(charted_);
  }
  label(heading.inset(4, 0), title, {.size = 17, .face = Face::SemiBold});
  CanvasSurface surface(engine::window_canvas());
  figure().paint(surface, card);
}

}  // namespace ply::ui
