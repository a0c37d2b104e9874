#include "analysis/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "analysis/claim_writer.hpp"
#include "core/text.hpp"

namespace ply::analysis {
namespace {

using ClaimKind = Claim::Kind;

/// A longer win is more than a person can follow, and its line shows no idea.
constexpr std::size_t kLongestShownWin = 11;

bool is_one_of(const Claim& claim, std::initializer_list<ClaimKind> kinds) {
  return std::ranges::count(kinds, claim.kind) > 0;
}

/// Whether the claim already tells the whole result, so that the score would add nothing.
bool settles_result(const Claim& claim, const Score& score) {
  using enum Claim::Kind;
  return is_one_of(claim, {Wins, Loses, Draws}) || (claim.kind == AllowsWin && score.margin == 0);
}

bool is_decisive(const Score& score) {
  return score.kind == Score::Kind::Win || score.kind == Score::Kind::Loss;
}

void add_theme(Explanation& explanation, const Theme& theme) {
  if (std::ranges::count(explanation.themes, theme) == 0) explanation.themes.push_back(theme);
}

void add_sentence(Explanation& explanation, const std::string& sentence) {
  if (!explanation.text.empty()) explanation.text += ' ';
  explanation.text += sentence;
}

/// The steps are those of the first part that has any.
void add_part(Explanation& explanation, const Explanation& part) {
  add_sentence(explanation, part.text);
  for (const Theme& theme : part.themes) add_theme(explanation, theme);
  if (explanation.steps.empty()) explanation.steps = part.steps;
}

std::vector<Step> steps_of(std::span<const Move> line) {
  std::vector<Step> steps;
  steps.reserve(line.size());
  for (const Move move : line) steps.push_back({move});
  return steps;
}

Explanation explanation_of(const Motif& motif, std::span<const Move> line) {
  Explanation explanation{motif.text, {motif.theme}, steps_of(line.first(motif.ply + 1))};
  explanation.steps.back().shapes = motif.shapes;
  return explanation;
}

/// What a best move gives up is no reason for it, and a draw is the most that it could have.
std::vector<Claim> merits_of(const AnalysisConfig& config, const Position& position,
                             const MoveValue& best) {
  std::vector<Claim> claims = claims_about(config, position, best);
  std::erase_if(claims, [](const Claim& claim) { return claim.kind == ClaimKind::LosesMaterial; });
  for (Claim& claim : claims) {
    if (claim.kind == ClaimKind::AllowsDraw) claim.kind = ClaimKind::HoldsDraw;
  }
  return claims;
}

/// Explains one move by claims that are given to it.
class MoveExplainer {
 public:
  MoveExplainer(const GameModule& game, const Position& position, const MoveValue& value)
      : game_(game),
        config_(*game.analysis_config),
        position_(position),
        value_(value),
        writer_(game, position, value.move()) {}

  /// `subject` stands for the move in the first sentence.
  Explanation with(const std::vector<Claim>& claims, const std::string& subject) const {
    Explanation explanation;
    if (!claims.empty()) explanation.text = claims_text(claims, subject);
    for (const Claim& claim : claims) {
      if (const auto theme = theme_of(claim)) add_theme(explanation, *theme);
      if (!claim.moves.empty() && shows_replies(claim)) show(explanation, claim.moves);
    }
    add_score(explanation, claims);
    if (!claims.empty() && claims.back().exchange.plies > 0) {
      const Exchange& exchange = claims.back().exchange;
      show(explanation, claims.back().moves);
      add_tactics(explanation, exchange.gain > 0 ? 0 : 1);
    } else if (const auto line = winning_line(claims); !line.empty()) {
      explanation.steps = steps_of(line);
      add_tactics(explanation, line.size() % 2 == 1 ? 0 : 1);
    }
    return explanation;
  }

  Explanation with(const std::vector<Claim>& claims) const {
    return with(claims, move_title(game_, position_, value_.move()));
  }

