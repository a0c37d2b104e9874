#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "play/game_session.hpp"
#include "storage/data_folder.hpp"
#include "storage/game_file.hpp"

namespace ply::storage {

/// Keeps autosave.json up to date with the games in play, and knows those that can be continued.
/// A game leaves that offer only when it ends or the user gives it up for a new one.
class RecentGames {
 public:
  static constexpr std::size_t kMostUnfinished = 200;
  /// Of games that ended or were put away.
  static constexpr std::size_t kMostOthers = 20;

  /// Reads the file. `folder` must outlive it.
  RecentGames(DataFolder& folder, Modules modules);

  /// Saves what has changed. Call it every frame, with one session for each game.
  void follow(const GameSession& session);
  /// Like follow(), but saves a running clock to the millisecond.
  void follow_exactly(const GameSession& session);
  /// The session's next game comes from elsewhere, so it does not give up the one being followed.
  void displace(const GameModule& game);
  /// Leaves the game being followed on offer, whatever its session holds next.
  void set_aside(const GameModule& game);
  /// Whether a move has yet to reach the disk.
  bool writing() const { return folder_->writing(file_); }

  /// The most recently played first. They last until the next change.
  std::vector<const GameTree*> unfinished(const GameModule& game) const;
  /// The game of the most recent of them all. May be null.
  const GameModule* latest() const;
  /// These two take an index into unfinished().
  void resume(GameSession& session, std::size_t index);
  void put_away(GameSession& session, std::size_t index);

 private:
  struct Kept {
    GameTree game;
    /// Each run makes its own, so two copies that continue one game keep an entry each.
    std::string id;
    /// The entry that it was read from, which it replaces if that is still the same.
    std::string source;
    bool unfinished = true;
    bool mentioned = false;  // to the user, as waiting
  };
  /// What a session holds.
  struct Track {
    std::optional<std::uint64_t> game_number;
    std::string id;  // empty until there is something to save
    /// It was opened or set up, and nobody has played on.
    bool untouched = false;
    bool displaced = false;
  };

  void follow(const GameSession& session, double clock_slack);
  void leave(const Track& track, const GameTree& next);
  void mention_waiting(const GameModule& game);
  std::vector<Kept>::iterator find(const std::string& id);
  Kept& unfinished_at(const GameModule& game, std::size_t index);
  void write(const Kept& kept, bool played);

  DataFolder* folder_;
  Modules modules_;
  StoredFile file_;
  std::vector<Kept> kept_;               // the most recently played first
  std::map<std::string, Track> tracks_;  // by the game's id
};

}  // namespace ply::storage
