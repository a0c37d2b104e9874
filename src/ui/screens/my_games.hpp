#pragma once

#include <future>
#include <map>
#include <optional>
#include <vector>

#include "ui/dialogs/file_picker.hpp"
#include "ui/sessions.hpp"

namespace ply::ui {

/// The library as a list to search, in which a game can be continued, reviewed, exported or
/// deleted. It asks the library only for the rows in sight, and never waits for an answer.
class MyGames {
 public:
  /// A game that the user wants on a board.
  struct Choice {
    enum class Purpose : std::uint8_t { Continue, Analyse, Review };

    storage::LibraryGame stored;
    Purpose purpose;
  };

  MyGames(Sessions& sessions, FilePicker& picker, storage::FileWriter& writer);

  /// Call when the screen is entered: reads the list afresh.
  void refresh();
  /// `covered` says that a dialog has the keyboard.
  std::optional<Choice> frame(Rect area, engine::Key key, bool covered);
  /// Whether an answer of the library is awaited.
  bool busy() const { return stale_ || finding_.valid() || fetching_.valid() || loading_.valid(); }
  std::size_t count() const { return ids_.size(); }

 private:
  struct Row {
    storage::LibraryEntry entry;
    const GameModule* game = nullptr;  // null, like the position, for a damaged game
    std::optional<Position> position;
  };

  void collect_answers();
  void ask_for_rows();
  /// Null until the library has answered.
  const Row* row_at(std::size_t index);
  void open(const Row& row, Choice::Purpose purpose);
  void export_games(std::vector<storage::GameId> ids, const GameModule* only);
  void set_deleted(storage::GameId id, bool deleted);

  void draw_filters(Rect strip, bool covered);
  void draw_picture(const Row& row, Rect square);
  void draw_list(Rect rect, engine::Key key);
  void draw_row(const Row& row, Rect rect);
  void draw_open_buttons(const Row& row, Rect main, bool enter);
  void draw_details(const Row& row, Rect card, engine::Key key);
  void draw_footer(Rect strip);

  Sessions* sessions_;
  FilePicker* picker_;
  storage::FileWriter* writer_;

  TextBox search_;
  storage::LibraryQuery query_;
  bool stale_ = true;  // the query or the library has changed since the list was asked for
  std::vector<storage::GameId> ids_;
  std::map<storage::GameId, Row> rows_;
  std::vector<storage::GameId> missing_;  // in sight in this frame, and not in rows_
  RowList list_;
  std::optional<storage::GameId> to_choose_;
  std::optional<storage::GameId> last_deleted_;
  std::string failure_;

  std::future<std::vector<storage::GameId>> finding_;
  std::future<std::vector<storage::LibraryEntry>> fetching_;
  std::future<Choice> loading_;
};

}  // namespace ply::ui
