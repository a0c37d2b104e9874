#include "match/learn/classroom.hpp"

#include <algorithm>

namespace ply::learn {
namespace {

/// The moves of a match as a learner is shown them, none of them marked as its own.
std::vector<Turn> turns_of(const Course& course, const Match& match) {
  std::vector<Turn> turns;
  const auto add = [&](Move move) {
    turns.push_back({course.see(match.position_at(turns.size())), code_of(move)});
  };
  for (const Move move : match.moves()) add(move);
  if (match.refused()) add(*match.refused());
  return turns;
}

/// A resignation or a lost clock says nothing about the last move.
bool ended_by_a_move(const Match& match) {
  return match.refused() ||
         (!match.moves().empty() && match.position_at(match.moves().size()).outcome());
}

}  // namespace

Classroom::Classroom(Lab& lab, Cabinet& cabinet)
    : lab_(&lab), cabinet_(&cabinet), rng_(cabinet.seed()) {
  cabinet.set_host(this);
}

void Classroom::update(double seconds) {
  lab_->update(seconds);
  if (const PlayerType* opened = lab_->take_opened()) {
    stop_watching();
    seat(*opened);
    cabinet_->set_player(*side(), PlayerSpec(*opened));  // in place of any guest
  }
  for (const Side each : kSides) match_settings(each);
  follow_game();
  teach_or_take_back();
  if (!cabinet_->paused() || replay_) waited_ += seconds;
  if (watch_) go_on_watching();
  if (replay_) go_on_replaying();
}

Desk* Classroom::desk_at(Side side) const {
  const PlayerSpec& player = cabinet_->seat(side).player;
  if (!hosts(player)) return nullptr;
  Desk& found = lab_->desk_for(player);
  return found.ready() ? &found : nullptr;
}

std::optional<Side> Classroom::side() const {
  if (watch_ && hosts(cabinet_->seat(watch_->side).player)) return watch_->side;
  std::optional<Side> found;
  for (const Side each : kSides) {
    const PlayerSpec& player = cabinet_->seat(each).player;
    if (hosts(player) && (!found || player.type == preferred_)) found = each;
  }
  return found;
}

Desk* Classroom::desk() const {
  const auto seated = side();
  return seated ? desk_at(*seated) : nullptr;
}

void Classroom::seat(const PlayerType& type) {
  stop_watching();
  const std::optional<Side> shown = side();
  preferred_ = &type;
  for (const Side each : kSides) {
    if (cabinet_->seat(each).player.type == &type) return;
  }
  const bool human_second = cabinet_->seat(Side::Second).player.is_human() &&
                            !cabinet_->seat(Side::First).player.is_human();
  cabinet_->set_player(shown.value_or(human_second ? Side::First : Side::Second), PlayerSpec(type));
}

const Classroom::Lesson* Classroom::lesson() const {
  const auto found = std::ranges::find(lessons_, desk(), &Lesson::desk);
  const bool fresh = found != lessons_.end() && found->desk->is_latest(found->ticket);
  return fresh ? &*found : nullptr;
}

void Classroom::train(const PlayerType* trainer, int games) {
  stop_watching();
  if (Desk* pupil = desk()) pupil->train({trainer_of(trainer), games, rng_.next()});
}

void Classroom::watch(const PlayerType* trainer) {
  stop_watching();
  Desk* pupil = desk();
  if (!pupil) return;
  const Side own = *side();
  const PlayerSpec seated = trainer ? PlayerSpec(*trainer) : cabinet_->seat(own).player;
  const PlayerSpec displaced = cabinet_->seat(opponent(own)).player;
  watch_ = {own, pupil, seated.type, trainer_of(trainer), displaced, own};
  cabinet_->set_player(opponent(own), seated);
  cabinet_->set_paused(false);
  cabinet_->reset_scoreboard();
  start_watched_game();
}

void Classroom::stop_watching() {
  if (!watch_) return;
  const Watch ended = *std::exchange(watch_, std::nullopt);
  cabinet_->set_player(opponent(ended.side), ended.displaced);
  if (ended.side != ended.former_side) cabinet_->swap_seats();
  cabinet_->load(Match(cabinet_->game().start_position()));
  cabinet_->reset_scoreboard();
  cabinet_->set_paused(false);
}

void Classroom::replay_loss() {
  stop_watching();
  const Desk* pupil = desk();
  if (!pupil || !pupil->audit() || !pupil->audit()->example) return;
  LosingLine line = *pupil->audit()->example;
  if (side() != line.seat) cabinet_->swap_seats();
  line.match.seek(0);
  cabinet_->load(std::move(line.match));
  follow_game();
  replay_.emplace(Replay{1});
}

std::optional<Move> Classroom::choose() {
  follow_game();
  const Side mover = cabinet_->position().side_to_move();
  const Desk* chooser = desk_at(mover);
  if (!chooser || matched_[mover] != cabinet_->seat(mover).player) return std::nullopt;

  const Sight board = lab_->course().see(cabinet_->position());
  const Learner& learner = *chooser->pupil().learner;
  const std::size_t ply = cabinet_->match().cursor();
  int cell = 0;
  if (!watch_) {
    cell = learner.favourites(board).pick(rng_);
  } else if (const auto* second = std::get_if<Pupil>(&watch_->trainer);
             second && mover != watch_->side) {
    return move_to(second->learner->favourites(board).pick(rng_));
  } else {
    const std::vector<Turn> turns = turns_of(lab_->course(), cabinet_->match());
    const bool alone = std::holds_alternative<Itself>(watch_->trainer);
    cell = learner.explore(board, {std::span(turns).first(ply), alone}, rng_);
  }
  proposals_.insert_or_assign(ply, Proposal{chooser, move_to(cell)});
  return move_to(cell);
}

std::optional<double> Classroom::pace() const {
  constexpr double kSecondsToReadValues = 1.2;
  if (watch_) return watch_pace_;
  const Side mover = cabinet_->position().side_to_move();
  const bool has_reader = shows_values_ && cabinet_->seat(opponent(mover)).player.is_human();
  if (has_reader && hosts(cabinet_->seat(mover).player)) return kSecondsToReadValues;
  return std::nullopt;
}

/// A seat that was edited retunes its learner. A newly seated learner keeps its own settings,
/// but for those that the seat gives.
void Classroom::match_settings(Side side) {
  Desk* seated = desk_at(side);
  std::optional<PlayerSpec>& matched = matched_[side];
  if (!seated) {
    matched.reset();
    return;
  }
  const PlayerSpec& player = cabinet_->seat(side).player;
  if (player != matched) {
    const bool edited = matched && &lab_->desk_for(*matched) == seated;
    seated->retune(edited ? player.settings
                          : overridden(seated->pupil().spec.settings, player.settings));
  }
  matched = seated->pupil().spec;
  if (const std::string& file = player.settings.text(kFileKey); !file.empty()) {
    matched->settings.set_text(kFileKey, file);
  }
  cabinet_->set_player(side, *matched);
}

void Classroom::follow_game() {
  if (std::exchange(game_number_, cabinet_->game_number()) == cabinet_->game_number()) return;
  proposals_.clear();
  lessons_.clear();
  taught_ = false;
  replay_.reset();
  waited_ = 0;
}

void Classroom::teach_or_take_back() {
  if (cabinet_->taken_back()) {
    std::erase_if(lessons_, [](const Lesson& each) { return each.desk->take_back(each.ticket); });
    taught_ = !lessons_.empty();
    return;
  }
  if (taught_ || proposals_.empty() || !ended_by_a_move(cabinet_->match())) return;
  taught_ = true;
  waited_ = 0;
  for (const Side each : kSides) {
    Desk* pupil = desk_at(each);
    if (!pupil || (each == Side::Second && pupil == desk_at(Side::First))) continue;
    Episode game = episode_for(pupil);
    if (std::ranges::none_of(game.turns, &Turn::own)) continue;
    if (const auto ticket = pupil->teach(game)) lessons_.push_back({pupil, game, *ticket});
  }
  if (auto* second = watch_ ? std::get_if<Pupil>(&watch_->trainer) : nullptr) {
    Episode game = episode_for(watch_->desk);
    change_sides(game);
    second->learn(game);
  }
}

Episode Classroom::episode_for(const Desk* desk) const {
  const Match& match = cabinet_->match();
  Episode game{turns_of(lab_->course(), match)};
  const Side last = match.position_at(game.turns.size() - 1).side_to_move();
  game.ending = ending_for(last, *match.final_outcome());
  for (const auto& [ply, proposal] : proposals_) {
    if (ply >= game.turns.size()) break;
    game.turns[ply].own = proposal.desk == desk && code_of(proposal.move) == game.turns[ply].cell;
  }
  return game;
}

Trainer Classroom::trainer_of(const PlayerType* type) const {
  if (!type) return Itself{};
  PlayerSpec spec(*type);
  if (hosts(spec)) return lab_->desk_for(spec).pupil();
  return spec;
}

void Classroom::start_watched_game() {
  const Pupil& pupil = watch_->desk->pupil();
  const Pairing pairing =
      next_pairing(lab_->course(), wants_drills(pupil.spec.settings), pupil.games, rng_);
  if (std::exchange(watch_->side, pairing.side) != pairing.side) cabinet_->swap_seats();
  cabinet_->load(Match(pairing.start->position));
}

void Classroom::go_on_watching() {
  const Side other = opponent(watch_->side);
  if (desk_at(watch_->side) != watch_->desk) {
    // The user has taken the learner's seat: it takes the trainer's, so as to stay in the game.
    if (cabinet_->seat(watch_->side).player.is_human()) {
      cabinet_->set_player(other, watch_->desk->pupil().spec);
    }
    watch_.reset();
  } else if (cabinet_->seat(other).player.type != watch_->opponent) {
    watch_.reset();
  } else if (!cabinet_->match().outcome()) {
    waited_ = 0;
  } else if (waited_ >= 0.3 + 3 * watch_pace_) {
    start_watched_game();
  }
}

void Classroom::go_on_replaying() {
  constexpr double kStepSeconds = 1.1;
  const Match& match = cabinet_->match();
  if (match.rewritten()) {
    replay_.reset();
    return;
  }
  std::optional<std::size_t>& next = replay_->next_ply;
  if (match.at_end() || next != match.cursor() + 1) next.reset();
  if (!next || waited_ < kStepSeconds) return;
  cabinet_->seek((*next)++);
  waited_ = 0;
}

}  // namespace ply::learn
