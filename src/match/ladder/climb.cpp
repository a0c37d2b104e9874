#include "match/ladder/climb.hpp"

#include <utility>

#include "match/levels.hpp"

namespace ply::ladder {

void Climb::update() {
  if (std::exchange(game_number_, cabinet_->game_number()) != cabinet_->game_number()) {
    entered_.reset();
  }
  const auto now = result();
  // Undo takes no result back, but a game that is saved that way adds its assisted win.
  if (!now || (entered_ && (entered_->result.won() || !now->won()))) return;

  const auto fewest = record().at(now->level).fewest_moves;
  entered_ = News{.result = *now,
                  .lit_next = now->won() && now->level >= record().next_level() &&
                              now->level < level_count(cabinet_->game()),
                  .quickest = now->kind == Result::Kind::Win && fewest && now->moves < *fewest};
  scorebook_->enter(cabinet_->game().id, *now);
}

std::optional<int> Climb::level() const {
  const auto human = cabinet_->lone_human();
  if (!human || !cabinet_->ranked()) return std::nullopt;
  return plain_level(cabinet_->seat(opponent(*human)).player);
}

std::optional<Climb::News> Climb::news() const {
  const auto now = result();
  const bool stands = entered_ && game_number_ == cabinet_->game_number() && now &&
                      now->won() == entered_->result.won();
  return stands ? entered_ : std::nullopt;
}

std::optional<Result> Climb::result() const {
  using enum Result::Kind;
  const auto outcome = cabinet_->match().final_outcome();
  const auto against = outcome ? level() : std::nullopt;
  if (!against) return std::nullopt;

  const auto human = cabinet_->lone_human();
  Result result{.level = *against, .kind = outcome->winner ? Loss : Draw};
  if (outcome->winner == human) result.kind = cabinet_->assisted() ? AssistedWin : Win;
  const Match& match = cabinet_->match();
  for (std::size_t ply = 0; ply < match.moves().size(); ++ply) {
    if (match.position_at(ply).side_to_move() == human) ++result.moves;
  }
  return result;
}

}  // namespace ply::ladder
