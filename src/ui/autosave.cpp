#include "ui/autosave.hpp"

#include <array>
#include <cstdio>

#include "analysis/analysis_runner.hpp"
#include "storage/restore.hpp"
#include "training/live_training.hpp"

namespace ply::ui {
namespace {

constexpr auto kStoredSwitches = std::to_array<std::pair<const char*, bool Preferences::*>>(
    {{"sound", &Preferences::sound},
     {"reduced_motion", &Preferences::reduced_motion},
     {"overlay", &Preferences::overlay},
     {"premoves", &Preferences::premoves},
     {"auto_queen", &Preferences::auto_queen}});

/// An id that this version does not know leaves `index` as it is.
void restore_choice(const storage::StoredSettings& stored, std::string_view name,
                    const auto& options, std::size_t& index) {
  const auto found = stored.choices.find(name);
  for (std::size_t each = 0; found != stored.choices.end() && each < options.size(); ++each) {
    if (options[each].id == found->second) index = each;
  }
}

/// A learner's training games and its replayed loss borrow the board, and are not the user's.
bool is_borrowed(const SessionView& view) {
  const learn::LiveTraining* live_training = view.live_training();
  return live_training != nullptr && (live_training->watching() || live_training->showing_loss());
}

}  // namespace

Autosave::Autosave(storage::DataFolder& folder, Sessions& sessions, Preferences& preferences,
                   const engine::Window& window)
    : folder_(&folder), sessions_(&sessions), preferences_(&preferences), window_(&window) {
  const storage::StoredSettings stored = storage::read_settings(folder);
  for (const auto& [name, field] : kStoredSwitches) {
    const auto found = stored.switches.find(name);
    if (found != stored.switches.end()) preferences.*field = found->second;
  }
  restore_choice(stored, "board_theme", kBoardThemes, preferences.board_theme);
  restore_choice(stored, "text_size", kTextSizes, preferences.text_size);
  for (const GameModule* game : sessions.games()) {
    const auto found = stored.games.find(game->id);
    if (found == stored.games.end()) continue;
    GameSession& session = view(*game).session();
    for (const Side side : kSides) {
      folder.writer().notices().queue(
          storage::restore_seat(session, side, found->second.players[side], storage::Origin::Own));
    }
    session.set_time_control(found->second.clock);
    // Only the analysis board keeps its values on, so that no game starts with help.
    if (found->second.values) {
      sessions.view(*game, Mode::Analysis).analysis_runner().show_values(true);
    }
  }
}

Autosave::~Autosave() {
  if (!settings_) return;
  try {
    for (const GameModule* game : sessions_->games()) follow_games(*game, true);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "plyground: the clocks were not saved: %s\n", error.what());
  }
}

void Autosave::begin() {
  settings_ = present_settings();
  update();
}

void Autosave::update() {
  storage::StoredSettings now = present_settings();
  storage::StoredSettings& before = settings_.value();
  for (const GameModule* game : sessions_->games()) {
    const GameSession& session = view(*game).session();
    follow_games(*game, false);
    if (is_borrowed(view(*game))) {
      now.games[game->id] = before.games[game->id];
      continue;
    }
    // The seats and the clock that come with an opened game are that game's, not the user's choice.
    const bool replaced =
        std::exchange(game_numbers_[game], session.game_number()) != session.game_number();
    if (replaced && !session.cursor().moves().empty()) before.games[game->id] = now.games[game->id];
  }
  if (!now.window) now.window = before.window;
  storage::store_changes(*folder_, before, now);
  before = std::move(now);
}

void Autosave::follow_games(const GameModule& game, bool closing) {
  using Board = storage::LibrarySync::Board;
  storage::LibrarySync& library = sessions_->library();
  if (is_borrowed(view(game))) {
    library.set_aside(view(game).session());
  } else {
    library.follow(view(game).session(), Board::Play, closing);
  }
  // A demo game that was taken over is kept as analysis is: once changed, and not in the lobby.
  const SessionView* demo = sessions_->visited(game, Mode::Demo);
  if (demo != nullptr && demo->session().has_human()) {
    library.follow(demo->session(), Board::Analysis, closing);
  }
  if (const SessionView* analysis = sessions_->visited(game, Mode::Analysis)) {
    const analysis::AnalysisRunner& runner = analysis->analysis_runner();
    const bool studied = runner.review() != nullptr || runner.analysis() != nullptr;
    library.follow(analysis->session(), studied ? Board::Studied : Board::Analysis, closing);
  }
}

storage::StoredSettings Autosave::present_settings() const {
  storage::StoredSettings settings;
  for (const auto& [name, field] : kStoredSwitches) settings.switches[name] = preferences_->*field;
  settings.choices["board_theme"] = kBoardThemes[preferences_->board_theme].id;
  settings.choices["text_size"] = kTextSizes[preferences_->text_size].id;
  if (const auto size = window_->windowed_size()) settings.window = {size->first, size->second};
  for (const GameModule* game : sessions_->games()) {
    const GameSession& session = view(*game).session();
    storage::GameSettings& own = settings.games[game->id];
    for (const Side side : kSides) own.players[side] = session.seat(side).player.text();
    own.clock = session.referee().time_control();
    const SessionView* analysis = sessions_->visited(*game, Mode::Analysis);
    own.values = analysis != nullptr && analysis->analysis_runner().values_shown();
  }
  return settings;
}

}  // namespace ply::ui
