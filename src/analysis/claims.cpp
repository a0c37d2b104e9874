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

/// For each kind of piece, how many more one side has than the other.
class MaterialBalance {
 public:
  MaterialBalance(const AnalysisConfig& config, const Position& position, Side side)
      : config_(&config) {
    for (std::size_t kind = 0; kind < config.pieces.size(); ++kind) {
      leads_.push_back(config.count(position, side, kind) -
                       config.count(position, opponent(side), kind));
    }
  }

  bool operator==(const MaterialBalance&) const = default;

  int worth() const {
    int sum = 0;
    for (std::size_t kind = 0; kind < leads_.size(); ++kind) {
      sum += leads_[kind] * config_->pieces[kind].value;
    }
    return sum;
  }

  /// The pieces that the side has gained since `earlier`.
  std::vector<std::size_t> gains_since(const MaterialBalance& earlier) const {
    std::vector<std::size_t> kinds;
    for (std::size_t kind = leads_.size(); kind-- > 0;) {
      kinds.insert(kinds.end(), std::max(0, leads_[kind] - earlier.leads_[kind]), kind);
    }
    return kinds;
  }

 private:
  const AnalysisConfig* config_;
  std::vector<int> leads_;
};

/// Material counts only where the exchanges have ended, and only if the rest of the line keeps it.
std::optional<Claim> material_claim(const AnalysisConfig& config, const Position& position,
                                    const std::vector<Move>& line) {
  constexpr std::size_t kLongestExchange = 6;
  constexpr std::size_t kLookAhead = 8;
  const Side mover = position.side_to_move();
  const MaterialBalance start(config, position, mover);
  const auto changes_material = [&](const Position& from, Move move) {
    return MaterialBalance(config, from.after(move), mover) != MaterialBalance(config, from, mover);
  };

  std::optional<Claim> claim;
  int claimed = 0;
  Position now = position;
  for (std::size_t plies = 1; plies <= std::min(line.size(), kLookAhead); ++plies) {
    now = now.after(line[plies - 1]);
    const MaterialBalance balance(config, now, mover);
    const int gain = balance.worth() - start.worth();
    // The side that is down has the move, and takes nothing back.
    const bool its_turn = gain == 0 || (gain > 0) != (now.side_to_move() == mover);
    const bool takes =
        plies < line.size()
            ? changes_material(now, line[plies])
            : std::ranges::any_of(
                  now.legal_moves(), [&](Move move) { return changes_material(now, move); });
    if (takes || !its_turn) continue;
    if (claim && (gain * claimed <= 0 || 2 * std::abs(gain) < std::abs(claimed))) {
      return std::nullopt;
    }
    if (claim || gain == 0 || plies > kLongestExchange) continue;
    const Kind gaining = balance.worth() <= 0 ? Kind::RegainsMaterial : Kind::WinsMaterial;
    claimed = gain;
    claim = {gain > 0 ? gaining : Kind::LosesMaterial,
             {line.begin() + 1, line.begin() + static_cast<std::ptrdiff_t>(plies)},
             balance.gains_since(start),
             start.gains_since(balance)};
  }
  return claim;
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
  if (outcome) return Claim{Kind::Draws};
  if (value.line.size() >= 2) {
    const Position answered = next.after(value.line[1]);
    if (are_unanswerable(threats_in(answered), answered)) {
      return Claim{Kind::AllowsTwoThreats, {value.line[1]}};
    }
  }
  return std::nullopt;
}

}  // namespace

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
  const bool won = value.score && value.score->kind == Score::Kind::Win;
  if (are_unanswerable(threats, next)) {
    claims.push_back({Kind::TwoThreats, threats});
  } else if (lost && value.line.size() >= 2) {
    claims.push_back({Kind::LosesTo, {value.line[1]}});
  } else if (auto material = config.pieces.empty() || won || lost
                                 ? std::nullopt
                                 : material_claim(config, position, value.line)) {
    claims.push_back(std::move(*material));
  } else if (!threats.empty()) {
    claims.push_back({Kind::Threatens, {threats.front()}});
  }
  return claims;
}

}  // namespace ply::analysis
