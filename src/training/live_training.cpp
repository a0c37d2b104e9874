#include "training/live_training.hpp"

#include <algorithm>

namespace ply::learn {
namespace {

/// The moves of a game as a learner is shown them, none of them marked as its own.
std::vector<Turn> turns_of(const Environment& environment, const GameCursor& cursor) {
  std::vector<Turn> turns;
  const auto add = [&](Move move) {
    turns.push_back({environment.observe(cursor.position_at(turns.size())), code_of(move)});
  };
  for (const Move move : cursor.moves()) add(move);
  if (cursor.refused()) add(*cursor.refused());
  return turns;
}

/// A resignation or a lost clock says nothing about the last move.
bool ended_by_a_move(const GameCursor& cursor) {
  return cursor.refused() ||
         (!cursor.moves().empty() && cursor.position_at(cursor.moves().size()).outcome());
}

}  // namespace

LiveTraining::LiveTraining(LearnerRegistry& registry, GameSession& session)
    : registry_(&registry), session_(&session), rng_(session.seed()) {
  session.set_host(this);
}

void LiveTraining::update(double seconds) {
  registry_->update(seconds);
  if (const LearnerKind* opened = registry_->take_opened()) {
    stop_watching();
    seat(*opened);
    session_->set_player(*side(),
                         registry_->environment().spec_of(*opened));  // in place of any guest
  }
  for (const Side each : kSides) match_settings(each);
  follow_game();
  teach_or_take_back();
  if (!session_->paused() || replay_) waited_ += seconds;
  if (watch_) go_on_watching();
  if (replay_) go_on_replaying();
}

LearnerController* LiveTraining::controller_at(Side side) const {
  const PlayerSpec& player = session_->seat(side).player;
  if (!hosts(player)) return nullptr;
  LearnerController& found = registry_->controller_for(player);
  return found.ready() ? &found : nullptr;
}

std::optional<Side> LiveTraining::side() const {
  if (watch_ && hosts(session_->seat(watch_->side).player)) return watch_->side;
  std::optional<Side> found;
  for (const Side each : kSides) {
    const PlayerSpec& player = session_->seat(each).player;
    if (hosts(player) && (!found || &kind_of(player) == preferred_)) found = each;
  }
  return found;
}

LearnerController* LiveTraining::controller() const {
  const auto seated = side();
  return seated ? controller_at(*seated) : nullptr;
}

void LiveTraining::seat(const LearnerKind& kind) {
  stop_watching();
  const std::optional<Side> shown = side();
  preferred_ = &kind;
  for (const Side each : kSides) {
    const PlayerSpec& player = session_->seat(each).player;
    if (hosts(player) && &kind_of(player) == &kind) return;
  }
  const bool human_second = session_->seat(Side::Second).player.is_human() &&
                            !session_->seat(Side::First).player.is_human();
  session_->set_player(shown.value_or(human_second ? Side::First : Side::Second),
                       registry_->environment().spec_of(kind));
}

const LiveTraining::LearnedGame* LiveTraining::learned_game() const {
  const auto found = std::ranges::find(learned_games_, controller(), &LearnedGame::controller);
  const bool fresh =
      found != learned_games_.end() && found->controller->is_latest(found->update_id);
  return fresh ? &*found : nullptr;
}

void LiveTraining::train(const std::optional<PlayerSpec>& trainer, int games) {
  stop_watching();
  if (LearnerController* learner = controller())
    learner->train({trainer_of(trainer), games, rng_.next()});
}

void LiveTraining::watch(const std::optional<PlayerSpec>& trainer) {
  stop_watching();
  LearnerController* learner = controller();
  if (!learner) return;
  const Side own = *side();
  const PlayerSpec seated = trainer.value_or(session_->seat(own).player);
  const PlayerSpec displaced = session_->seat(opponent(own)).player;
  watch_ = {own, learner, seated.type, trainer_of(trainer), displaced, own};
  session_->set_player(opponent(own), seated);
  session_->set_paused(false);
  session_->reset_scoreboard();
  start_watched_game();
}

void LiveTraining::stop_watching() {
  if (!watch_) return;
  const Watch ended = *std::exchange(watch_, std::nullopt);
  session_->set_player(opponent(ended.side), ended.displaced);
  if (ended.side != ended.former_side) session_->swap_seats();
  session_->load(GameTree(session_->game().start_position()));
  session_->reset_scoreboard();
  session_->set_paused(false);
}

void LiveTraining::replay_loss() {
  stop_watching();
  const LearnerController* learner = controller();
  if (!learner || !learner->audit() || !learner->audit()->example) return;
  LosingLine line = *learner->audit()->example;
  if (side() != line.seat) session_->swap_seats();
  line.cursor.seek(0);
  session_->load(line.cursor.bookmarked());
  follow_game();
  replay_.emplace(Replay{1});
}

std::optional<Move> LiveTraining::choose() {
  follow_game();
  const Side mover = session_->position().side_to_move();
  const LearnerController* chooser = controller_at(mover);
  if (!chooser || matched_[mover] != session_->seat(mover).player) return std::nullopt;

  const Observation board = registry_->environment().observe(session_->position());
  const Learner& learner = *chooser->snapshot().learner;
  const std::size_t ply = session_->cursor().ply();
  int cell = 0;
  if (!watch_) {
    cell = learner.favourites(board).pick(rng_);
  } else {
    const std::vector<Turn> turns = turns_of(registry_->environment(), session_->cursor());
    const Practice practice{std::span(turns).first(ply),
                            std::holds_alternative<Itself>(watch_->trainer)};
    const auto* second = std::get_if<LearnerSnapshot>(&watch_->trainer);
    if (second && mover != watch_->side) {
      return move_to(second->learner->explore(board, practice, rng_));
    }
    cell = learner.explore(board, practice, rng_);
  }
  proposals_.insert_or_assign(ply, Proposal{chooser, move_to(cell)});
  return move_to(cell);
}

std::optional<double> LiveTraining::pace() const {
  constexpr double kSecondsToReadValues = 1.2;
  if (watch_) return watch_pace_;
  const Side mover = session_->position().side_to_move();
  const bool has_reader = shows_values_ && session_->seat(opponent(mover)).player.is_human();
  if (has_reader && hosts(session_->seat(mover).player)) return kSecondsToReadValues;
  return std::nullopt;
}

/// A seat that was edited retunes its learner. A newly seated learner keeps its own settings,
/// but for those that the seat gives.
void LiveTraining::match_settings(Side side) {
  LearnerController* seated = controller_at(side);
  std::optional<PlayerSpec>& matched = matched_[side];
  if (!seated) {
    matched.reset();
    return;
  }
  const PlayerSpec& player = session_->seat(side).player;
  if (player != matched) {
    const bool edited = matched && &registry_->controller_for(*matched) == seated;
    seated->retune(edited ? player.settings
                          : overridden(seated->snapshot().spec.settings, player.settings));
  }
  matched = seated->snapshot().spec;
  if (const std::string& file = player.settings.text(kFileKey); !file.empty()) {
    matched->settings.set_text(kFileKey, file);
  }
  session_->set_player(side, *matched);
}

void LiveTraining::follow_game() {
  if (std::exchange(game_number_, session_->game_number()) == session_->game_number()) return;
  proposals_.clear();
  learned_games_.clear();
  taught_ = false;
  replay_.reset();
  waited_ = 0;
}

void LiveTraining::teach_or_take_back() {
  if (session_->taken_back()) {
    std::erase_if(learned_games_, [](const LearnedGame& each) {
      return each.controller->take_back(each.update_id);
    });
    taught_ = !learned_games_.empty();
    return;
  }
  if (taught_ || proposals_.empty() || !ended_by_a_move(session_->cursor())) return;
  taught_ = true;
  waited_ = 0;
  for (const Side each : kSides) {
    LearnerController* learner = controller_at(each);
    if (!learner || (each == Side::Second && learner == controller_at(Side::First))) continue;
    Episode game = episode_for(learner);
    if (std::ranges::none_of(game.turns, &Turn::own)) continue;
    if (const auto update_id = learner->teach(game))
      learned_games_.push_back({learner, game, *update_id});
  }
  if (auto* second = watch_ ? std::get_if<LearnerSnapshot>(&watch_->trainer) : nullptr) {
    Episode game = episode_for(watch_->controller);
    change_sides(game);
    second->learn(game);
  }
}

Episode LiveTraining::episode_for(const LearnerController* controller) const {
  const GameCursor& cursor = session_->cursor();
  Episode game{turns_of(registry_->environment(), cursor)};
  const Side last = cursor.position_at(game.turns.size() - 1).side_to_move();
  game.ending = ending_for(last, *cursor.final_outcome());
  for (const auto& [ply, proposal] : proposals_) {
    if (ply >= game.turns.size()) break;
    game.turns[ply].own =
        proposal.controller == controller && code_of(proposal.move) == game.turns[ply].cell;
  }
  return game;
}

Trainer LiveTraining::trainer_of(const std::optional<PlayerSpec>& player) const {
  if (!player) return Itself{};
  if (hosts(*player)) return registry_->controller_for(*player).snapshot();
  return *player;
}

void LiveTraining::start_watched_game() {
  const LearnerSnapshot& snapshot = watch_->controller->snapshot();
  const Pairing pairing = next_pairing(registry_->environment(),
                                       wants_drills(snapshot.spec.settings), snapshot.games, rng_);
  if (std::exchange(watch_->side, pairing.side) != pairing.side) session_->swap_seats();
  session_->load(GameTree(pairing.start->position));
}

void LiveTraining::go_on_watching() {
  const Side other = opponent(watch_->side);
  if (controller_at(watch_->side) != watch_->controller) {
    // The user has taken the learner's seat: it takes the trainer's, so as to stay in the game.
    if (session_->seat(watch_->side).player.is_human()) {
      session_->set_player(other, watch_->controller->snapshot().spec);
    }
    watch_.reset();
  } else if (session_->seat(other).player.type != watch_->opponent) {
    watch_.reset();
  } else if (!session_->cursor().outcome()) {
    waited_ = 0;
  } else if (waited_ >= 0.3 + 3 * watch_pace_) {
    start_watched_game();
  }
}

void LiveTraining::go_on_replaying() {
  constexpr double kStepSeconds = 1.1;
  const GameCursor& cursor = session_->cursor();
  if (cursor.rewritten()) {
    replay_.reset();
    return;
  }
  std::optional<std::size_t>& next = replay_->next_ply;
  if (cursor.at_end() || next != cursor.ply() + 1) next.reset();
  if (!next || waited_ < kStepSeconds) return;
  session_->seek((*next)++);
  waited_ = 0;
}

}  // namespace ply::learn
