#include "analysis/claims.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace ply::analysis {
namespace {

using Kind = Claim::Kind;

int margin_after(const Position& position, Move move) {
  return position.after(move).outcome().value().margin;
}

/// The moves that win at once, the biggest margin first.
std::vector<Move> winning_moves(const Position& position) {
  if (position.outcome()) return {};
  std::vector<Move> moves = position.legal_moves();
  std::erase_if(moves, [&](Move move) {
    const auto outcome = position.after(move).outcome();
    return !outcome || outcome->winner != position.side_to_move();
  });
  std::ranges::sort(moves, {},
                    [&](Move move) { return std::pair(-margin_after(position, move), move); });
  return moves;
}

/// The wins that the side which has just moved would have, if it could move again.
std::vector<Move> threats_in(const Position& position) {
  if (position.outcome() || !position.allows_null_move()) return {};
  return winning_moves(position.after(Move::None));
}

bool are_unanswerable(const std::vector<Move>& threats, const Position& position) {
  return threats.size() >= 2 && std::ranges::none_of(position.legal_moves(), [&](Move reply) {
           const Position next = position.after(reply);
           if (const auto outcome = next.outcome()) return outcome->winner != next.side_to_move();
           return winning_moves(next).empty();
         });
}

/// A level score whose line soon ends in a draw, or comes back to a position.
std::optional<Claim> draw_claim(const Position& position, const MoveValue& value) {
  constexpr std::size_t kLongest = 8;
  if (value.score != Score::estimate(0)) return std::nullopt;
  Position now = position.after(value.move());
  Claim claim{Kind::AllowsDraw};
  for (std::size_t ply = 1; ply < std::min(value.line.size(), kLongest); ++ply) {
    now = now.after(value.line[ply]);
    claim.moves.push_back(value.line[ply]);
    const auto outcome = now.outcome();
    if (!outcome && std::ranges::count(now.earlier_hashes(), now.hash()) == 0) continue;
    claim.reason = outcome ? outcome->reason : Reason::Repetition;
    return outcome && outcome->winner ? std::nullopt : std::optional(claim);
  }
  return std::nullopt;
}

/// What is so good or so bad that nothing else matters.
std::optional<Claim> decisive_claim(const Position& position, const MoveValue& value) {
  const Position next = position.after(value.move());
  const auto outcome = next.outcome();
  if (outcome && outcome->winner) {
    return Claim{outcome->winner == position.side_to_move() ? Kind::Wins : Kind::Loses};
  }
  if (const auto wins = winning_moves(next); !wins.empty()) {
    return Claim{Kind::AllowsWin, {wins.front()}};
  }
  if (const auto wins = winning_moves(position); !wins.empty()) {
    // Declining a win for one with at least the same margin misses nothing.
    const bool wins_as_much =
        value.score && value.score->kind == Score::Kind::Win &&
        value.score->margin >= std::max(1, margin_after(position, wins.front()));
    if (!wins_as_much) return Claim{Kind::MissesWin, {wins.front()}};
  }
  if (outcome) return Claim{.kind = Kind::Draws, .reason = outcome->reason};
  if (auto draw = draw_claim(position, value)) return draw;
  if (value.line.size() >= 2) {
    const Position answered = next.after(value.line[1]);
    if (are_unanswerable(threats_in(answered), answered)) {
      return Claim{Kind::AllowsTwoThreats, {value.line[1]}};
    }
  }
  return std::nullopt;
}

}  // namespace

bool accounts_for(const Exchange& exchange, const std::optional<Score>& score) {
  if (!score) return true;
  if (score->proven()) return false;
  constexpr int kRook = 500;
  const int points = score->value.value_or(0);
  const int size = std::abs(exchange.gain);
  if (size < kRook && 5 * size < std::abs(points)) return false;
  if (exchange.gain > 0) return points > std::min(0, 2 * exchange.lead) - size / 2;
  return points < std::max(exchange.lead, 2 * exchange.lead) + size / 2;
}

Claim material_claim(const Exchange& exchange, std::span<const Move> line) {
  const Kind gaining = exchange.lead <= 0 ? Kind::RegainsMaterial : Kind::WinsMaterial;
  const auto replies = line.subspan(1, exchange.plies - 1);
  return {exchange.gain > 0 ? gaining : Kind::LosesMaterial,
          {replies.begin(), replies.end()},
          exchange};
}

std::vector<Claim> claims_about(const AnalysisConfig& config, const Position& position,
                                const MoveValue& value) {
  if (auto claim = decisive_claim(position, value)) return {std::move(*claim)};

  std::vector<Claim> claims;
  if (!threats_in(position).empty()) {
    claims.push_back({Kind::Blocks});
  } else if (position.legal_moves().size() == 1) {
    claims.push_back({Kind::OnlyMove});
  }
  const Position next = position.after(value.move());
  const std::vector<Move> threats = threats_in(next);
  const bool lost = value.score && value.score->kind == Score::Kind::Loss;
  if (are_unanswerable(threats, next)) {
    claims.push_back({Kind::TwoThreats, threats});
  } else if (lost && value.line.size() >= 2) {
    claims.push_back({Kind::LosesTo, {value.line[1]}});
  } else if (const auto exchange = exchange_in(config, position, value.line);
             exchange && accounts_for(*exchange, value.score)) {
    claims.push_back(material_claim(*exchange, value.line));
  } else if (!threats.empty()) {
    claims.push_back({Kind::Threatens, {threats.front()}});
  }
  return claims;
}

}  // namespace ply::analysis
