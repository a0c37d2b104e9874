#pragma once

#include <concepts>
#include <cstddef>
#include <vector>

#include "ai/breakdown.hpp"
#include "core/settings.hpp"
#include "rules/game.hpp"

namespace ply {

/// A guess at how good an unfinished position is for the side to move.
template <class E, class State>
concept Evaluator =
    std::constructible_from<E, const Settings&> && requires(const E& evaluate, const State& state) {
      { E::settings() } -> std::same_as<SettingTable>;
      { evaluate(state) } -> std::same_as<int>;
    };

/// One that can list its terms, which add up to its guess. The searches never ask for them.
template <class E, class State>
concept HasTerms = requires(const E& evaluate, const State& state) {
  { evaluate.terms(state) } -> std::same_as<std::vector<EvaluationTerm>>;
};

/// What the generic players know of a game beyond its rules.
template <class D>
concept SearchDomain =
    Game<typename D::State> && Evaluator<typename D::Evaluation, typename D::State> &&
    requires(const D::State& state, Move move) {
      // What a move gains at once, short of winning: a block, or the piece it captures. 0 or more.
      { D::gain(state, move) } -> std::same_as<int>;
      // 1 to 1000 for the tactical moves, which are searched first; 0 for the quiet ones.
      { D::urgency(state, move) } -> std::same_as<int>;
      // 0 to 7, higher nearer the centre.
      { D::centrality(move) } -> std::same_as<int>;
      // Below D::kHistorySlots; equal for moves that are the same idea in different positions.
      { D::history_slot(state, move) } -> std::same_as<std::size_t>;
    };

/// A game in which a search may try the null move: giving the turn away against the rules. A pass
/// that the rules call for is an ordinary move instead.
template <class D>
concept HasNullMove = SearchDomain<D> && requires(D::State state) {
  { D::allows_null_move(state) } -> std::same_as<bool>;
  state.play_null_move();
};

/// A game with captures for a quiescence search to follow.
template <class D>
concept Capturing = SearchDomain<D> && requires(const D::State& state) {
  { D::captures(state) } -> std::same_as<MoveList<D::State::kMaxMoves>>;
  { D::in_check(state) } -> std::same_as<bool>;
};

}  // namespace ply
