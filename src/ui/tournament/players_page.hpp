#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>

#include "arena/entrants.hpp"
#include "arena/tournament.hpp"
#include "core/notices.hpp"
#include "ui/dialogs/file_picker.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/tournament/entry_list.hpp"

namespace ply::ui {

/// Sets up the next tournament: its game, its players and its length.
class PlayersPage {
 public:
  PlayersPage(std::span<const GameModule* const> games, FilePicker& picker, Notices& notices);

  const GameModule& game() const { return *game_; }
  void choose_game(const GameModule& game);
  /// True when the user asks to start.
  bool draw(Rect area, engine::Key key);
  Tournament tournament(std::uint64_t seed) const;
  /// Whether a folder is being read.
  bool busy() const { return finding_.busy(); }

 private:
  EntryList& list() { return lists_.at(game_); }
  const EntryList& list() const { return lists_.at(game_); }
  std::size_t total_games() const;
  /// Why it cannot start. Empty if it can.
  std::string obstacle() const;
  void add(std::span<const PlayerSpec> specs);
  void collect_agents();

  void draw_entries(Rect card, engine::Key key);
  void draw_entry(std::size_t index, Rect row) const;
  void draw_adders(Rect row);
  void draw_details(Rect card, std::size_t index);
  void edit(Column& column, TournamentEntry& entry, const std::string& problem);
  bool draw_terms(Rect strip);

  std::span<const GameModule* const> games_;
  FilePicker* picker_;
  Notices* notices_;
  const GameModule* game_ = nullptr;
  std::map<const GameModule*, EntryList> lists_;
  bool gauntlet_ = false;
  std::size_t length_ = 1;
  RowList rows_{46};
  std::optional<FileRequest> program_request_;
  SettingsEditor settings_{"entrant", &program_request_};
  LatestJob<Programs> finding_;
};

}  // namespace ply::ui
