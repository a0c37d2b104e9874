#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "storage/file_writer.hpp"
#include "ui/commands.hpp"
#include "ui/dialogs/file_picker.hpp"
#include "ui/files/file_job.hpp"
#include "ui/files/game_list.hpp"
#include "ui/files/play_on_dialog.hpp"
#include "ui/sessions.hpp"

namespace ply::ui {

struct SaveOrder;

/// What follows the # in a link to the position on show, with its players and its clock.
std::string link_to(const GameSession& session);

/// Opens, saves, copies and pastes games. An opened game goes to the analysis board, so a game in
/// play is disturbed only by "Play on".
class FileController {
 public:
  /// The screen that the user is to see next.
  struct Destination {
    const GameModule* game;
    Mode mode;
    std::optional<std::string> set_up{};  ///< A position or moves, for the set-up dialog.
  };

  FileController(Sessions& sessions, FilePicker& picker, storage::FileWriter& writer);

  void open_file(const std::string& path, const std::string& encoding = {});
  /// Reads the opened game's file in another encoding, and keeps the user's changes to the game.
  void read_again(SessionView& view, const std::string& encoding);
  /// Opens a record of games. A position or a few moves are handed on, to be set up.
  void paste(std::string text, const SessionView* shown);
  /// Carries out a command about files, and ignores any other. `shown` is null in the lobby.
  void obey(Command command, SessionView* shown);

  /// Call each frame, after the screen. `shown` runs from 0 to 1 as a dialog arrives.
  void frame(Rect window, float shown, float dt);
  /// Whether the screen beneath should wait.
  bool has_dialog() const { return busy() || !std::holds_alternative<std::monostate>(dialog_); }
  bool busy() const { return job_.under_way(); }
  /// What the dialog on show says has gone wrong. Empty if it is no such dialog.
  std::string_view failure() const;
  std::optional<Destination> take_destination() { return std::exchange(destination_, {}); }

 private:
  struct Listing {};
  struct Failure {
    std::string title;
    std::string message;
    std::optional<OpenedFile> unread{};  // which another encoding may help
    SessionView* unsaved = nullptr;
  };
  /// Holds up a command that would pass on letters which did not decode.
  struct EncodingQuestion {
    SessionView* view;
    Command command;
    std::size_t sample;  // among the game's texts
  };
  /// Where a view's game is saved. It lapses when the view starts another game.
  struct Binding {
    GameSource source;
    std::uint64_t game_number = 0;
  };

  void pass_on(Command command, SessionView& view);
  void read(OpenedFile file, std::string text, std::function<void(const OpenedFile&)> then);
  void opened(const OpenedFile& file);
  void show_game(const GameSource& source);
  void show_neighbour(const SessionView& shown, int step);
  void show_list(const SessionView* shown);
  void ask_to_open();

  std::optional<GameSource> source_of(const SessionView& view) const;
  void save(SessionView& view);
  void ask_to_save(SessionView& view);
  void write(SessionView& view, SaveOrder order);
  void copy_game(const SessionView& view);

  void draw_list(Rect window, float shown);
  void draw_encoding_question(EncodingQuestion question, Rect window, float shown);
  void draw_failure(const Failure& failure, Rect window, float shown);

  const storage::FileFormats* formats_;
  Sessions* sessions_;
  FilePicker* picker_;
  Notices* notices_;

  std::optional<OpenedFile> file_;                // the one that the list shows
  std::map<std::string, std::string> encodings_;  // of every file opened or saved, by its path
  std::map<const SessionView*, Binding> bindings_;
  std::optional<Destination> destination_;

  std::variant<std::monostate, Listing, PlayOnDialog, Failure, EncodingQuestion> dialog_;
  GameList list_;
  FileJob job_;
};

}  // namespace ply::ui
