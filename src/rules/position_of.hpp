#pragma once

#include <algorithm>
#include <concepts>
#include <memory>

#include "rules/game.hpp"
#include "rules/position.hpp"

namespace ply {

/// How a game's positions and moves are written. `text` takes the state or, in a game whose
/// positions are written as the moves so far, a span of those moves. A game with variants
/// also gives `variant`, the id of a state's.
template <class N>
concept Notation =
    Game<typename N::State> && requires(const N::State& state, Move move, std::string_view text) {
      { N::diagram(state) } -> std::same_as<std::string>;
      { N::move_id(move) } -> std::same_as<std::string>;
      { N::move_name(state, move) } -> std::same_as<std::string>;
      // Returns a legal move, or throws an InputError that quotes the text and says what is wrong.
      { N::parse_move(state, text) } -> std::same_as<Move>;
      { state.ply() } -> std::same_as<int>;
    };

template <Notation N>
class PositionModel final : public Position::Holding<typename N::State> {
 public:
  using State = N::State;

  explicit PositionModel(const State& state) : state_(state) {}

  const State& state() const override { return state_; }
  Side side_to_move() const override { return state_.side_to_move(); }
  std::uint64_t hash() const override { return state_.hash(); }
  bool is_legal(Move move) const override { return state_.moves().contains(move); }
  std::span<const std::uint64_t> earlier_hashes() const override { return earlier_; }
  std::uint64_t perft(int depth) const override { return ply::perft(state_, depth); }
  int ply() const override { return state_.ply(); }
  std::string diagram() const override { return N::diagram(state_); }
  std::string move_id(Move move) const override { return N::move_id(move); }
  std::string move_name(Move move) const override { return N::move_name(state_, move); }
  Move parse_move(std::string_view text) const override { return N::parse_move(state_, text); }

  std::optional<std::size_t> first_move_length(std::string_view word) const override {
    if constexpr (requires { N::first_move_length(word); }) return N::first_move_length(word);
    return std::nullopt;
  }

  std::optional<Move> forced_pass() const override {
    if constexpr (requires { State::kPass; }) {
      if (is_legal(State::kPass)) return State::kPass;
    }
    return std::nullopt;
  }

  std::vector<std::string> rows() const override {
    if constexpr (requires { N::rows(state_); }) return N::rows(state_);
    return {};
  }

  std::shared_ptr<const Position::Model> leading_to(const State& later) const override {
    auto model = std::make_shared<PositionModel>(later);
    model->played_.reset();
    if constexpr (requires { N::moves_between(state_, later); }) {
      if (const auto way = N::moves_between(state_, later); way && played_) {
        model->played_ = played_;
        model->played_->insert(model->played_->end(), way->begin(), way->end());
      }
    }
    return model;
  }

  std::optional<Outcome> outcome() const override {
    if (const auto outcome = state_.outcome()) return outcome;
    if (std::ranges::count(earlier_, state_.hash()) >= 2) return Outcome{{}, Reason::Repetition};
    return std::nullopt;
  }

  bool can_win(Side side) const override {
    if constexpr (requires { state_.can_win(side); }) return state_.can_win(side);
    return true;
  }

  bool allows_null_move() const override {
    if constexpr (requires { state_.in_check(); }) return kHasNullMove && !state_.in_check();
    return kHasNullMove;
  }

  int max_margin() const override {
    if constexpr (HasMargin<State>) return State::kMaxMargin;
    return 0;
  }

  std::vector<Move> legal_moves() const override {
    const auto moves = state_.moves();
    return {moves.begin(), moves.end()};
  }

  std::shared_ptr<const Position::Model> after(Move move) const override {
    auto next = std::make_shared<PositionModel>(state_after(move));
    if constexpr (Repeating<State>) {
      const auto reach = std::min<std::size_t>(next->state_.reversible_plies(), kMaxRemembered);
      if (reach > 0) {
        next->earlier_.assign(earlier_.end() - std::min(reach - 1, earlier_.size()),
                              earlier_.end());
        next->earlier_.push_back(state_.hash());
      }
    }
    if constexpr (kWrittenAsMoves) {
      next->played_ = played_;
      if (next->played_) next->played_->push_back(move);
    }
    return next;
  }

  std::string_view variant() const override {
    if constexpr (requires { N::variant(state_); }) return N::variant(state_);
    return {};
  }

  std::string text() const override {
    if constexpr (kWrittenAsMoves) {
      return played_ ? N::text(std::span<const Move>(*played_)) : "";
    } else {
      return N::text(state_);
    }
  }

 private:
  State state_after(Move move) const {
    if constexpr (kHasNullMove) {
      if (move == Move::None) {
        State next = state_;
        next.play_null_move();
        return next;
      }
    }
    return ply::after(state_, move);
  }

  static constexpr bool kHasNullMove = requires(State state) { state.play_null_move(); };
  static constexpr bool kWrittenAsMoves = requires(std::span<const Move> moves) { N::text(moves); };
  // A game is drawn by rule before this; it bounds the cost of a record that plays on regardless.
  static constexpr std::size_t kMaxRemembered = 128;

  State state_;
  std::vector<std::uint64_t> earlier_;
  std::optional<std::vector<Move>> played_{std::in_place};  // none if no moves lead here
};

template <Notation N>
Position position_of(const typename N::State& state = {}) {
  return Position(std::make_shared<PositionModel<N>>(state));
}

}  // namespace ply
