#include "storage/recent_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

#include "storage/json_document.hpp"
#include "storage/merge.hpp"
#include "storage/restore.hpp"

namespace ply::storage {
namespace {

constexpr std::size_t kMaxAutosaveMb = 128;
constexpr double kSecondsBetweenClockSaves = 2;
constexpr const char* kIdTag = "Id";
constexpr const char* kStatusTag = "Status";
constexpr const char* kUnfinishedStatus = "unfinished";

std::string new_id() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

void check_autosave(std::string_view text, Modules modules) {
  for (int number = 1; const ListItem& item : split_games(text)) {
    try {
      parse_game(item.text, modules);
    } catch (const InputError& error) {
      throw InputError(fmt::format("game {}: {}", number, error.what()));
    }
    ++number;
  }
}

/// What can be told of an entry without playing through it.
struct Heading {
  std::string id;
  bool unfinished = false;
};

Heading heading_of(std::string_view entry) {
  const Json json = parse_json(entry);
  const Json* tags = member(json, "tags", Json::value_t::object);
  const std::string status = tags ? text_member(*tags, kStatusTag) : "";
  const bool has_result = json.contains("result") && !json["result"].is_null();
  return {tags ? text_member(*tags, kIdTag) : "",
          status.empty() ? !has_result : status == kUnfinishedStatus};
}

/// One game's part in the file.
struct Revision {
  std::string id;
  std::string source;
  std::optional<GameTree> game;  // none removes it
  bool to_front = false;

