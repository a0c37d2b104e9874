#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "play/game_module.hpp"

namespace ply::ui {

/// A player, or one player at several values of a setting.
struct TournamentEntry {
  PlayerSpec spec;
  const Setting* varied = nullptr;
  std::string values{};  ///< As sweep_values() takes them.

  /// Begins with values that suit the setting. Null makes it one player again.
  void vary(const Setting* setting);
  bool operator==(const TournamentEntry&) const = default;
};

/// Who is to play in a tournament of one game.
class EntryList {
 public:
  /// Begins with the first few levels.
  explicit EntryList(const GameModule& game);

  std::span<const TournamentEntry> entries() const { return entries_; }
  void add(std::span<const PlayerSpec> specs);
  void replace(std::size_t index, TournamentEntry entry);
  void remove(std::size_t index);
  void move_to_front(std::size_t index);
  void clear();

  /// Those of every sound entry, each with a name of its own.
  const std::vector<PlayerSpec>& players() const { return players_; }
  const std::string& title(std::size_t index) const { return summaries_[index].title; }
  /// Why an entry cannot play. Empty if it can.
  const std::string& problem(std::size_t index) const { return summaries_[index].problem; }

 private:
  struct Summary {
    std::string title;
    std::string problem;
  };

  void refresh();

  std::vector<TournamentEntry> entries_;
  std::vector<Summary> summaries_;
  std::vector<PlayerSpec> players_;
};

}  // namespace ply::ui
