#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <variant>

#include "engine/audio.hpp"
#include "engine/gui.hpp"
#include "storage/data_folder.hpp"
#include "ui/analysis_board/moves_tab.hpp"
#include "ui/autosave.hpp"
#include "ui/dialogs/confirmation.hpp"
#include "ui/dialogs/file_picker.hpp"
#include "ui/dialogs/key_list.hpp"
#include "ui/dialogs/new_game_dialog.hpp"
#include "ui/dialogs/rules_dialog.hpp"
#include "ui/dialogs/settings_dialog.hpp"
#include "ui/dialogs/setup_dialog.hpp"
#include "ui/files/file_controller.hpp"
#include "ui/panels/overlay.hpp"
#include "ui/practice/practice_screen.hpp"
#include "ui/preferences.hpp"
#include "ui/screens/demo.hpp"
#include "ui/screens/lobby.hpp"
#include "ui/screens/my_games.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/sessions.hpp"
#include "ui/tournament/tournament_screen.hpp"
#include "ui/widgets/toast.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {

struct AppOptions {
  Catalog catalog;
  std::uint64_t seed = 0;
  std::string data_dir{};   ///< For the arcade's own files. If empty, none are kept.
  bool saving = true;       ///< If false, `data_dir` is only read.
  std::string file_root{};  ///< The file picker stays within it, unless it is empty.
  bool audible = false;     ///< Whether to open the sound device.
};

/// The whole arcade, a frame at a time. It reads no clock and polls no device, so that a test can
/// script it.
class App {
 public:
  /// Starts in the lobby.
  App(engine::Window& window, AppOptions options);

  /// `dt` is the time since the frame before.
  void frame(std::span<const engine::Event> events, float dt);
  void render() { gui_.render(); }
  /// Seconds until another frame is due; none while only an event or a wake can change anything.
  std::optional<float> next_frame_in() const;
  bool quitting() const { return quitting_; }

  void open(const GameModule& game, Mode mode);
  void open_lobby();
  void open_my_games();
  void open_tournament();
  void open_puzzles();
  /// Puts a game on its analysis board, and shows that.
  SessionView& analyse(const GameModule& game, GameTree tree);
  Mode mode() const { return mode_; }
  /// The game on show. There is none in the lobby.
  SessionView& view() { return *view_; }

  Notices& notices() { return notices_; }
  storage::DataFolder& data_folder() { return data_folder_; }
  Sessions& sessions() { return sessions_; }
  Overlay& overlay() { return overlay_; }
  /// Each is null unless it is on show, in place of the lobby.
  const MyGames* my_games() const { return page_ == Page::MyGames ? &my_games_ : nullptr; }
  const TournamentScreen* tournament() const {
    return page_ == Page::Tournament ? &tournament_ : nullptr;
  }
  PracticeScreen* practice() { return page_ == Page::Practice ? &practice_ : nullptr; }
  FileController& files() { return files_; }
  Demo& demo() { return demo_; }
  const Preferences& preferences() const { return preferences_; }
  const Toolkit& toolkit() const { return toolkit_; }
  const Toast& toast() const { return toast_; }

 private:
  /// A screen without a game, which stands in place of the lobby.
  enum class Page : std::uint8_t { None, MyGames, Tournament, Practice };

  void show(SessionView* view, Mode mode);
  /// The command that is keyed, if any. A key that is used up here is taken out of `input`.
  std::optional<Command> read_keys(engine::Input& input);
  void lobby_frame(const engine::Input& input, float dt);
  void my_games_frame(const engine::Input& input);
  void tournament_frame(const engine::Input& input, float dt);
  void practice_frame(const engine::Input& input, float dt);
  void open_mistakes(std::vector<analysis::Exercise> mistakes);
  void go_back();
  void play_frame(const engine::Input& input, float dt);
  void overlay_frame(Rect rect, bool shown);
  void stage_frame(const PlayLayout& layout, const engine::Input& input, float dt);
  void projector_frame(const engine::Input& input, float dt);
  void dialog_frame(float dt);
  void draw_fade_in();
  void obey(Command command);
  void open_new_game(NewGameDialog::Opponent opponent);
  void open_setup();
  void ask_to_quit();
  void ask(std::optional<Confirmation> question);
  void files_frame(std::span<const engine::Event> events);
  void open_analysis(bool review);
  void analyse_blank(const GameModule& game);
  void analyse_shown();
  void toggle_demo();
  void play_sound(engine::Sound sound);
  bool has_dialog() const {
    return !std::holds_alternative<std::monostate>(dialog_) || file_picker_.is_open() ||
           files_.has_dialog() || overlay_.projecting();
  }

  engine::Window* window_;
  engine::Gui gui_;
  Toolkit toolkit_;
  std::optional<engine::Audio> audio_;
  engine::InputQueue inputs_;
  Notices notices_;
  storage::FileWriter writer_{notices_};
  storage::DataFolder data_folder_;
  Preferences preferences_;

  Sessions sessions_;
  Autosave autosave_;
  Demo demo_;
  SessionView* view_ = nullptr;
  const GameModule* last_played_ = sessions_.library().played_before();

  Lobby lobby_;
  PlayScreen play_screen_;
  Overlay overlay_{writer_};
  std::variant<std::monostate, NewGameDialog, SetupDialog, KeyList, RulesDialog, SettingsDialog,
               Confirmation>
      dialog_;
  FilePicker file_picker_;
  Toast toast_;
  CommandButtons buttons_;
  FileController files_{sessions_, file_picker_, writer_};
  MovesTab moves_tab_{buttons_};
  MyGames my_games_{sessions_, file_picker_, writer_};
  TournamentScreen tournament_;
  PracticeScreen practice_;
  std::optional<Mode> reviewed_in_;  // of the game whose mistakes are being practised
  /// What analyse_shown() last did: the source and its state, and the analysis board's game.
  std::tuple<const GameSession*, std::uint64_t, std::uint64_t, std::uint64_t> analysed_;

  engine::Tween overlay_shown_{1, 0.25f};
  engine::Tween dialog_shown_{0, 0.18f};
  engine::Tween fade_in_{0, 0.25f};

  std::uint64_t shown_game_ = 0;  // the session's game number in the frame before
  int frames_owed_ = 1;
  Mode mode_ = Mode::Lobby;
  Page page_ = Page::None;
  bool from_tournament_ = false;  // the game on show is one of its games
  bool board_hidden_ = false;     // a tab had the board's place in the frame before
  bool started_ = false;
  bool quitting_ = false;
};

}  // namespace ply::ui
