#include "games/chess/engine/search/move_picker.hpp"

namespace ply::chess::engine {
namespace {

constexpr int kCheckBonus = 8000;
/// For leaving a square that a cheaper piece attacks, and against entering one.
constexpr PerType<int> kEscapeBonus{{0, 8000, 8000, 12'000, 16'000, 0}};

/// Packs a score, which must be within four times what 16 bits hold, above its move.
std::int32_t ranked(Move move, int order_score) { return order_score / 4 * 65'536 + code_of(move); }

bool is_underpromotion(Move move) {
  return kind_of(move) == MoveKind::Promotion && promotion_of(move) != PieceType::Queen;
}

}  // namespace

Move MovePicker::next() {
  switch (stage_) {
    case Stage::First:
      stage_ = Stage::ListNoisy;
      if (first_ != Move::None) return first_;
      [[fallthrough]];
    case Stage::ListNoisy:
      list_noisy();
      stage_ = Stage::GoodNoisy;
      [[fallthrough]];
    case Stage::GoodNoisy:
      if (const Move move = next_good_noisy(); move != Move::None || !threats_) return move;
      stage_ = Stage::Killer;
      [[fallthrough]];
    case Stage::Killer:
      if (const Move move = next_killer(); move != Move::None) return move;
      if (!skips_quiets_) list_quiet();
      stage_ = Stage::Quiet;
      [[fallthrough]];
    case Stage::Quiet:
      if (!skips_quiets_ && waiting_ > 0) return take_best();
      stage_ = Stage::BadNoisy;
      [[fallthrough]];
    case Stage::BadNoisy: break;
  }
  return bad_given_ < bad_noisy_.size() ? bad_noisy_[bad_given_++] : Move::None;
}

void MovePicker::list_noisy() {
  for (const Move move : board_.noisy_moves()) {
    if (move == first_) continue;
    ranked_[waiting_++] =
        ranked(move, 32 * material_gain(board_, move) + history_.noisy(board_, move) / 2 -
                         8 * index_of(board_.moved_by(move)));
  }
}

void MovePicker::list_quiet() {
  for (const Move move : board_.quiet_moves()) {
    if (move == first_ || move == killers_[0] || move == killers_[1]) continue;
    const PieceType type = board_.moved_by(move);
    int order_score = history_.quiet(board_, *threats_, recent_, move);
    if (contains(threats_->by_cheaper[type], from_of(move))) order_score += kEscapeBonus[type];
    if (contains(threats_->by_cheaper[type], to_of(move))) order_score -= kEscapeBonus[type];
    if (threats_->gives_check(board_, move)) order_score += kCheckBonus;
    ranked_[waiting_++] = ranked(move, order_score);
  }
}

Move MovePicker::next_good_noisy() {
  while (waiting_ > 0) {
    const Move move = take_best();
    if (!is_underpromotion(move) && exchange_gains(board_, move, 0)) return move;
    bad_noisy_.push_back(move);
  }
  return Move::None;
}

Move MovePicker::next_killer() {
  while (!skips_quiets_ && killers_given_ < killers_.size()) {
    const Move move = killers_[killers_given_++];
    if (move != first_ && !is_noisy(board_, move) && is_legal(board_, move)) return move;
  }
  return Move::None;
}

Move MovePicker::take_best() {
  // Sinks the best to the end without a branch, which beats sorting moves that may never be asked
  // for.
  std::int32_t best = ranked_[--waiting_];
  for (std::size_t index = 0; index < waiting_; ++index) {
    const std::int32_t other = ranked_[index];
    ranked_[index] = std::min(best, other);
    best = std::max(best, other);
  }
  return static_cast<Move>(best & 0xFFFF);
}

}  // namespace ply::chess::engine
