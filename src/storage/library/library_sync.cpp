#include "storage/library/library_sync.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "play/ladder_tracker.hpp"
#include "storage/restore.hpp"

namespace ply::storage {
namespace {

constexpr double kSecondsBetweenClockWrites = 2;

/// The usual start, with nothing played or written on it.
bool is_blank(const GameSession& session) {
  const GameTree& game = session.cursor().tree();
  const bool introduced = session.analysing() && !game.notes(NodeId::Root).comment.empty();
  return !game.first_child(NodeId::Root) && !introduced &&
         game.start().hash() == session.game().start_position().hash();
}

double movers_clock(const GameSession& session) {
  const GameCursor& cursor = session.cursor();
  return cursor.notes_at(cursor.ply()).clocks[cursor.position().side_to_move()].value_or(0);
}

}  // namespace

LibrarySync::LibrarySync(DataFolder& folder, Modules modules)
    : folder_(&folder),
      modules_(modules),
      library_(std::make_shared<Library>(folder.path(), modules)) {
  Notices& notices = folder.writer().notices();
  if (folder.writable()) {
    folder.write({[library = library_, &notices] {
      for (const std::string& trouble : library->import_old_files()) notices.warn(trouble);
    }});
  }
  const auto read = [&](Library& library) {
    ladder_ = library.ladder();
    const auto newest = std::ranges::find(modules_, library.newest_game(), &GameModule::id);
    if (newest != modules_.end()) played_before_ = *newest;
    for (const GameId id : library.waiting(kMostInLobby)) {
      try {
        LibraryGame stored = library.load(id);
        unfinished_.push_back({std::move(stored.game), std::make_shared<Place>(stored.version)});
      } catch (const InputError& error) {
        notices.warn(fmt::format("An unfinished game is damaged: {}.", error.what()));
      }
    }
  };
  try {
    ask(read).get();
  } catch (const std::exception& error) {
    notices.warn(capitalised(error.what()) + '.');
  }
}

const LadderRecord& LibrarySync::record(const std::string& game) const {
  static const LadderRecord kBlank;
  const auto found = ladder_.find(game);
  return found == ladder_.end() ? kBlank : found->second;
}

void LibrarySync::enter(const std::string& game, const LadderResult& result) {
  ladder_[game].add(result);
  write([game, result](Library& library) { library.add_result(game, result); });
}

LibrarySync::Fingerprint LibrarySync::fingerprint_of(const GameSession& session) {
  const GameTree& game = session.cursor().tree();
  return {game.revision(),
          game.next_id(),
          game.info(),
          session.cursor().node(),
          {session.seat(Side::First).player, session.seat(Side::Second).player},
          session.assisted()};
}

void LibrarySync::follow(const GameSession& session, Board board, bool exactly) {
  Track& track = tracks_[&session];
  if (track.game_number != session.game_number()) {
    leave(track, session);
    start_track(session);
  }
  Fingerprint now = fingerprint_of(session);
  // A running clock edits the tree in every frame, and is no change to the game.
  const bool ticking = session.clock_running() && now.next_id == track.seen.next_id;
  if (ticking && !exactly &&
      std::abs(movers_clock(session) - track.clock_seen) < kSecondsBetweenClockWrites) {
    now.revision = track.seen.revision;
  }
  const bool changed =
      (now.revision != track.seen.revision && !ticking) || now.info != track.seen.info;
  const bool due = track.place
                       ? changed || (now != track.seen && track.status == GameStatus::Waiting)
                       : (changed || board != Board::Analysis) && !is_blank(session);
  track.seen = std::move(now);
  if (due) store(track, session, board, changed || !track.place);
}

LibrarySync::Track& LibrarySync::start_track(const GameSession& session) {
  return tracks_[&session] = {.game_number = session.game_number(),
                              .seen = fingerprint_of(session),
                              .date = today()};
}

/// Starting again from a game's own board gives it up.
void LibrarySync::leave(const Track& track, const GameSession& next) {
  const auto left = std::ranges::find(unfinished_, track.place, &Unfinished::place);
  if (left == unfinished_.end() || track.displaced) return;
  const bool restarted =
      next.cursor().moves().empty() && next.position().hash() == left->game.start().hash();
  if (restarted || is_blank(next)) close(left);
}

void LibrarySync::store(Track& track, const GameSession& session, Board board, bool changed) {
  const bool in_play = board == Board::Play;
  if (!track.place) {
    if (in_play) mention_waiting(session.game());
    track.place = std::make_shared<Place>();
  }
  GameTree game = session.record();
  if (game.info().tag("Date").empty()) game.info().set_tag("Date", track.date);
  track.clock_seen = movers_clock(session);

  if (in_play) {
    track.status = game.outcome() ? GameStatus::Played : GameStatus::Waiting;
    auto listed = std::ranges::find(unfinished_, track.place, &Unfinished::place);
    if (listed != unfinished_.end()) listed = unfinished_.erase(listed);
    if (track.status == GameStatus::Waiting) {
      unfinished_.insert(changed ? unfinished_.begin() : listed, {game, track.place});
    }
  } else if (!session.analysing()) {
    track.status = GameStatus::Played;
  }
  if (changed) track.place->moves_to_front = true;
  const auto write = [library = library_, place = track.place, status = track.status,
                      game = std::make_shared<const GameTree>(std::move(game))] {
    const bool to_front = place->moves_to_front.exchange(false);
    try {
      const GameVersion written =
          library->store({place->id, place->token}, *game, status, to_front);
      place->id = written.id;
      place->token = written.token;
    } catch (...) {
      if (to_front) place->moves_to_front = true;
      throw;
    }
  };
  folder_->write({write, fmt::to_string(fmt::ptr(track.place.get())), changed});
}

/// Takes a game out of the lobby, which gives it up.
void LibrarySync::close(std::vector<Unfinished>::iterator listed) {
  give_up(*this, module_named(listed->game.info().game, modules_), listed->game);
  folder_->write({[library = library_, place = listed->place] { library->put_away(place->id); }});
  unfinished_.erase(listed);
}

void LibrarySync::mention_waiting(const GameModule& game) {
  for (Unfinished& other : unfinished_) {
    if (other.game.info().game != game.id || std::exchange(other.mentioned, true)) continue;
    folder_->writer().notices().queue("Your unfinished game is waiting in the lobby.");
  }
}

void LibrarySync::set_aside(const GameSession& session) { tracks_.erase(&session); }

std::vector<const GameTree*> LibrarySync::unfinished(const GameModule& game) const {
  std::vector<const GameTree*> games;
  for (const Unfinished& each : unfinished_) {
    if (each.game.info().game == game.id) games.push_back(&each.game);
  }
  return games;
}

const GameModule* LibrarySync::latest() const {
  return unfinished_.empty() ? nullptr
                             : &module_named(unfinished_.front().game.info().game, modules_);
}

std::vector<LibrarySync::Unfinished>::iterator LibrarySync::unfinished_at(const GameModule& game,
                                                                          std::size_t index) {
  const GameTree* wanted = unfinished(game).at(index);
  return std::ranges::find_if(unfinished_,
                              [wanted](const auto& each) { return &each.game == wanted; });
}

void LibrarySync::resume(GameSession& session, std::size_t index) {
  resume(session, *unfinished_at(session.game(), index));
}

void LibrarySync::resume(GameSession& session, LibraryGame stored) {
  const auto listed = std::ranges::find_if(
      unfinished_, [&](const Unfinished& each) { return each.place->id == stored.version.id; });
  const bool on_board = listed != unfinished_.end() && listed->place == tracks_[&session].place;
  auto place = on_board ? listed->place : std::make_shared<Place>(stored.version);
  if (listed != unfinished_.end()) unfinished_.erase(listed);
  resume(session, Unfinished{std::move(stored.game), std::move(place)});
}

void LibrarySync::resume(GameSession& session, Unfinished game) {
  if (tracks_[&session].place != game.place) {
    session.set_paused(false);
    session.reset_scoreboard();
    folder_->writer().notices().queue(restore(session, game.game, Origin::Own));
    Track& track = start_track(session);
    track.place = game.place;
    track.status = GameStatus::Waiting;
  }
  std::erase_if(unfinished_, [&](const Unfinished& each) { return each.place == game.place; });
  unfinished_.insert(unfinished_.begin(), std::move(game));
}

void LibrarySync::put_away(GameSession& session, std::size_t index) {
  const auto listed = unfinished_at(session.game(), index);
  const bool on_board = tracks_[&session].place == listed->place;
  close(listed);
  if (on_board) session.load(GameTree(session.game().start_position()));
}

void LibrarySync::attach(const GameSession& analysis, const LibraryGame& stored) {
  Track& track = start_track(analysis);
  // Notes on a game that is still to be played go to a copy.
  if (stored.status != GameStatus::Analysis && !stored.game.outcome()) return;
  track.place = std::make_shared<Place>(stored.version);
  track.status = std::max(stored.status, GameStatus::Played);
}

void LibrarySync::attach(const GameSession& analysis, const GameSession& played) {
  Track& track = start_track(analysis);
  const Track& source = tracks_[&played];
  if (!source.place || source.status != GameStatus::Played) return;
  track.place = std::make_shared<Place>();
  track.status = GameStatus::Played;
  // As a write, so that it comes between those of the played game and those of the analysis.
  folder_->write({[from = source.place, to = track.place] {
    to->id = from->id.load();
    to->token = from->token;
  }});
}

bool LibrarySync::has(const GameSession& session) const {
  const auto track = tracks_.find(&session);
  return track != tracks_.end() && track->second.place;
}

const GameSession* LibrarySync::set_deleted(GameId id, bool deleted) {
  folder_->write({[library = library_, id, deleted] { library->set_deleted(id, deleted); }});
  const auto listed = std::ranges::find_if(
      unfinished_, [id](const Unfinished& each) { return each.place->id == id; });
  if (listed == unfinished_.end()) return nullptr;
  const auto playing = std::ranges::find_if(
      tracks_, [&](const auto& entry) { return entry.second.place == listed->place; });
  close(listed);
  return playing == tracks_.end() ? nullptr : playing->first;
}

}  // namespace ply::storage