  std::string operator()(const std::optional<std::string>& text) const {
    std::vector<std::pair<std::string, bool>> entries;  // with whether each is unfinished
    std::optional<std::ptrdiff_t> place;
    for (const ListItem& item : text ? split_games(*text) : std::vector<ListItem>()) {
      const Heading heading = heading_of(item.text);
      if (heading.id == id || item.text == source) {
        place = std::ssize(entries);
      } else {
        entries.emplace_back(item.text, heading.unfinished);
      }
    }
    if (game) {
      entries.emplace(entries.begin() + (to_front ? 0 : place.value_or(0)), game_text(*game),
                      game->info().tag(kStatusTag) == kUnfinishedStatus);
    }
    std::vector<std::string> kept;
    std::size_t unfinished = 0;
    std::size_t others = 0;
    for (auto& [entry, is_unfinished] : entries) {
      const bool fits = is_unfinished ? ++unfinished <= RecentGames::kMostUnfinished
                                      : ++others <= RecentGames::kMostOthers;
      if (fits) kept.push_back(std::move(entry));
    }
    return file_text(kept);
  }
};

bool has_moves(const GameTree& game) { return game.first_child(NodeId::Root).has_value(); }

bool is_bare_start(const GameTree& game, const GameModule& module) {
  return !has_moves(game) && game.start().hash() == module.start_position().hash();
}

bool same_play(const GameTree& a, const GameTree& b) {
  return a.next_id() == b.next_id() && a.main_line() == b.main_line() &&
         a.info().verdict == b.info().verdict;
}

/// The clock that runs is on the node that is on the board.
bool same_state(const GameTree& a, const GameTree& b, double clock_slack) {
  if (!same_play(a, b) || a.info() != b.info()) return false;
  const NodeId shown = a.info().bookmark.value_or(a.end_of_line());
  return std::ranges::equal(a.notes(shown).clocks.items, b.notes(shown).clocks.items,
                            [clock_slack](const auto& x, const auto& y) {
                              return x && y ? std::abs(*x - *y) <= clock_slack : x == y;
                            });
}

}  // namespace

RecentGames::RecentGames(DataFolder& folder, Modules modules)
    : folder_(&folder),
      modules_(modules),
      file_{"autosave.json", kMaxAutosaveMb,
            [modules](std::string_view text) { check_autosave(text, modules); }} {
  const auto text = folder.read(file_);
  if (!text) return;
  for (const ListItem& item : split_games(*text)) {
    if (!heading_of(item.text).unfinished) continue;
    GameTree game = parse_game(item.text, modules);
    std::erase_if(game.info().tags,
                  [](const auto& tag) { return tag.first == kIdTag || tag.first == kStatusTag; });
    kept_.push_back({std::move(game), new_id(), std::string(item.text)});
  }
}

void RecentGames::follow(const GameSession& session) {
  follow(session, session.clock_running() ? kSecondsBetweenClockSaves : 0);
}

void RecentGames::follow_exactly(const GameSession& session) { follow(session, 0); }

void RecentGames::follow(const GameSession& session, double clock_slack) {
  GameTree now = game_in_play(session);
  Track& track = tracks_[session.game().id];
  if (track.game_number != session.game_number()) {
    leave(track, now);
    const bool launched = !track.game_number;
    track = {.game_number = session.game_number(),
             .untouched = !launched && !is_bare_start(now, session.game())};
  }

  auto kept = find(track.id);
  const bool is_new = kept == kept_.end();
  if (is_new) {
    if (is_bare_start(now, session.game())) return;
    mention_waiting(session.game());
    track.id = new_id();
    kept = kept_.insert(kept_.begin(), {.game = now, .id = track.id, .unfinished = false});
  } else if (same_state(kept->game, now, clock_slack)) {
    return;
  }
  const bool played = !same_play(kept->game, now);
  track.untouched = track.untouched && !played;
  // Undoing the last move opens a game again; looking back over it does not.
  kept->unfinished = !session.cursor().final_outcome() ||
                     (now.info().bookmark && (kept->unfinished || session.taken_back()));
  kept->game = std::move(now);
  kept->mentioned = false;
  write(*kept, played || is_new);
  if (played) std::rotate(kept_.begin(), kept, kept + 1);
}

void RecentGames::leave(const Track& track, const GameTree& next) {
  const auto kept = find(track.id);
  if (kept == kept_.end()) return;
  const bool given_up = is_bare_start(next, module_named(next.info().game, modules_)) ||
                        (!has_moves(next) && next.start().hash() == kept->game.start().hash());
  if (track.untouched) {
    folder_->update(file_, {Revision{kept->id}, kept->id});
  } else if (kept->unfinished) {
    if (!given_up || track.displaced) return;
    kept->unfinished = false;
    write(*kept, false);
  }
  kept_.erase(kept);
}

void RecentGames::mention_waiting(const GameModule& game) {
  for (Kept& kept : kept_) {
    if (kept.game.info().game != game.id || !kept.unfinished) continue;
    if (std::exchange(kept.mentioned, true)) continue;
    folder_->writer().notices().queue("Your unfinished game is waiting in the lobby.");
  }
}

void RecentGames::displace(const GameModule& game) { tracks_[game.id].displaced = true; }

void RecentGames::set_aside(const GameModule& game) {
  Track& track = tracks_[game.id];
  if (const auto kept = find(track.id); kept != kept_.end() && !kept->unfinished) kept_.erase(kept);
  track.id.clear();
}

std::vector<const GameTree*> RecentGames::unfinished(const GameModule& game) const {
  std::vector<const GameTree*> games;
  for (const Kept& kept : kept_) {
    if (kept.unfinished && kept.game.info().game == game.id) games.push_back(&kept.game);
  }
  return games;
}

const GameModule* RecentGames::latest() const {
  const auto found = std::ranges::find_if(kept_, &Kept::unfinished);
  return found == kept_.end() ? nullptr : &module_named(found->game.info().game, modules_);
}

void RecentGames::resume(GameSession& session, std::size_t index) {
  const std::string id = unfinished_at(session.game(), index).id;
  const auto chosen = find(id);
  std::rotate(kept_.begin(), chosen, chosen + 1);
  if (tracks_[session.game().id].id == id) return;
  session.set_paused(false);
  session.reset_scoreboard();
  if (std::string remark = restore(session, kept_.front().game, Origin::Own); !remark.empty()) {
    folder_->writer().notices().queue(std::move(remark));
  }
  set_aside(session.game());
  tracks_[session.game().id] = {session.game_number(), id};
}

void RecentGames::put_away(GameSession& session, std::size_t index) {
  Kept& kept = unfinished_at(session.game(), index);
  kept.unfinished = false;
  write(kept, false);
  if (tracks_[session.game().id].id == kept.id)
    session.load(GameTree(session.game().start_position()));
  kept_.erase(find(kept.id));
}

std::vector<RecentGames::Kept>::iterator RecentGames::find(const std::string& id) {
  return std::ranges::find(kept_, id, &Kept::id);
}

RecentGames::Kept& RecentGames::unfinished_at(const GameModule& game, std::size_t index) {
  const GameTree* wanted = unfinished(game).at(index);
  return *std::ranges::find_if(kept_, [wanted](const Kept& kept) { return &kept.game == wanted; });
}

void RecentGames::write(const Kept& kept, bool played) {
  GameTree game = kept.game;
  game.info().set_tag(kIdTag, kept.id);
  game.info().set_tag(kStatusTag, kept.unfinished ? kUnfinishedStatus : "closed");
  // A lesser change may replace a move that is still waiting, and must not lose its place.
  const bool to_front = played || (kept.unfinished && &kept == &kept_.front());
  folder_->update(file_,
                  {Revision{kept.id, kept.source, std::move(game), to_front}, kept.id, played});
}

}  // namespace ply::storage
