#include "analysis/claim_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "analysis/explanation.hpp"
#include "analysis/words.hpp"

namespace ply::analysis {
namespace {

std::string number_word(std::size_t count) {
  constexpr std::array kWords{"no", "a", "two", "three", "four"};
  return count < kWords.size() ? kWords[count] : std::to_string(count);
}

std::string_view draw_name(Reason reason) {
  return reason == Reason::Repetition ? "repetition" : describe(reason);
}

/// A bishop for a knight is not worth a mention beside anything else.
void drop_even_trade(const AnalysisConfig& config, std::vector<std::size_t>& prize,
                     std::vector<std::size_t>& price) {
  if (prize.size() < 2) return;
  for (auto paid = price.begin(); paid != price.end(); ++paid) {
    const int value = config.pieces[*paid].value;
    const auto even = std::ranges::find_if(prize, [&](std::size_t kind) {
      return 10 * std::abs(config.pieces[kind].value - value) < value;
    });
    if (even == prize.end()) continue;
    prize.erase(even);
    price.erase(paid);
    return;
  }
}

}  // namespace

std::string ClaimWriter::predicate(const Claim& claim) const {
  using enum Claim::Kind;
  const bool mates = game_->score_style == ScoreStyle::Pawns;
  switch (claim.kind) {
    case Wins:
      return after_.outcome()->reason == Reason::Checkmate ? "is checkmate"
                                                           : "wins the game" + by_margin();
    case Loses: return "loses the game" + by_margin();
    case Draws: return fmt::format("draws the game: {}", describe(claim.reason));
    case AllowsDraw:
      return fmt::format("allows a draw by {}{}", draw_name(claim.reason), after_replies(claim));
    case HoldsDraw:
      return fmt::format("holds a draw by {}{}", draw_name(claim.reason), after_replies(claim));
    case OnlyMove: return "is the only legal move";
    case AllowsWin: return fmt::format("lets {} win at once with {}", other(), reply(claim));
    case MissesWin:
      return fmt::format("passes up {}, which wins at once",
                         move_phrase(*game_, before_, claim.moves.front()));
    case Blocks:
      return mates ? fmt::format("stops {}'s threat of mate", other())
                   : fmt::format("stops {} from winning next move", other());
    case Threatens:
      return (mates ? "threatens mate with " : "threatens to win with ") + threats(claim);
    case TwoThreats:
      return fmt::format("makes {} threats, {}", number_word(claim.moves.size()), threats(claim));
    case AllowsTwoThreats:
      return fmt::format("lets {} make two threats with {}", other(), reply(claim));
    case WinsMaterial:
    case RegainsMaterial:
    case LosesMaterial: return material(claim) + after_replies(claim);
    case LosesTo: return fmt::format("loses to {}'s {}", other(), reply(claim));
  }
  return {};
}

std::string ClaimWriter::result(const Score& score) const {
  if (score.kind == Score::Kind::Draw) return "it is a draw";
  const std::string& winner = score.kind == Score::Kind::Win ? mover() : other();
  if (score.margin > 0) {
    return fmt::format("{} wins by {}{}", winner, score.margin_may_grow ? "at least " : "",
                       score.margin);
  }
  if (!score.value) return winner + " wins";
  if (game_->score_style == ScoreStyle::Pawns) {
    return fmt::format("{} mates in {}", winner, (*score.value + 1) / 2);
  }
  return fmt::format("{} wins in {} plies", winner, *score.value);
}

/// " by 4", of a move that ends the game. Empty in a game without margins.
std::string ClaimWriter::by_margin() const {
  const int margin = after_.outcome().value().margin;
  return margin > 0 ? fmt::format(" by {}", margin) : "";
}

std::string ClaimWriter::reply(const Claim& claim) const {
  return move_phrase(*game_, after_, claim.moves.front());
}

std::string ClaimWriter::threats(const Claim& claim) const {
  const Position again = after_.after(Move::None);
  if (claim.moves.size() == 1) return move_phrase(*game_, again, claim.moves.front());
  std::vector<std::string> names;
  names.reserve(claim.moves.size());
  for (const Move move : claim.moves) names.push_back(again.move_name(move));
  const std::string_view noun = game_->analysis_config->move_noun;
  return noun.empty() ? listed(names) : fmt::format("{}s {}", noun, listed(names));
}

/// "a rook and two pawns"
std::string ClaimWriter::pieces(std::span<const std::size_t> kinds) const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < kinds.size();) {
    const auto count = static_cast<std::size_t>(std::ranges::count(kinds, kinds[i]));
    names.push_back(fmt::format("{} {}{}", number_word(count),
                                game_->analysis_config->pieces[kinds[i]].name,
                                count > 1 ? "s" : ""));
    i += count;
  }
  return listed(names);
}

std::string ClaimWriter::material(const Claim& claim) const {
  const AnalysisConfig& config = *game_->analysis_config;
  const Exchange& exchange = claim.exchange;
  const bool gains = exchange.gain > 0;
  if (exchange.promoted) {
    const std::string_view piece = config.pieces[*exchange.promoted].name;
    return gains ? fmt::format("makes a new {}", piece)
                 : fmt::format("lets {} make a new {}", other(), piece);
  }
  std::vector<std::size_t> prize = gains ? exchange.won : exchange.lost;
  std::vector<std::size_t> price = gains ? exchange.lost : exchange.won;
  drop_even_trade(config, prize, price);
  std::string text = pieces(prize);
  if (!price.empty()) text += " for " + pieces(price);
  if (!gains) return "loses " + text;
  if (!config.recaptures(before_, move_)) return "wins " + text;
  if (claim.kind == Claim::Kind::RegainsMaterial) return "wins back " + text;
  return exchange.plies == 1 ? fmt::format("takes {} in return", text) : "wins " + text;
}

std::string ClaimWriter::after_replies(const Claim& claim) const {
  return claim.moves.empty() ? "" : " after " + after_.line_name(claim.moves);
}

}  // namespace ply::analysis