  /// As with(), but where the claims say no more than the score, by the first of the game's own
  /// `finders` that has something to say.
  Explanation with_ideas(const std::vector<Claim>& claims,
                         std::initializer_list<decltype(AnalysisConfig::merit)> finders) const {
    if (!claims.empty() && claims.front().kind != ClaimKind::LosesTo) return with(claims);
    for (const auto find : finders) {
      auto motif = find ? find(position_, value_) : std::nullopt;
      if (!motif) continue;
      motif->text = fmt::format("{} {}.", move_title(game_, position_, value_.move()), motif->text);
      return with_result(explanation_of(*motif, value_.line));
    }
    return with(claims);
  }

  /// Adds what has been proven of the move.
  Explanation with_result(Explanation explanation) const {
    if (!value_.score || !value_.score->proven()) return explanation;
    if (value_.score->kind == Score::Kind::Win) {
      explanation.themes.insert(explanation.themes.begin(), config_.win_theme);
    }
    add_sentence(explanation, fmt::format("With best play, {}.", writer_.result(*value_.score)));
    return explanation;
  }

 private:
  static bool shows_replies(const Claim& claim) {
    using enum Claim::Kind;
    return is_one_of(claim, {AllowsWin, AllowsDraw, HoldsDraw, AllowsTwoThreats, LosesTo});
  }

  std::string claims_text(const std::vector<Claim>& claims, const std::string& subject) const {
    using enum Claim::Kind;
    std::string text = subject + ' ' + writer_.predicate(claims.front());
    if (claims.size() > 1) {
      text += is_one_of(claims.back(), {LosesTo, LosesMaterial}) ? ", but " : ", and ";
      text += writer_.predicate(claims.back());
    }
    return text + '.';
  }

  std::optional<Theme> theme_of(const Claim& claim) const {
    using enum Claim::Kind;
    switch (claim.kind) {
      case OnlyMove: return std::nullopt;
      case Blocks: return theme::kDefence;
      case Threatens: return theme::kThreat;
      case TwoThreats:
      case AllowsTwoThreats: return theme::kDoubleThreat;
      case WinsMaterial:
      case RegainsMaterial:
      case LosesMaterial: return claim.exchange.promoted ? theme::kPromotion : theme::kMaterial;
      case Draws:
      case AllowsDraw:
      case HoldsDraw:
        if (claim.reason == Reason::Repetition) return theme::kRepetition;
        return claim.reason == Reason::Stalemate ? theme::kStalemate : theme::kDraw;
      default: return config_.win_theme;
    }
  }

  void show(Explanation& explanation, std::span<const Move> replies) const {
    explanation.steps = steps_of(replies);
    explanation.steps.insert(explanation.steps.begin(), {value_.move()});
  }

  void add_score(Explanation& explanation, const std::vector<Claim>& claims) const {
    using enum Claim::Kind;
    if (!value_.score || (!claims.empty() && settles_result(claims.front(), *value_.score))) return;
    const Score& score = *value_.score;
    if (is_decisive(score)) add_theme(explanation, config_.win_theme);
    if (claims.empty()) {
      explanation.text = score_alone(score);
    } else if (score.proven()) {
      add_sentence(explanation, fmt::format("With best play, {}.", writer_.result(score)));
    } else if (game_.score_style == ScoreStyle::Points &&
               !is_one_of(claims.back(), {TwoThreats, AllowsTwoThreats})) {
      add_sentence(explanation,
                   fmt::format("It scores {} for {}.", describe(score), writer_.mover()));
    }
  }

  std::string score_alone(const Score& score) const {
    const std::string move = move_phrase(game_, position_, value_.move());
    if (score.kind == Score::Kind::Win && game_.score_style == ScoreStyle::Pawns && score.value) {
      return fmt::format("{} forces mate in {}.", move, (*score.value + 1) / 2);
    }
    if (score.proven()) {
      return fmt::format("After {}, {} with best play.", move, writer_.result(score));
    }
    if (game_.score_style == ScoreStyle::Pawns) {
      return fmt::format("After {} the score is {}.", move,
                         game_.score_text(score, position_.side_to_move()));
    }
    return fmt::format("{} scores {} for {}.", move_title(game_, position_, value_.move()),
                       game_.score_text(score, position_.side_to_move()), writer_.mover());
  }

