#include "ui/tournament/players_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "arena/sweep.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"
#include "ui/controls.hpp"
#include "ui/files/game_text.hpp"
#include "ui/tournament/live_tournament.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr std::array kGamesInPairing{2, 10, 20, 100, 200, 1000};

std::vector<const PlayerType*> ai_types(const GameModule& game) {
  std::vector<const PlayerType*> types;
  for (const PlayerType& type : game.players) {
    if (type.create || type.preset) types.push_back(&type);
  }
  return types;
}

/// As many as a list has room for; the first of a table matter most.
std::vector<const Setting*> variable_settings(const PlayerType& type) {
  constexpr std::size_t kMost = 18;
  std::vector<const Setting*> settings;
  for (const Setting& setting : type.settings) {
    const auto* range = std::get_if<IntegerRange>(&setting.kind);
    const bool fixed = range != nullptr && range->min == range->max;
    if (can_sweep(setting) && !fixed && settings.size() < kMost) settings.push_back(&setting);
  }
  return settings;
}

void edit_variation(Column& column, TournamentEntry& entry) {
  const std::vector<const Setting*> settings = variable_settings(*entry.spec.type);
  if (settings.empty()) return;
  std::vector<Option> options{{"Nothing", "Enter it once."}};
  std::size_t chosen = 0;
  for (const Setting* setting : settings) {
    if (setting == entry.varied) chosen = options.size();
    options.push_back({setting->label, setting->help});
  }
  const float caption_width = std::round(column.width() * 0.33f);
  Rect row = column.row(38).inset(0, 4);
  tooltip(row, {"Vary",
                "Enters this player at several values of one setting, and plots its strength "
                "against that setting."});
  label(row.cut_left(caption_width, 4), "Vary");
  if (const auto picked = combo("tournament.vary", row, options, chosen)) {
    entry.vary(*picked == 0 ? nullptr : settings[*picked - 1]);
  }
  if (entry.varied == nullptr) return;

  row = column.row(38).inset(0, 4);
  tooltip(row, {"Values", "Click to change them. A range such as 1..8 or 10..1000x10 works too.",
                entry.varied->valid_values()});
  label(row.cut_left(caption_width, 4), "Values");
  engine::window_canvas().fill(row, palette::kCard, theme::kRadius);
  if (auto typed = field("tournament.values", row,
                         {entry.values, entry.values, typed_unit(*entry.varied), theme::kBody})) {
    entry.values = std::move(*typed);
  }
}

}  // namespace

PlayersPage::PlayersPage(std::span<const GameModule* const> games, FilePicker& picker,
                         Notices& notices)
    : games_(games), picker_(&picker), notices_(&notices) {
  // A game with random openings gives a tournament more than a few distinct games.
  const auto varied =
      std::ranges::find_if(games, [](const GameModule* game) { return game->opening_plies > 0; });
  choose_game(varied == games.end() ? *games.front() : **varied);
}

void PlayersPage::choose_game(const GameModule& game) {
  if (std::exchange(game_, &game) == &game) return;
  lists_.try_emplace(&game, game);
  finding_.cancel();
  rows_.choose(0);
}

Tournament PlayersPage::tournament(std::uint64_t seed) const {
  return {.game = *game_,
          .players = list().players(),
          .gauntlet = gauntlet_,
          .games = kGamesInPairing[length_],
          .seed = seed};
}

std::size_t PlayersPage::total_games() const {
  return pairing_count(list().players().size(), gauntlet_) * kGamesInPairing[length_];
}

std::string PlayersPage::obstacle() const {
  for (std::size_t i = 0; i < list().entries().size(); ++i) {
    if (!list().problem(i).empty()) return excerpt(list().title(i), 40) + " is not ready to play";
  }
  if (list().players().size() < 2) return "It takes two players";
  if (list().players().size() > LiveTournament::kMostPlayers) {
    return fmt::format("The window takes up to {} players", LiveTournament::kMostPlayers);
  }
  if (total_games() <= LiveTournament::kMostGames) return {};
  return fmt::format("The window takes up to {} games", with_commas(LiveTournament::kMostGames));
}

