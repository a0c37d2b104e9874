#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "play/game_session.hpp"
#include "storage/data_folder.hpp"
#include "storage/library/library.hpp"

namespace ply::storage {

/// Keeps the library up to date with the games on the window's boards, and holds what a frame needs
/// of it at once: the ladder, and the unfinished games that the lobby offers. The library itself
/// lives on the writer's thread, for which only the constructor waits.
class LibrarySync final : public Ladder {
 public:
  /// Older unfinished games are continued from the library's list.
  static constexpr int kMostInLobby = 20;

  enum class Board : std::uint8_t {
    Play,
    /// Its game is stored once the user has changed it.
    Analysis,
    /// Its game is stored even unchanged, since the user has had it valued or reviewed.
    Studied,
  };

  /// `folder` must outlive it.
  LibrarySync(DataFolder& folder, Modules modules);

  const LadderRecord& record(const std::string& game) const override;
  void enter(const std::string& game, const LadderResult& result) override;

  /// Stores what has changed. Call it every frame for each session; a running clock is stored only
  /// every few seconds, unless `exactly`.
  void follow(const GameSession& session, Board board, bool exactly = false);
  /// The session's next game comes from elsewhere, so it does not give up the one being followed.
  void displace(const GameSession& session) { tracks_[&session].displaced = true; }
  /// Stops following the session's game, which stays in the lobby if it is unfinished.
  void set_aside(const GameSession& session);

  /// The most recently played first. They last until the next change.
  std::vector<const GameTree*> unfinished(const GameModule& game) const;
  /// The game of the most recent of them all. May be null.
  const GameModule* latest() const;
  /// The game of the library's newest entry at start-up. May be null.
  const GameModule* played_before() const { return played_before_; }
  /// These two take an index into unfinished().
  void resume(GameSession& session, std::size_t index);
  void put_away(GameSession& session, std::size_t index);

  /// Puts an unfinished game of the library back into play.
  void resume(GameSession& session, LibraryGame stored);
  /// Says that the game just loaded on an analysis board is this one of the library.
  void attach(const GameSession& analysis, const LibraryGame& stored);
  /// Says that the game just loaded on an analysis board is the finished one of `played`.
  void attach(const GameSession& analysis, const GameSession& played);
  /// Whether the session's game is in the library.
  bool has(const GameSession& session) const;
  /// A deleted game leaves the lobby. Returns the session that was playing it, if any.
  const GameSession* set_deleted(GameId id, bool deleted);

  /// Binds `job(library)` for the writer's thread, where it will see every change so far.
  template <class Job>
  auto bind(Job job) {
    folder_->start_writing();
    return [library = library_, job = std::move(job)] { return job(*library); };
  }

  /// Runs such a job, and returns its future.
  template <class Job>
  auto ask(Job job) {
    return folder_->writer().add(bind(std::move(job)));
  }

  /// Runs a job that changes the library, and tries it again until it succeeds.
  void write(std::function<void(Library&)> job) {
    folder_->write({[library = library_, job = std::move(job)] { job(*library); }});
  }

 private:
  /// Where one game is stored, as the writer's thread finds out.
  struct Place {
    explicit Place(GameVersion stored = {}) : id(stored.id), token(stored.token) {}

    std::atomic<GameId> id;
    std::int64_t token;
    std::atomic<bool> moves_to_front = false;  // with its next write, which may replace others
  };
  struct Unfinished {
    GameTree game;
    std::shared_ptr<Place> place;
    bool mentioned = false;  // to the user, as waiting
  };
  /// What tells that a session has changed, without a look at every node.
  struct Fingerprint {
    std::uint64_t revision = 0;
    NodeId next_id{};
    GameInfo info;
    NodeId shown{};
    std::vector<PlayerSpec> players;
    bool assisted = false;

    bool operator==(const Fingerprint&) const = default;
  };
  /// What is known of the game that a session holds.
  struct Track {
    std::optional<std::uint64_t> game_number;
    std::shared_ptr<Place> place;  // null until there is something to store
    GameStatus status = GameStatus::Analysis;
    Fingerprint seen;
    double clock_seen = 0;
    std::string date;
    bool displaced = false;
  };

  static Fingerprint fingerprint_of(const GameSession& session);
  Track& start_track(const GameSession& session);
  void leave(const Track& track, const GameSession& next);
  void store(Track& track, const GameSession& session, Board board, bool changed);
  void close(std::vector<Unfinished>::iterator listed);
  void resume(GameSession& session, Unfinished game);
  void mention_waiting(const GameModule& game);
  std::vector<Unfinished>::iterator unfinished_at(const GameModule& game, std::size_t index);

  DataFolder* folder_;
  Modules modules_;
  std::shared_ptr<Library> library_;
  LadderRecords ladder_;
  const GameModule* played_before_ = nullptr;
  std::vector<Unfinished> unfinished_;  // the most recently played first
  std::map<const GameSession*, Track> tracks_;
};

}  // namespace ply::storage
