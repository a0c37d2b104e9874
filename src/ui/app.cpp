#include "ui/app.hpp"

#include <cstdio>

#include "engine/window.hpp"
#include "match/learn/classroom.hpp"
#include "ui/files/replay_display.hpp"
#include "ui/header.hpp"

namespace ply::ui {
namespace {

/// What a click or a key changes is drawn in the next frame, and ImGui may need one more to settle.
constexpr int kFramesAfterChange = 2;

constexpr Colour kStageLight = Colour::hex(0x1a2048);

/// A notice may come as the window closes, or in a run that nobody watches.
auto log_and(const std::function<void()>& wake) {
  return [wake](const std::string& notice) {
    std::fprintf(stderr, "plyground: %s\n", notice.c_str());
    if (wake) wake();
  };
}

}  // namespace

App::App(engine::Window& window, AppOptions options)
    : window_(&window),
      gui_(window),
      data_folder_({options.data_dir, options.saving, log_and(options.wake)}),
      arcade_(std::move(options.catalog), options.seed, std::move(options.wake), data_folder_),
      keeping_(data_folder_, arcade_, preferences_, window),
      demo_(arcade_, options.seed),
      lobby_(arcade_, keeping_.autosave()),
      file_picker_(std::move(options.file_root)) {
  if (options.audible) audio_.emplace();
}

void App::frame(std::span<const engine::Event> events, float dt) {
  if (!started_) keeping_.begin();
  for (const engine::Event& event : events) {
    quitting_ = quitting_ || event.kind == engine::Event::Kind::Quit;
    inputs_.push(event);
  }
  frames_owed_ = inputs_.empty() ? std::max(0, frames_owed_ - 1) : kFramesAfterChange;
  const engine::Input input = inputs_.next(window_->scale());
  gui_.set_reduced_motion(preferences_.reduced_motion);
  gui_.begin_frame(input, dt);
  toast_.advance(dt);
  if (auto notice = toast_.text().empty() ? keeping_.take_notice() : std::nullopt) {
    toast_.show(std::move(*notice));
  }

  // A dialog, an open list or a text field takes all input. Nothing else ever covers a board.
  engine::Input for_screen = has_dialog() || keyboard_captured() ? engine::Input{} : input;
  const bool board_takes_key =
      station_ != nullptr && station_->view().mid_move() && input.key == engine::Key::Escape;
  auto keyed = board_takes_key ? std::nullopt : command_for(for_screen);
  if (mode_ == Mode::Replay && !overlay_.has_stage()) keyed = replay_command(keyed, for_screen.key);

  engine::background_canvas().backdrop(window_->bounds(), kStageLight, palette::kBackground);
  if (mode_ == Mode::Lobby) {
    lobby_frame(for_screen, dt);
  } else {
    play_frame(for_screen, dt);
  }
  dialog_frame(dt);
  if (keyed) obey(*keyed);
  if (const auto pressed = buttons_.take()) {
    obey(*pressed);
    play_sound(engine::Sound::Click);
  }
  files_frame(events);
  if (station_) station_->cabinet().hold_clock(has_dialog());
  keeping_.update();
  gui_.end_frame();
  started_ = true;
}

std::optional<float> App::next_frame_in() const {
  return frames_owed_ > 0 ? 0 : gui_.next_frame_in();
}

bool App::shows_unsaved_move() const {
  return mode_ == Mode::Play && !station_->view().move_in_flight() && keeping_.autosave().writing();
}

void App::open(const GameModule& game, Mode mode) {
  Station& station = arcade_.station(game, mode);
  if (mode == Mode::Demo) {
    demo_.hand_back(station);
    station.cabinet().set_paused(false);
  }
  show(&station, mode);
}

void App::open_lobby() { show(nullptr, Mode::Lobby); }

void App::show(Station* station, Mode mode) {
  frames_owed_ = kFramesAfterChange;
  overlay_.leave_stage();
  if (station == station_) return;
  if (station_) station_->suspend();
  station_ = station;
  mode_ = mode;
  play_screen_ = {};
  dialog_ = {};
  if (started_) curtain_.jump_to(1);
}

void App::lobby_frame(const engine::Input& input, float dt) {
  Rect area = window_->bounds();
  const Layer layer("screen", area);
  draw_lobby_header(area.cut_top(68).inset(24, 0), preferences_, buttons_);
  const auto choice = lobby_.frame(area, input, dt);
  toast_.draw(area);
  draw_curtain();
  if (!choice) return;
  demo_.set_touring(false);
  open(*choice->game, choice->mode);
  if (choice->ladder) open_new_game(NewGameDialog::Opponent::NextLevel);
  play_sound(engine::Sound::Click);
}

void App::play_frame(const engine::Input& input, float dt) {
  Station& station = *station_;
  Demo* demo = mode_ == Mode::Demo ? &demo_ : nullptr;
  const float overlay_shown = engine::animate(overlay_shown_, preferences_.overlay ? 1 : 0);
  const PlayLayout layout(window_->bounds(), station.view().aspect(), overlay_shown,
                          SeatCard::extra_height(station));
  const GameModule* next =
      demo && !has_dialog() && !overlay_.has_stage() ? demo->direct(station) : nullptr;
  if (next) {
    open(*next, Mode::Demo);
    engine::foreground_canvas().fill(window_->bounds(), palette::kBackground);
    return;
  }

  overlay_.set_miniature(arcade_.miniature(station.cabinet().game()));
  if (auto notice = overlay_.take_notice()) toast_.show(std::move(*notice));
  if (overlay_.has_stage()) {
    stage_frame(layout, input, dt);
  } else {
    // The time spent on the stage is no part of the game.
    const float played = std::exchange(staged_, false) ? 0 : dt;
    station.view().place(layout.board);
    for (const engine::Sound sound : station.update(input, played)) play_sound(sound);
    if (auto notice = station.cabinet().take_notice()) toast_.show(std::move(*notice));
    const Layer layer("screen", window_->bounds());
    draw_game_header(layout.header, station, demo != nullptr, preferences_, buttons_);
    play_screen_.draw(station, demo, layout, buttons_, toast_);
  }
  learn::Classroom* classroom = demo ? nullptr : station.classroom();
  if (auto notice = classroom ? classroom->lab().take_notice() : std::nullopt) {
    toast_.show(std::move(*notice));
  }
  overlay_.set_classroom(classroom);
  overlay_.set_adviser(&station.adviser());
  overlay_.set_game_tab(files_.tab_for(station));
  if (overlay_shown > 0) overlay_.draw(station.cabinet(), layout.overlay);
  if (overlay_.take_setup_request()) open_setup();
  if (overlay_.take_play_request()) files_.obey(Command::PlayOn, station_);
  if (auto request = overlay_.take_file_request()) file_picker_.open(std::move(*request));
  toast_.draw(layout.board);
  draw_curtain();
}

void App::stage_frame(const PlayLayout& layout, const engine::Input& input, float dt) {
  if (!std::exchange(staged_, true)) station_->suspend();
  station_->cabinet().note_advice();
  const Layer layer("screen", window_->bounds());
  draw_game_header(layout.header, *station_, mode_ == Mode::Demo, preferences_, buttons_);
  const Rect stage =
      Rect::between(layout.header.at(0, 1), {layout.header.right(), layout.overlay.bottom()});
  overlay_.draw_stage(station_->cabinet(), stage, input, dt);
}

void App::dialog_frame(float dt) {
  if (!has_dialog()) dialog_shown_.jump_to(0);
  const float shown = engine::animate(dialog_shown_, has_dialog() ? 1 : 0);
  const Rect bounds = window_->bounds();
  bool stays = true;
  if (auto* new_game = std::get_if<NewGameDialog>(&dialog_)) {
    stays = new_game->draw(bounds, shown);
    if (new_game->started()) open(station_->cabinet().game(), Mode::Play);
  } else if (auto* setup = std::get_if<SetupDialog>(&dialog_)) {
    stays = setup->draw(bounds, shown);
    const auto purpose = setup->accepted();
    if (purpose) open(station_->cabinet().game(), Mode::Play);
    if (purpose == SetupDialog::Purpose::Analyse) {
      open_analysis(station_->cabinet().match().outcome().has_value());
    }
  } else if (const auto* keys = std::get_if<KeyList>(&dialog_)) {
    stays = keys->draw(bounds, shown, preferences_, buttons_);
  }
  if (!stays) dialog_ = {};
  const bool picking = file_picker_.is_open();
  if (picking) file_picker_.draw(bounds, shown);
  if (!picking) files_.frame(bounds, shown, dt);
}

void App::files_frame(std::span<const engine::Event> events) {
  using enum engine::Event::Kind;
  for (const engine::Event& event : events) {
    if (event.kind == FileDrop) files_.open_file(event.text);
    if (event.kind == TextDrop && !has_dialog()) files_.paste(event.text, station_);
  }
  if (files_.has_dialog()) dialog_ = {};
  const auto next = files_.take_destination();
  if (!next) return;
  if (next->set_up) {
    if (!station_ || &station_->cabinet().game() != next->game) open(*next->game, next->mode);
    open_setup();
    std::get<SetupDialog>(dialog_).read(*next->set_up);
    return;
  }
  if (next->mode == Mode::Play) keeping_.autosave().displace(*next->game);
  if (mode_ != next->mode) overlay_.show_first_tab();
  if (mode_ != Mode::Replay) preferences_.overlay = true;
  open(*next->game, next->mode);
  play_screen_ = {};
}

// A new screen fades in from the background colour.
void App::draw_curtain() {
  const float opacity = engine::animate(curtain_, 0);
  if (opacity > 0) {
    engine::foreground_canvas().fill(window_->bounds(), palette::kBackground.faded(opacity));
  }
}

void App::obey(Command command) {
  switch (command) {
    case Command::Lobby: overlay_.has_stage() ? overlay_.leave_stage() : open_lobby(); break;
    case Command::WatchDemo: toggle_demo(); break;
    case Command::Slower: demo_.change_speed(-1); break;
    case Command::Faster: demo_.change_speed(1); break;
    case Command::Overlay: preferences_.overlay = !preferences_.overlay; break;
    case Command::Sound: preferences_.sound = !preferences_.sound; break;
    case Command::Motion: preferences_.reduced_motion = !preferences_.reduced_motion; break;
    case Command::FullScreen: window_->toggle_fullscreen(); break;
    case Command::Help:
      dialog_ = KeyList{station_ ? station_->view().instructions() : Lobby::kInstructions};
      if (mode_ == Mode::Replay) dialog_ = KeyList{kReplayInstructions};
      break;
    case Command::Review: open_analysis(true); break;
    case Command::SetUp: open_setup(); break;
    case Command::NewGame: open_new_game(NewGameDialog::Opponent::Present); break;
    case Command::Ladder: open_new_game(NewGameDialog::Opponent::NextLevel); break;
    default:
      files_.obey(command, station_);
      if (station_) ui::obey(*station_, command);
  }
}

void App::open_new_game(NewGameDialog::Opponent opponent) {
  if (!station_) return;
  dialog_.emplace<NewGameDialog>(arcade_.station(station_->cabinet().game(), Mode::Play), opponent);
}

void App::open_setup() {
  if (!station_) return;
  const Cabinet& shown = station_->cabinet();
  dialog_.emplace<SetupDialog>(arcade_.station(shown.game(), Mode::Play), shown.match().so_far());
}

void App::open_analysis(bool review) {
  if (!station_) return;
  preferences_.overlay = true;
  overlay_.show_analysis(review);
}

void App::toggle_demo() {
  if (mode_ == Mode::Demo && !station_->has_human()) {
    open_lobby();
    return;
  }
  if (mode_ != Mode::Demo) demo_.set_touring(true);
  open(station_ ? station_->cabinet().game() : *arcade_.games().front(), Mode::Demo);
}

void App::play_sound(engine::Sound sound) {
  if (audio_ && preferences_.sound) audio_->play(sound);
}

}  // namespace ply::ui