void PlayersPage::add(std::span<const PlayerSpec> specs) {
  list().add(specs);
  rows_.choose(list().entries().size() - 1);
}

void PlayersPage::collect_agents() {
  if (const auto found = finding_.poll()) {
    add(found->agents);
    const std::string left_out =
        found->left_out.empty()
            ? ""
            : " Left out, as no programs: " + excerpt(join(found->left_out), 100) + '.';
    notices_->post(fmt::format("Entered {}.{}", count_of(found->agents.size(), "agent"), left_out));
  }
  if (finding_.error()) {
    notices_->post(as_sentence(finding_.failure()));
    finding_.cancel();
  }
}

bool PlayersPage::draw(Rect area, engine::Key key) {
  collect_agents();
  const Rect terms = area.cut_bottom(62, 14);
  const Rect details = area.cut_right(std::round(std::clamp(area.w * 0.42f, 340.0f, 460.0f)), 14);
  draw_entries(area, key);
  draw_card(details, 14);
  const std::size_t count = list().entries().size();
  if (count > 0) draw_details(details, std::min(rows_.chosen().value_or(0), count - 1));
  if (auto request = std::exchange(program_request_, std::nullopt))
    picker_->open(std::move(*request));
  return draw_terms(terms) || (key == engine::Key::Enter && obstacle().empty());
}

void PlayersPage::draw_entries(Rect card, engine::Key key) {
  draw_card(card, 14);
  std::vector<Option> titles;
  for (const GameModule* game : games_) titles.push_back({game->title});
  const std::size_t chosen = std::ranges::find(games_, game_) - games_.begin();
  if (const auto picked =
          segmented("tournament.game", card.cut_top(58).inset(14, 12), titles, chosen)) {
    choose_game(*games_[*picked]);
  }
  draw_adders(card.cut_bottom(62).inset(14));

  const std::size_t count = list().entries().size();
  if (count == 0) label(card, "Add two or more players", theme::kLabel.centred());
  rows_.read_key(key, count);
  const auto clicked = rows_.draw("tournament.entries", card.inset(2, 0), count,
                                  std::bind_front(&PlayersPage::draw_entry, this));
  if (clicked) rows_.choose(clicked);
}

void PlayersPage::draw_entry(std::size_t index, Rect row) const {
  const TournamentEntry& entry = list().entries()[index];
  row = row.inset(10, 5);
  label(row.cut_left(26), std::to_string(index + 1));
  if (gauntlet_ && index == 0) {
    label(row.cut_right(130, 8), entry.varied ? "The first meets all" : "Meets all the others",
          theme::kCaption.coloured(palette::kAccent).at_right());
  }
  label(row.cut_top(20), excerpt(list().title(index), 80), {.size = 14.5f, .face = Face::SemiBold});
  if (const std::string& problem = list().problem(index); !problem.empty()) {
    label(row, excerpt(problem), theme::kCaption.coloured(palette::kBad));
  } else if (entry.varied != nullptr) {
    label(row, excerpt(fmt::format("{} at {}", entry.varied->label, entry.values)),
          theme::kCaption);
  } else {
    const std::string program = entry.spec.own_program();
    label(row, excerpt(program.empty() ? entry.spec.resolved().type->label : program),
          theme::kCaption);
  }
}

void PlayersPage::draw_adders(Rect row) {
  const std::vector<const PlayerType*> types = ai_types(*game_);
  const Rect box = row.cut_left(124, 8);
  const bool pressed = button("tournament.add", box, {.label = "Add a player"});
  if (const auto picked = menu("tournament.add", box, pressed, player_options(types))) {
    add(std::array{PlayerSpec(*types[*picked])});
    if (types[*picked]->name == "agent") settings_.choose_program("cmd");
  }
  if (platform::kRunsPrograms &&
      button("tournament.folder", row.cut_left(210, 8),
             {.label = "Add a folder of agents",
              .icon = Icon::Folder,
              .tooltip = "Enters each program in a folder, named after its file. They run with "
                         "your rights."})) {
    const auto read = [this](const std::string& path) {
      finding_.start([game = game_, path](const std::stop_token& /*stop*/, const auto& post) {
        post(agents_at(*game, path));
      });
    };
    picker_->open({FileRequest::Purpose::Folder, "A folder of agents", ".py", "", read});
  }
  if (button("tournament.clear", row.cut_right(100),
             {.label = "Remove all",
              .look = Button::Look::Quiet,
              .enabled = !list().entries().empty()})) {
    list().clear();
  }
}