  /// From the move to the end of the game, where a claim or the search has it won.
  std::vector<Move> winning_line(const std::vector<Claim>& claims) const {
    using enum Claim::Kind;
    if (!claims.empty()) {
      const Claim& claim = claims.front();
      if (claim.kind == Wins) return {value_.move()};
      if (claim.kind == AllowsWin) return {value_.move(), claim.moves.front()};
      if (claim.kind == MissesWin) return claim.moves;
    }
    if (!value_.score || !is_decisive(*value_.score)) return {};
    const bool whole = value_.score->value == std::ssize(value_.line);
    return whole && value_.line.size() <= kLongestShownWin ? value_.line : std::vector<Move>();
  }

  /// Names the ideas of the side that plays step `first`.
  void add_tactics(Explanation& explanation, std::size_t first) const {
    if (!config_.tactics) return;
    std::vector<Move> line;
    line.reserve(explanation.steps.size());
    for (const Step& step : explanation.steps) line.push_back(step.move);
    const Position from = first == 0 ? position_ : position_.after(line.front());
    const std::string name = position_.move_name(value_.move());
    for (Motif& motif : config_.tactics(from, std::span(line).subspan(first))) {
      if (std::ranges::count(explanation.themes, motif.theme) > 0) continue;
      if (first + motif.ply == 0 && motif.text.starts_with(name + ' ')) {
        motif.text.replace(0, name.size(), "It");
      }
      add_sentence(explanation, motif.text);
      add_theme(explanation, motif.theme);
      const std::size_t played = first + motif.ply + (motif.stands_before ? 0 : 1);
      if (played == 0) continue;
      std::vector<Shape>& shapes = explanation.steps[played - 1].shapes;
      for (Shape& shape : motif.shapes)
        shape.tone = first == 0 ? Shape::Tone::Good : Shape::Tone::Bad;
      shapes.insert(shapes.end(), motif.shapes.begin(), motif.shapes.end());
    }
  }

  const GameModule& game_;
  const AnalysisConfig& config_;
  const Position& position_;
  const MoveValue& value_;
  ClaimWriter writer_;
};

/// Finds the reason why one move is worse than another.
class FaultExplainer {
 public:
  FaultExplainer(const GameModule& game, const Position& position, const MoveValue& played,
                 const MoveValue& best)
      : game_(game),
        config_(*game.analysis_config),
        position_(position),
        played_(played),
        best_(best),
        title_(move_title(game, position, played.move())) {}

  Explanation run() const {
    using enum Claim::Kind;
    const std::vector<Claim> claims = claims_about(config_, position_, played_);
    const bool plain =
        !claims.empty() && is_one_of(claims.back(), {Loses, Draws, AllowsDraw, AllowsWin, MissesWin,
                                                     AllowsTwoThreats});
    // A margin is won or lost little by little, so even a proven one has its reasons on the board.
    if (!plain && position_.max_margin() > 0) {
      Explanation explanation;
      add_drawback(explanation);
      if (!explanation.text.empty())
        return MoveExplainer(game_, position_, played_).with_result(explanation);
    }
    if (plain || played_.score->kind == Score::Kind::Loss || best_.score->margin > 0) {
      return MoveExplainer(game_, position_, played_).with(claims);
    }

    Explanation explanation;
    add_material(explanation);
    if (best_.score->kind == Score::Kind::Win) add_missed_win(explanation);
    if (explanation.text.empty()) add_missed(explanation, {HoldsDraw, TwoThreats});
    if (explanation.text.empty()) add_drawback(explanation);
    if (explanation.text.empty()) add_missed(explanation, {Threatens});
    if (!explanation.text.empty()) return explanation;
    if (game_.score_style == ScoreStyle::Points)
      return MoveExplainer(game_, position_, played_).with({});
    const Side side = position_.side_to_move();
    return {fmt::format("{} takes the score from {} to {}.", title_,
                        game_.score_text(*best_.score, side),
                        game_.score_text(*played_.score, side))};
  }

 private:
  std::string subject(const Explanation& so_far) const {
    return so_far.text.empty() ? title_ : "It also";
  }

  /// Material is the reason only where it is a fair part of what the score lost.
  bool explains_loss(int material) const {
    constexpr int kAlwaysMatters = 300;
    if (material >= kAlwaysMatters) return true;
    if (best_.score->proven() || played_.score->proven()) return false;
    return material > 0 && 4 * material >= *best_.score->value - *played_.score->value;
  }

