#include "ui/app.hpp"

#include "engine/window.hpp"
#include "training/live_training.hpp"
#include "ui/analysis_board/analysis_display.hpp"
#include "ui/dialogs/questions.hpp"
#include "ui/screens/header.hpp"

namespace ply::ui {
namespace {

/// What a click or a key changes is drawn in the next frame, and ImGui may need one more to settle.
constexpr int kFramesAfterChange = 2;

constexpr Colour kStageLight = Colour::hex(0x1a2048);

const GameModule& richest_in_themes(std::span<const GameModule* const> games) {
  return *std::ranges::max(games, {},
                           [](const auto* game) { return game->analysis_config->themes.size(); });
}

}  // namespace

App::App(engine::Window& window, AppOptions options)
    : window_(&window),
      gui_(window),
      data_folder_(writer_, options.data_dir, options.saving),
      sessions_(std::move(options.catalog), options.seed, data_folder_, preferences_),
      autosave_(data_folder_, sessions_, preferences_, window),
      demo_(sessions_, options.seed),
      lobby_(sessions_),
      file_picker_(std::move(options.file_root)),
      tournament_(sessions_, file_picker_, writer_, overlay_.projector(), options.seed),
      practice_(sessions_, options.seed) {
  if (options.audible) audio_.emplace();
}

void App::frame(std::span<const engine::Event> events, float dt) {
  if (!started_) autosave_.begin();
  for (const engine::Event& event : events) {
    if (event.kind == engine::Event::Kind::Quit) ask_to_quit();
    if (event.kind == engine::Event::Kind::Notice) notices_.queue(event.text);
    inputs_.push(event);
  }
  frames_owed_ = inputs_.empty() ? std::max(0, frames_owed_ - 1) : kFramesAfterChange;
  window_->set_zoom(kTextSizes[preferences_.text_size].zoom);
  const engine::Input input = inputs_.next(window_->scale());
  gui_.set_reduced_motion(preferences_.reduced_motion);
  gui_.begin_frame(input, dt);
  toast_.advance(dt);
  sessions_.update_zeros();

  // A dialog or an open list takes all input, and a text field the keys. Nothing else ever covers
  // a board.
  engine::Input for_screen =
      has_dialog() || page_ == Page::MyGames || list_open() ? engine::Input{} : input;
  const std::optional<Command> keyed = read_keys(for_screen);

  engine::background_canvas().backdrop(window_->bounds(), kStageLight, palette::kBackground);
  if (page_ == Page::MyGames) {
    my_games_frame(input);
  } else if (page_ == Page::Tournament) {
    tournament_frame(for_screen, dt);
  } else if (page_ == Page::Practice) {
    practice_frame(for_screen, dt);
  } else if (mode_ == Mode::Lobby) {
    lobby_frame(for_screen, dt);
  } else {
    play_frame(for_screen, dt);
    open_mistakes(view_->analysis_runner().take_exercises());
  }
  projector_frame(input, dt);
  dialog_frame(dt);
  if (keyed) obey(*keyed);
  if (const auto pressed = buttons_.take()) {
    obey(*pressed);
    play_sound(engine::Sound::Click);
  }
  files_frame(events);
  if (view_) view_->session().hold_clock(has_dialog());
  autosave_.update();
  if (const auto due = data_folder_.advance(dt)) engine::request_frame(static_cast<float>(*due));
  if (auto notice = notices_.take(toast_.text().empty())) {
    toast_.show(std::move(*notice));
    engine::request_frame();
  }
  gui_.end_frame();
  started_ = true;
}

std::optional<Command> App::read_keys(engine::Input& input) {
  if (keyboard_captured()) input.key = engine::Key::None;
  const BoardView* board = view_ ? &view_->board() : nullptr;
  if (page_ == Page::Practice) board = &practice_.board();
  if (view_ != nullptr && !overlay_.replaces_board() && !has_dialog()) {
    play_screen_.move_entry().read(*view_, input);
  }
  const bool board_takes_key =
      board != nullptr && board->mid_move() && input.key == engine::Key::Escape;
  auto keyed = board_takes_key ? std::nullopt : command_for(input);
  if (mode_ == Mode::Analysis && !overlay_.replaces_board()) {
    keyed = analysis_command(view_->session(), keyed, input);
    if (input.key == engine::Key::Delete) moves_tab_.delete_line(view_->session());
  }
  return keyed;
}

std::optional<float> App::next_frame_in() const {
  return frames_owed_ > 0 ? 0 : gui_.next_frame_in();
}

void App::open(const GameModule& game, Mode mode) {
  SessionView& view = sessions_.view(game, mode);
  if (mode == Mode::Demo) {
    demo_.hand_back(view);
    view.session().set_paused(false);
  }
  show(&view, mode);
}

void App::open_lobby() { show(nullptr, Mode::Lobby); }

void App::open_my_games() {
  open_lobby();
  page_ = Page::MyGames;
  my_games_.refresh();
  fade_in_.jump_to(1);
}

void App::open_tournament() {
  if (view_ && !from_tournament_) tournament_.choose_game(view_->session().game());
  open_lobby();
  page_ = Page::Tournament;
  fade_in_.jump_to(1);
}

void App::open_puzzles() {
  open_lobby();
  practice_.open_puzzles(last_played_ ? *last_played_ : richest_in_themes(sessions_.games()));
  page_ = Page::Practice;
  fade_in_.jump_to(1);
}

void App::open_mistakes(std::vector<analysis::Exercise> mistakes) {
  if (mistakes.empty()) return;
  const GameModule& game = view_->session().game();
  const Mode mode = mode_;
  open_lobby();
  practice_.open_mistakes(game, std::move(mistakes));
  page_ = Page::Practice;
  reviewed_in_ = mode;
}

void App::go_back() {
  if (overlay_.replaces_board()) {
    overlay_.restore_board();
  } else if (const auto mode = reviewed_in_) {
    show(&sessions_.view(*practice_.game(), *mode), *mode);
    open_analysis(true);
  } else {
    from_tournament_ ? open_tournament() : open_lobby();
  }
}

SessionView& App::analyse(const GameModule& game, GameTree tree) {
  SessionView& view = sessions_.view(game, Mode::Analysis);
  view.session().load(std::move(tree));
  overlay_.show_first_tab();
  preferences_.overlay = true;
  open(game, Mode::Analysis);
  return view;
}

void App::analyse_blank(const GameModule& game) {
  if (sessions_.library().has(sessions_.view(game, Mode::Analysis).session())) {
    notices_.post("Your last analysis is in My games.");
  }
  analyse(game, GameTree(game.start_position()));
}

void App::analyse_shown() {
  if (!view_ || mode_ == Mode::Analysis) return;
  GameSession& source = view_->session();
  GameSession& analysis = sessions_.view(source.game(), Mode::Analysis).session();
  source.note_advice();
  const auto state = [&] {
    return std::tuple(&source, source.game_number(), source.cursor().tree().revision(),
                      analysis.game_number());
  };
  if (analysed_ == state()) {  // the board still has this game, and what was tried in it
    open(source.game(), Mode::Analysis);
    return;
  }
  const Side bottom = view_->board().bottom();
  analyse(source.game(), source.record()).board().set_bottom(bottom);
  sessions_.library().attach(analysis, source);
  analysed_ = state();
}

void App::show(SessionView* view, Mode mode) {
  if (page_ == Page::Practice) practice_.close();
  reviewed_in_.reset();
  if (std::exchange(page_, Page::None) != Page::None) fade_in_.jump_to(1);
  from_tournament_ = false;
  frames_owed_ = kFramesAfterChange;
  overlay_.restore_board();
  if (mode == Mode::Play || mode == Mode::Analysis) last_played_ = &view->session().game();
  if (view == view_) return;
  if (view_) view_->suspend();
  view_ = view;
  if (view != nullptr) shown_game_ = view->session().game_number();
  if (mode == Mode::Play) overlay_.hide_advice();
  mode_ = mode;
  play_screen_ = {};
  dialog_ = {};
  if (started_) fade_in_.jump_to(1);
}

void App::lobby_frame(const engine::Input& input, float dt) {
  Rect area = window_->bounds();
  const Layer layer("screen", area);
  draw_lobby_header(area.cut_top(68).inset(24, 0), preferences_, buttons_);
  const auto choice = lobby_.frame(area, input, dt);
  toast_.draw(area);
  draw_fade_in();
  if (!choice) return;
  demo_.set_touring(false);
  choice->mode == Mode::Analysis ? analyse_blank(*choice->game) : open(*choice->game, choice->mode);
  if (choice->ladder) open_new_game(NewGameDialog::Opponent::NextLevel);
  play_sound(engine::Sound::Click);
}

void App::my_games_frame(const engine::Input& input) {
  using Purpose = MyGames::Choice::Purpose;
  const engine::Key key = has_dialog() || list_open() ? engine::Key::None : input.key;
  Rect area = window_->bounds();
  const Layer layer("screen", area);
  draw_page_header(area.cut_top(68).inset(24, 0), "My games", buttons_);
  auto choice = my_games_.frame(area, key, has_dialog());
  toast_.draw(area);
  draw_fade_in();
  if (key == engine::Key::Escape) buttons_.press(Command::Lobby);
  if (!choice) return;

  const GameModule& game =
      storage::module_named(choice->stored.game.info().game, sessions_.games());
  if (choice->purpose == Purpose::Continue) {
    sessions_.library().resume(sessions_.view(game, Mode::Play).session(),
                               std::move(choice->stored));
    open(game, Mode::Play);
    return;
  }
  SessionView& view = analyse(game, choice->stored.game);
  sessions_.library().attach(view.session(), choice->stored);
  if (choice->stored.game.info().players[Side::Second] == "human" && view.board().can_turn()) {
    view.board().set_bottom(
        choice->stored.game.info().players[Side::First] == "human" ? Side::First : Side::Second);
  }
  if (choice->purpose == Purpose::Review) open_analysis(true);
}

void App::tournament_frame(const engine::Input& input, float dt) {
  Rect area = window_->bounds();
  const Layer layer("screen", area);
  draw_page_header(area.cut_top(68).inset(24, 0), "Tournament", buttons_);
  auto game = tournament_.frame(area, input.key, dt);
  toast_.draw(area);
  draw_fade_in();
  if (!game) return;
  analyse(tournament_.game(), std::move(*game));
  from_tournament_ = true;
}

void App::practice_frame(const engine::Input& input, float dt) {
  Rect area = window_->bounds();
  const Layer layer("screen", area);
  draw_page_header(area.cut_top(68).inset(24, 0), practice_.title(), buttons_);
  if (practice_.frame(area, input, dt)) buttons_.press(Command::Lobby);
  for (const engine::Sound sound : practice_.take_sounds()) play_sound(sound);
  toast_.draw(area);
  draw_fade_in();
}

void App::play_frame(const engine::Input& input, float dt) {
  SessionView& view = *view_;
  Demo* demo = mode_ == Mode::Demo ? &demo_ : nullptr;
  const float overlay_shown = engine::animate(overlay_shown_, preferences_.overlay ? 1 : 0);
  const PlayLayout layout(window_->bounds(), view.board().aspect(), overlay_shown,
                          SeatCard::extra_height(view));
  const GameModule* next =
      demo && !has_dialog() && !overlay_.replaces_board() ? demo->direct(view) : nullptr;
  if (next) {
    open(*next, Mode::Demo);
    engine::foreground_canvas().fill(window_->bounds(), palette::kBackground);
    return;
  }

  // Advice that was left on show would give the next game away.
  const std::uint64_t game_number = view.session().game_number();
  const std::uint64_t last_shown = std::exchange(shown_game_, game_number);
  if (mode_ == Mode::Play && view.has_human() && last_shown != game_number) overlay_.hide_advice();
  overlay_.set_miniature(view.board().miniature());
  if (overlay_.replaces_board()) {
    stage_frame(layout, input, dt);
  } else {
    // Time in which a tab hid the board is no part of the game.
    const float played = std::exchange(board_hidden_, false) ? 0 : dt;
    view.board().place(layout.board);
    engine::Input for_board = input;
    play_screen_.stepper().read(view, for_board);
    for (const engine::Sound sound : view.update(for_board, played)) play_sound(sound);

    const Layer layer("screen", window_->bounds());
    draw_game_header(layout.header, view, mode_, preferences_, buttons_);
    play_screen_.draw(view, demo, layout, buttons_, notices_);
  }
  overlay_frame(layout.overlay, overlay_shown > 0);
  toast_.draw(layout.header.moved({0, -4}));  // where it hides no piece
  draw_fade_in();
}

void App::overlay_frame(Rect rect, bool shown) {
  SessionView& view = *view_;
  const bool analysing = mode_ == Mode::Analysis;
  moves_tab_.set_view(view);
  overlay_.set_learners(mode_ == Mode::Demo ? nullptr : view.live_training(),
                        mode_ == Mode::Play ? &sessions_ : nullptr);
  overlay_.set_analysis_runner(&view.analysis_runner());
  overlay_.set_game_tab(analysing ? &moves_tab_ : nullptr);
  if (shown) overlay_.draw(view.session(), rect);

  const std::optional<Heat> heat = overlay_.take_heat();
  const bool heated = heat && !view.analysis_runner().hinting();
  if (view.board().heat().set(heated ? &*heat : nullptr)) engine::request_frame();
  std::vector<MoveShares> shares = overlay_.take_shares();
  if (view.board().move_in_flight() || view.analysis_runner().playback().playing()) shares.clear();
  if (!std::ranges::equal(shares, view.board().shares())) engine::request_frame();
  view.board().set_shares(std::move(shares));
  if (overlay_.take_setup_request()) open_setup();
  if (overlay_.take_play_request()) files_.obey(Command::PlayOn, view_);
  if (auto request = overlay_.take_file_request()) file_picker_.open(std::move(*request));
  if (const auto encoding = moves_tab_.take_encoding()) files_.read_again(view, *encoding);
  if (moves_tab_.take_new_board_request()) analyse_blank(view.session().game());
}

void App::stage_frame(const PlayLayout& layout, const engine::Input& input, float dt) {
  if (!std::exchange(board_hidden_, true)) view_->suspend();
  view_->session().note_advice();
  const Layer layer("screen", window_->bounds());
  draw_game_header(layout.header, *view_, mode_, preferences_, buttons_);
  const Rect stage =
      Rect::between(layout.header.at(0, 1), {layout.header.right(), layout.overlay.bottom()});
  overlay_.draw_board_area(view_->session(), stage, input, dt);
}

void App::projector_frame(const engine::Input& input, float dt) {
  Projector& projector = overlay_.projector();
  const bool covered = !std::holds_alternative<std::monostate>(dialog_) || file_picker_.is_open() ||
                       files_.has_dialog() || list_open() || keyboard_captured();
  projector.draw(window_->bounds(), covered ? engine::Input{} : input, dt);
  if (auto request = projector.take_file_request()) file_picker_.open(std::move(*request));
}

void App::dialog_frame(float dt) {
  if (!has_dialog()) dialog_shown_.jump_to(0);
  const float shown = engine::animate(dialog_shown_, has_dialog() ? 1 : 0);
  const Rect bounds = window_->bounds();
  bool stays = true;
  if (auto* new_game = std::get_if<NewGameDialog>(&dialog_)) {
    stays = new_game->draw(bounds, shown);
    if (new_game->started()) open(view_->session().game(), Mode::Play);
  } else if (auto* setup = std::get_if<SetupDialog>(&dialog_)) {
    stays = setup->draw(bounds, shown);
    const auto purpose = setup->accepted();
    if (purpose == SetupDialog::Purpose::Play) open(view_->session().game(), Mode::Play);
    if (purpose == SetupDialog::Purpose::Analyse) {
      SessionView& board = analyse(view_->session().game(), setup->game());
      board.analysis_runner().show_values(true);
      if (board.session().ending()) open_analysis(true);
    }
  } else if (const auto* question = std::get_if<Confirmation>(&dialog_)) {
    stays = question->draw(bounds, shown);
  } else if (const auto* keys = std::get_if<KeyList>(&dialog_)) {
    stays = keys->draw(bounds, shown, preferences_, buttons_);
  } else if (const auto* rules = std::get_if<RulesDialog>(&dialog_)) {
    stays = rules->draw(bounds, shown, buttons_);
  } else if (std::holds_alternative<SettingsDialog>(dialog_)) {
    stays = SettingsDialog::draw(*window_, shown, preferences_, buttons_);
  }
  if (!stays) dialog_ = {};
  ask(moves_tab_.take_question());
  if (auto question = tournament_.take_question()) dialog_ = std::move(*question);
  const bool picking = file_picker_.is_open();
  if (picking) file_picker_.draw(bounds, shown);
  if (!picking) files_.frame(bounds, shown, dt);
}

void App::files_frame(std::span<const engine::Event> events) {
  using enum engine::Event::Kind;
  for (const engine::Event& event : events) {
    if (event.kind == FileDrop) files_.open_file(event.text);
    if (event.kind == FileChosen) file_picker_.take_from_browser(event.text);
    if (event.kind == TextDrop && !has_dialog()) files_.paste(event.text, view_);
  }
  if (files_.has_dialog()) dialog_ = {};
  const auto next = files_.take_destination();
  if (!next) return;
  if (next->set_up) {
    if (!view_ || &view_->session().game() != next->game) open(*next->game, next->mode);
    open_setup();
    std::get<SetupDialog>(dialog_).read(*next->set_up);
    return;
  }
  if (next->mode == Mode::Play)
    sessions_.library().displace(sessions_.view(*next->game, Mode::Play).session());
  if (mode_ != next->mode) overlay_.show_first_tab();
  if (mode_ != Mode::Analysis) preferences_.overlay = true;
  open(*next->game, next->mode);
  play_screen_ = {};
}

// A new screen fades in from the background colour.
void App::draw_fade_in() {
  const float opacity = engine::animate(fade_in_, 0);
  if (opacity > 0) {
    engine::foreground_canvas().fill(window_->bounds(), palette::kBackground.faded(opacity));
  }
}

void App::obey(Command command) {
  switch (command) {
    case Command::Lobby: go_back(); break;
    case Command::WatchDemo: toggle_demo(); break;
    case Command::Slower: demo_.change_speed(-1); break;
    case Command::Faster: demo_.change_speed(1); break;
    case Command::Overlay: preferences_.overlay = !preferences_.overlay; break;
    case Command::Sound: preferences_.sound = !preferences_.sound; break;
    case Command::Motion: preferences_.reduced_motion = !preferences_.reduced_motion; break;
    case Command::FullScreen: window_->toggle_fullscreen(); break;
    case Command::Help:
      dialog_ = KeyList{view_ ? view_->board().instructions() : Lobby::kInstructions};
      if (mode_ == Mode::Analysis) dialog_ = KeyList{kAnalysisInstructions};
      break;
    case Command::Rules:
      if (view_) dialog_ = RulesDialog{&view_->session().game(), &view_->board()};
      break;
    case Command::Settings: dialog_ = SettingsDialog{}; break;
    case Command::TypeMove: play_screen_.move_entry().toggle(); break;
    case Command::OfferDraw:
      if (view_) ask(draw_question(*view_));
      break;
    case Command::Review: open_analysis(true); break;
    case Command::Analyse: analyse_shown(); break;
    case Command::MyGames: open_my_games(); break;
    case Command::Tournament: open_tournament(); break;
    case Command::Puzzles: open_puzzles(); break;
    case Command::Resign:
      if (view_) ask(resign_question(*view_));
      break;
    case Command::SwapSides:
      if (view_) ask(swap_or_ask(*view_));
      break;
    case Command::SetUp: open_setup(); break;
    case Command::NewGame: open_new_game(NewGameDialog::Opponent::Present); break;
    case Command::Ladder: open_new_game(NewGameDialog::Opponent::NextLevel); break;
    default:
      files_.obey(command, view_);
      if (view_) ui::obey(*view_, command);
  }
}

void App::open_new_game(NewGameDialog::Opponent opponent) {
  if (!view_) return;
  dialog_.emplace<NewGameDialog>(sessions_.view(view_->session().game(), Mode::Play), opponent);
}

void App::open_setup() {
  if (!view_) return;
  const GameSession& shown = view_->session();
  const GameTree line = up_to_cursor(shown);
  dialog_.emplace<SetupDialog>(sessions_.view(shown.game(), Mode::Play),
                               GameTree(line.start(), line.main_line()));
}

/// Closing the window a second time is an answer too.
void App::ask_to_quit() {
  const auto* asked = std::get_if<Confirmation>(&dialog_);
  if (!data_folder_.failing() || (asked != nullptr && asked->title == kQuitTitle)) {
    quitting_ = true;
  } else {
    ask(quit_question([this] { quitting_ = true; }));
  }
}

void App::ask(std::optional<Confirmation> question) {
  if (question) dialog_ = std::move(*question);
}

void App::open_analysis(bool review) {
  if (!view_) return;
  preferences_.overlay = true;
  overlay_.show_analysis(review);
}

void App::toggle_demo() {
  if (mode_ == Mode::Demo && !view_->has_human()) {
    open_lobby();
    return;
  }
  if (mode_ != Mode::Demo) demo_.set_touring(true);
  open(view_ ? view_->session().game() : *sessions_.games().front(), Mode::Demo);
}

void App::play_sound(engine::Sound sound) {
  if (audio_ && preferences_.sound) audio_->play(sound);
}

}  // namespace ply::ui