void PlayersPage::draw_details(Rect card, std::size_t index) {
  Rect footer = card.cut_bottom(62).inset(14);
  TournamentEntry entry = list().entries()[index];
  label(card.cut_top(52).inset(16, 0), excerpt(list().title(index), 80),
        {.size = 17, .face = Face::SemiBold});
  scroll_area("tournament.settings", card, 16,
              [&](Column& column) { edit(column, entry, list().problem(index)); });
  if (entry != list().entries()[index]) {
    list().replace(index, entry);
    engine::request_frame();
  }

  if (button(
          "tournament.copy", footer.column(0, 3, 8),
          {.label = "Duplicate", .tooltip = "Enter it again, to give the copy other settings"})) {
    add(std::array{entry.spec});
  }
  if (button("tournament.first", footer.column(1, 3, 8),
             {.label = "Put first",
              .enabled = index > 0,
              .tooltip = "In a gauntlet, the first player meets all the others"})) {
    list().move_to_front(index);
    rows_.choose(0);
  }
  if (button("tournament.remove", footer.column(2, 3, 8), {.label = "Remove"})) {
    list().remove(index);
    rows_.choose(std::min(index, std::max<std::size_t>(list().entries().size(), 1) - 1));
  }
}

void PlayersPage::edit(Column& column, TournamentEntry& entry, const std::string& problem) {
  if (const PlayerType* picked =
          player_combo("tournament.player", column, "Player", ai_types(*game_), entry.spec.type)) {
    entry = {entry.spec.resolved().changed_to(*picked)};
  }
  edit_variation(column, entry);
  column.error(problem, 4);
  column.rule();
  if (entry.spec.type->settings.empty()) column.paragraph(entry.spec.type->help, theme::kLabel);
  const std::string_view varied = entry.varied ? std::string_view(entry.varied->key) : "";
  if (settings_.draw(column, entry.spec.settings,
                     {.mark_changes = !entry.spec.is_preset(), .except_key = varied})) {
    drop_unfit_overrides(entry.spec);
    entry.spec.name.clear();  // it was that of a program, which may have changed
  }
}

bool PlayersPage::draw_terms(Rect strip) {
  draw_card(strip, 14);
  strip = strip.inset(14, 12);
  const std::array<Option, 2> forms{{{"Round robin", "Everyone meets everyone."},
                                     {"Gauntlet", "The first player meets each of the others."}}};
  if (const auto picked =
          segmented("tournament.form", strip.cut_left(220, 10), forms, gauntlet_ ? 1 : 0)) {
    gauntlet_ = *picked == 1;
  }
  std::vector<Option> lengths;
  lengths.reserve(kGamesInPairing.size());
  for (const int games : kGamesInPairing)
    lengths.push_back({with_commas(games) + " games a pairing"});
  length_ = combo("tournament.length", strip.cut_left(190, 10), lengths, length_).value_or(length_);

  const std::string why_not = obstacle();
  const bool start = button("tournament.start", strip.cut_right(170, 16),
                            {.label = "Start tournament",
                             .icon = Icon::Play,
                             .look = Button::Look::Primary,
                             .enabled = why_not.empty()});
  const std::string size = fmt::format("{}  ·  {}", count_of(list().players().size(), "player"),
                                       count_of(total_games(), "game"));
  label(strip, why_not.empty() ? size : why_not,
        theme::kLabel.coloured(why_not.empty() ? palette::kDimText : palette::kBad).at_right());
  return start;
}

}  // namespace ply::ui