  void add_material(Explanation& explanation) const {
    if (played_.score->kind == Score::Kind::Win) return;
    const auto lost = exchange_in(config_, position_, played_.line);
    // What is given up on the way to a win is no loss, and what is taken is no gain.
    const auto won =
        best_.score->proven() ? std::nullopt : exchange_in(config_, position_, best_.line);
    const int played_gain = lost ? lost->gain : 0;
    // A loss in the best line counts only if its score shows it, and so is no sound sacrifice.
    const int best_gain = won && (won->gain > 0 || accounts_for(*won, best_.score)) ? won->gain : 0;
    if (!explains_loss(best_gain - played_gain)) return;

    // A pawn is not worth a sentence beside a piece.
    if (played_gain < 0 && -3 * played_gain > best_gain) {
      add_part(explanation, MoveExplainer(game_, position_, {std::nullopt, played_.line})
                                .with({material_claim(*lost, played_.line)}));
    }
    if (best_gain > 0 && 2 * best_gain > -played_gain && accounts_for(*won, best_.score)) {
      add_missed(explanation, material_claim(*won, best_.line));
    }
  }

  void add_missed(Explanation& explanation, const Claim& claim) const {
    const std::string missed = fmt::format("{} misses {}, which", subject(explanation),
                                           move_phrase(game_, position_, best_.move()));
    add_part(explanation,
             MoveExplainer(game_, position_, {std::nullopt, best_.line}).with({claim}, missed));
  }

  /// Adds what the best move does, if that is of one of these kinds.
  void add_missed(Explanation& explanation, std::initializer_list<ClaimKind> kinds) const {
    if (played_.score->proven()) return;
    const std::vector<Claim> merits = merits_of(config_, position_, best_);
    if (!merits.empty() && is_one_of(merits.back(), kinds)) add_missed(explanation, merits.back());
  }

  void add_missed_win(Explanation& explanation) const {
    const bool quicker = played_.score->kind == Score::Kind::Win;
    const std::string missed =
        fmt::format("{} misses a {} win.", subject(explanation), quicker ? "quicker" : "forced");
    add_sentence(explanation, missed);
    add_part(explanation, explain_better(game_, position_, best_));
  }

  void add_drawback(Explanation& explanation) const {
    const auto drawback =
        config_.drawback ? config_.drawback(position_, played_, best_) : std::nullopt;
    if (!drawback) return;
    explanation = explanation_of(drawback->motif, drawback->of_best ? best_.line : played_.line);
  }

  const GameModule& game_;
  const AnalysisConfig& config_;
  const Position& position_;
  const MoveValue& played_;
  const MoveValue& best_;
  std::string title_;
};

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

Explanation explain(const GameModule& game, const Position& position, const MoveValue& value) {
  const AnalysisConfig& config = *game.analysis_config;
  return MoveExplainer(game, position, value)
      .with_ideas(claims_about(config, position, value), {config.risk, config.merit});
}

Explanation explain_fault(const GameModule& game, const Position& position, const MoveValue& played,
                          const MoveValue& best) {
  return FaultExplainer(game, position, played, best).run();
}

Explanation explain_better(const GameModule& game, const Position& position,
                           const MoveValue& best) {
  const AnalysisConfig& config = *game.analysis_config;
  return MoveExplainer(game, position, best)
      .with_ideas(merits_of(config, position, best), {config.merit});
}

std::vector<std::string> ids_of(std::span<const Theme> themes) {
  std::vector<std::string> ids;
  ids.reserve(themes.size());
  for (const Theme& theme : themes) ids.emplace_back(theme.id);
  return ids;
}

std::vector<Theme> themes_named(const GameModule& game, std::span<const std::string_view> ids) {
  std::vector<Theme> themes;
  for (const std::string_view id : ids) {
    for (const auto known :
         {std::span<const Theme>(theme::kCommon), game.analysis_config->themes}) {
      const auto found = std::ranges::find(known, id, &Theme::id);
      if (found != known.end()) themes.push_back(*found);
    }
  }
  return themes;
}

}  // namespace ply::analysis
