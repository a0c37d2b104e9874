#include "analysis/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/claims.hpp"
#include "core/text.hpp"

namespace ply::analysis {
namespace {

/// "a, b and c"
std::string listed(std::vector<std::string> items) {
  std::string last = std::move(items.back());
  items.pop_back();
  return items.empty() ? last : join(items) + " and " + last;
}

std::string number_word(std::size_t count) {
  constexpr std::array kWords{"no", "a", "two", "three", "four"};
  return count < kWords.size() ? kWords[count] : std::to_string(count);
}

/// Puts the claims about one move into words.
class ClaimWriter {
 public:
  ClaimWriter(const GameModule& game, const Position& position, Move move)
      : game_(game), before_(position), after_(position.after(move)) {}

  /// What follows the move's name: "is the only legal move".
  std::string predicate(const Claim& claim) const {
    using enum Claim::Kind;
    switch (claim.kind) {
      case Wins:
        return after_.outcome()->reason == Reason::Checkmate ? "is checkmate"
                                                             : "wins the game" + by_margin();
      case Loses: return "loses the game" + by_margin();
      case Draws: return fmt::format("draws the game: {}", describe(after_.outcome()->reason));
      case OnlyMove: return "is the only legal move";
      case AllowsWin: return fmt::format("lets {} win at once with {}", other(), reply(claim));
      case MissesWin:
        return fmt::format("passes up {}, which wins at once",
                           move_phrase(game_, before_, claim.moves.front()));
      case Blocks: return fmt::format("stops {} from winning next move", other());
      case Threatens: return "threatens to win with " + threats(claim);
      case TwoThreats:
        return fmt::format("makes {} threats, {}", number_word(claim.moves.size()), threats(claim));
      case AllowsTwoThreats:
        return fmt::format("lets {} make two threats with {}", other(), reply(claim));
      case WinsMaterial: return "wins " + exchange(claim.won, claim.lost, claim);
      case RegainsMaterial: return "wins back " + exchange(claim.won, claim.lost, claim);
      case LosesMaterial: return "gives up " + exchange(claim.lost, claim.won, claim);
      case LosesTo: return fmt::format("loses to {}'s {}", other(), reply(claim));
    }
    return {};
  }

  /// "SIDE wins in 7 plies"
  std::string result(const Score& score) const {
    if (score.kind == Score::Kind::Draw) return "it is a draw";
    const std::string& winner = score.kind == Score::Kind::Win ? mover() : other();
    if (score.margin > 0) {
      return fmt::format("{} wins by {}{}", winner, score.margin_may_grow ? "at least " : "",
                         score.margin);
    }
    if (!score.value) return winner + " wins";
    return fmt::format("{} wins in {} plies", winner, *score.value);
  }

  const std::string& mover() const { return game_.side_names[before_.side_to_move()]; }

 private:
  const std::string& other() const { return game_.side_names[after_.side_to_move()]; }
  /// " by 4", of a move that ends the game. Empty in a game without margins.
  std::string by_margin() const {
    const int margin = after_.outcome().value().margin;
    return margin > 0 ? fmt::format(" by {}", margin) : "";
  }

  std::string reply(const Claim& claim) const {
    return move_phrase(game_, after_, claim.moves.front());
  }

  std::string threats(const Claim& claim) const {
    const Position again = after_.after(Move::None);
    if (claim.moves.size() == 1) return move_phrase(game_, again, claim.moves.front());
    std::vector<std::string> names;
    names.reserve(claim.moves.size());
    for (const Move move : claim.moves) names.push_back(again.move_name(move));
    const std::string_view noun = game_.analysis_config->move_noun;
    return noun.empty() ? listed(names) : fmt::format("{}s {}", noun, listed(names));
  }

  /// "a rook and two pawns"
  std::string pieces(const std::vector<std::size_t>& kinds) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < kinds.size();) {
      const auto count = static_cast<std::size_t>(std::ranges::count(kinds, kinds[i]));
      names.push_back(fmt::format("{} {}{}", number_word(count),
                                  game_.analysis_config->pieces[kinds[i]].name,
                                  count > 1 ? "s" : ""));
      i += count;
    }
    return listed(names);
  }

  std::string exchange(const std::vector<std::size_t>& more, const std::vector<std::size_t>& less,
                       const Claim& claim) const {
    std::string text = pieces(more);
    if (!less.empty()) text += " for " + pieces(less);
    if (!claim.moves.empty()) text += " after " + after_.line_name(claim.moves);
    return text;
  }

  const GameModule& game_;
  Position before_;
  Position after_;
};

/// Whether the claim already tells the whole result, so that the score would add nothing.
bool settles_result(const Claim& claim, const Score& score) {
  using enum Claim::Kind;
  return claim.kind == Wins || claim.kind == Loses || claim.kind == Draws ||
         (claim.kind == AllowsWin && score.margin == 0);
}

bool forces_result(const Claim& claim) {
  return claim.kind == Claim::Kind::TwoThreats || claim.kind == Claim::Kind::AllowsTwoThreats;
}

bool is_setback(const Claim& claim) {
  return claim.kind == Claim::Kind::LosesTo || claim.kind == Claim::Kind::LosesMaterial;
}

}  // namespace

std::string move_phrase(const GameModule& game, const Position& position, Move move) {
  const std::string_view noun = game.analysis_config->move_noun;
  const std::string name = position.move_name(move);
  const bool is_number = name.front() >= '0' && name.front() <= '9';
  return !noun.empty() && is_number ? fmt::format("{} {}", noun, name) : name;
}

std::string move_title(const GameModule& game, const Position& position, Move move) {
  const std::string phrase = move_phrase(game, position, move);
  // A bare name keeps its case, which may be all that tells two moves apart.
  return game.analysis_config->move_noun.empty() ? phrase : capitalised(phrase);
}

std::string explain(const GameModule& game, const Position& position, const MoveValue& value) {
  const ClaimWriter writer(game, position, value.move());
  const std::vector<Claim> claims = claims_about(*game.analysis_config, position, value);
  const std::string title = move_title(game, position, value.move());
  const std::optional<Score>& score = value.score;
  if (claims.empty()) {
    if (!score) return {};
    if (score->proven()) {
      return fmt::format("After {}, {} with best play.", move_phrase(game, position, value.move()),
                         writer.result(*score));
    }
    return fmt::format("{} scores {} for {}.", title, describe(*score), writer.mover());
  }

  std::string text = title + ' ' + writer.predicate(claims.front());
  if (claims.size() > 1) {
    text += (is_setback(claims.back()) ? ", but " : ", and ") + writer.predicate(claims.back());
  }
  text += '.';
  if (!score || settles_result(claims.front(), *score)) return text;
  if (score->proven()) return fmt::format("{} With best play, {}.", text, writer.result(*score));
  if (forces_result(claims.back())) return text;
  return fmt::format("{} It scores {} for {}.", text, describe(*score), writer.mover());
}

}  // namespace ply::analysis
