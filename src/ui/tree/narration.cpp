#include "ui/tree/narration.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "ui/tree/phrases.hpp"
#include "ui/tree/sampling_narration.hpp"

namespace ply::ui {
namespace {

std::string other_moves(int count, std::string_view noun) {
  constexpr std::array kNumbers{"two", "three", "four", "five", "six", "seven", "eight", "nine"};
  if (count == 1) return fmt::format("the other {} is", noun);
  return fmt::format("the other {} {}s are",
                     count < 10 ? kNumbers[count - 2] : std::to_string(count), noun);
}

/// Puts one node into words.
class Narrator {
 public:
  Narrator(const Replay& replay, NodePositions& positions, SearchNodeId id)
      : replay_(&replay),
        positions_(&positions),
        id_(id),
        node_(replay.node(id)),
        max_(Replay::is_max(node_.level)),
        mover_(replay.game().side_names[replay.mover(node_.level)]),
        other_(replay.game().side_names[replay.mover(node_.level + 1)]),
        move_(positions.of(replay, {id}).move_name) {}

  Caption entering() const {
    const NodeValues start = replay_->figures(id_, node_.first_step);
    if (node_.level == 0) return opening(start);
    if (replay_->is_pass(id_)) {
      return {fmt::format("{} tries passing: a null move.", other_),
              "If a shallow search finds even that too good, no real move need be searched.",
              Tone::Passed};
    }
    const std::string headline = fmt::format("{} tries {}. Now {} looks for the {} value.", other_,
                                             move_, mover_, max_ ? "highest" : "lowest");
    return {headline, terms_of_search(start)};
  }

  Caption pruning() const {
    return {fmt::format("{} of {}'s moves {} not searched.", node_.pruned, mover_,
                        node_.pruned == 1 ? "is" : "are"),
            omission_story(node_, mover_), Tone::Shortcut};
  }

  Caption cutting() const {
    const std::string headline =
        fmt::format("{}, so {} skipped.", crossing(*replay_, id_, TextRoom::Ample),
                    other_moves(node_.skipped, node_.depth == 0 ? "candidate" : "move"));
    if (node_.value < node_.beta) return {headline, "", Tone::Pruned};
    if (asks_yes_or_no()) {
      return {headline, "The question was only yes or no, and one such move answers it.",
              Tone::Pruned};
    }
    if (node_.level == 0 || !beta_was_earned()) {
      return {headline,
              pass_kind() == PassKind::Closing
                  ? "The bound comes from the yes-or-no passes, which have already found the value."
                  : "The bound comes from a guess at the value (an aspiration window). If the "
                    "guess was "
                    "wrong, the next pass widens it.",
              Tone::Pruned};
    }
    const NodeValues window = replay_->figures(id_);
    return {headline,
            fmt::format("{} already has {} by another move higher up, and has no reason to come "
                        "here. What else {} could play no longer matters.",
                        other_, words(max_ ? window.beta : window.alpha), mover_),
            Tone::Pruned};
  }

  Caption settling() const {
    if (node_.value_source == ValueSource::Stopped) {
      const SearchNodeId best = replay_->best_child(id_);
      return {"The search reached its limit of time or nodes here.",
              node_.level > 0 || best == kNoNode
                  ? "A position that was not finished has no value."
                  : fmt::format("The best move so far is {}.", name_of(best))};
    }
    if (node_.level == 0) return conclusion();
    return {origin_of_value(), effect_on_parent(), tone_of(node_)};
  }

 private:
  PassKind pass_kind() const { return replay_->kind_of_pass(replay_->pass()); }

  Caption opening(const NodeValues& start) const {
    if (replay_->proves()) {
      return {fmt::format("The solver asks one question at a time: can {} {}?", mover_,
                          goal_of(*replay_, id_)),
              fmt::format("One good move of {}'s is a yes, but only if every reply by {} fails.",
                          mover_, other_)};
    }
    const std::string aims =
        replay_->typed() != nullptr
            ? "MAX is to move and wants the highest value. MIN wants the lowest."
            : fmt::format(
                  "{} is to move and wants the highest value (MAX). {} wants the lowest (MIN).",
                  mover_, other_);
    const std::string& note = replay_->search().decision.report.note;
    if (!replay_->prunes()) {
      return {aims,
              note.empty() ? "Minimax looks at every move, and every reply to it." : note + "."};
    }
    const std::string alpha = words(start.alpha);
    const std::string beta = words(start.beta);
    switch (pass_kind()) {
      case PassKind::Question:
        return {fmt::format("This pass asks only whether the position is worth at least {}.", beta),
                fmt::format("Nothing lies between α ({}) and β ({}): a null window. Each answer "
                            "narrows the value down.",
                            alpha, beta)};
      case PassKind::Closing:
        return {fmt::format("The yes-or-no passes have pinned the value down to {}.",
                            words(start.alpha + 1)),
                fmt::format("This last pass, with α ({}) and β ({}) just around it, collects the "
                            "best line.",
                            alpha, beta)};
      case PassKind::Aspiration:
        return {aims,
                fmt::format("To cut more, α ({}) and β ({}) start as a guess at the value (an "
                            "aspiration window).",
                            alpha, beta)};
      case PassKind::Whole: break;
    }
    return {aims, fmt::format("α is the least that {} is sure of, and β the most that {} need "
                              "allow. They start at {} and {}.",
                              mover_, other_, alpha, beta)};
  }

  std::string words(Value value) const { return value_words(*replay_, value); }
  const std::string& side_name(int level) const {
    return replay_->game().side_names[replay_->mover(level)];
  }
  const std::string& name_of(SearchNodeId id) const {
    return positions_->of(*replay_, {id}).move_name;
  }
  bool asks_yes_or_no() const { return replay_->asks_yes_or_no(id_); }

  /// Whether the opponent's bound is the value of something that it can do higher up.
  bool beta_was_earned() const {
    for (SearchNodeId id = node_.parent; id != kNoNode; id = replay_->node(id).parent) {
      const RecordedNode& above = replay_->node(id);
      if (Replay::is_max(above.level) != max_ && replay_->figures(id, node_.first_step).value) {
        return true;
      }
    }
    return false;
  }

  std::string terms_of_search(const NodeValues& start) const {
    if (node_.trial != Trial::None) return trial_story(node_.trial, other_);
    if (node_.depth == 0) {
      return "This is past the depth limit, so only captures and answers to check count.";
    }
    const int usual = replay_->node(node_.parent).depth - 1;
    if (node_.reduced) {
      return fmt::format(
          "The move comes late in the order, so a search to depth {} must do, unless "
          "it surprises (late-move reduction).",
          node_.depth);
    }
    if (node_.depth > usual) {
      return fmt::format("The move looks critical, so it is searched to depth {} instead of {}.",
                         node_.depth, usual);
    }
    if (!replay_->prunes()) return {};
    if (const Value bonus = replay_->bonus(id_); bonus != 0) {
      return fmt::format("α and β are handed down, less this move's bonus of {}.", bonus);
    }
    return window_sentence(start);
  }

  std::string window_sentence(const NodeValues& start) const {
    if (node_.wins_ties && start.alpha == start.beta) {
      return fmt::format(
          "This line would be played on a tie, so the search only asks whether it "
          "is worth as much as α ({}).",
          words(start.alpha));
    }
    if (node_.wins_ties && node_.level == 1) {
      return fmt::format(
          "α ({}) and β ({}) are handed down. This move would be played on a tie, "
          "so a value equal to α cuts nothing.",
          words(start.alpha), words(start.beta));
    }
    if (asks_yes_or_no()) {
      return fmt::format(
          "Nothing lies between α ({}) and β ({}), so it only asks on which side "
          "the value falls.",
          words(start.alpha), words(start.beta));
    }
    return fmt::format("α ({}) and β ({}) are handed down. Only a value between them can matter.",
                       words(start.alpha), words(start.beta));
  }

  std::string worth() const { return worth_of(id_); }
  std::string worth_of(SearchNodeId id) const {
    constexpr std::array kSenses{"", "at least ", "at most "};
    const NodeValues result = replay_->figures(id, node_.last_step);
    const std::string value = words(*result.value);
    const bool won = is_decisive(*result.value) && replay_->typed() == nullptr;
    return fmt::format("{}{}{}", kSenses[static_cast<std::size_t>(result.sense)], won ? "a " : "",
                       won ? value + " for " + side_name(0) : value);
  }

  Caption conclusion() const {
    const SearchNodeId best = replay_->best_child(id_);
    const std::string cost = cost_of_pass(*replay_);
    if (replay_->proves()) {
      return {
          fmt::format("Can {} {}? {}: the position is worth {}.", mover_, goal_of(*replay_, id_),
                      best == kNoNode ? "No" : "Yes, by " + name_of(best), worth()),
          cost};
    }
    if (asks_yes_or_no()) {
      return {fmt::format("Is the position worth at least {}? {}: it is worth {}.",
                          words(node_.beta), best == kNoNode ? "No" : "Yes", worth()),
              cost};
    }
    if (best == kNoNode) {
      return {fmt::format("This pass shows that the position is worth {}.", worth()), cost};
    }
    if (!replay_->recording().bonuses.empty()) {
      return {fmt::format("{} picks {}, which is worth {}, plus a bonus of {}.", mover_,
                          name_of(best), worth_of(best), replay_->bonus(best)),
              "This player adds a bonus to each move, by habit or by chance. " + cost};
    }
    if (node_.omits(Omission::Unconsidered)) {
      const std::string& note = replay_->search().decision.report.note;
      return {fmt::format("{} picks {}, which is worth {}.", mover_, name_of(best), worth()),
              note.empty() ? cost : note + ". " + cost};
    }
    return {fmt::format("The best {} for {} is {}, which is worth {}.",
                        node_.omits(Omission::Listed) ? "of the other moves" : "move", mover_,
                        name_of(best), worth()),
            cost};
  }

  std::string origin_of_value() const {
    const std::string move = fmt::format("{}'s {}", other_, move_);
    if (is_shortcut(node_.value_source)) {
      return fmt::format("After {}, {}: {}.", move, shortcut_story(node_.value_source, mover_),
                         worth());
    }
    switch (node_.value_source) {
      case ValueSource::GameOver:
        if (replay_->typed() != nullptr)
          return fmt::format("The leaf {} is worth {}.", move_, worth());
        return fmt::format("{} ends the game{}.", move,
                           node_.value == 0 ? " in a draw, worth 0" : ": " + worth());
      case ValueSource::Repetition: return move + " repeats a position, which counts as a draw: 0.";
      case ValueSource::Estimate:
        return fmt::format("{} reaches the depth limit, where the evaluation says {}.", move,
                           words(max_ ? node_.value : -node_.value));
      case ValueSource::TableHit:
        return fmt::format("After {} the table already knows that {}, so nothing is searched.",
                           move,
                           node_.value >= node_.beta ? crossing(*replay_, id_, TextRoom::Ample)
                                                     : "the value is " + worth());
      case ValueSource::NullMove:
        return fmt::format("After {} even a pass by {} gives {}, so no real move is searched.",
                           move, mover_, crossing(*replay_, id_, TextRoom::Ample));
      default:
        if (node_.value == node_.stand_pat) {
          return fmt::format("{} is worth {}: {} does best to capture nothing.", move, worth(),
                             mover_);
        }
        return fmt::format("{} is worth {}: the {} of {}.", move, worth(),
                           max_ ? "highest" : "lowest",
                           node_.skipped + node_.pruned > 0 ? "the replies that were searched"
                                                            : mover_ + "'s choices");
    }
  }

  std::string effect_on_parent() const {
    const RecordedNode& parent = replay_->node(node_.parent);
    if (replay_->is_pass(id_)) {
      return parent.value_source == ValueSource::NullMove
                 ? fmt::format("Even without moving, {} does too well for this line to matter.",
                               other_)
                 : fmt::format("Passing is not good enough, so {}'s real moves are searched.",
                               other_);
    }
    if (node_.trial != Trial::None) return trial_story(node_.trial, other_);
    if (replay_->proves()) {
      return fmt::format("That is {} for {}.", node_.improves ? "enough" : "not enough", other_);
    }
    const Value bonus = replay_->bonus(id_);
    const std::string that = bonus == 0 ? "That" : fmt::format("With its bonus of {}, that", bonus);
    if (!replay_->prunes()) {
      return fmt::format("{} is {} {}.", that,
                         node_.improves ? "the best so far for" : "no gain for", other_);
    }
    const NodeValues before = replay_->figures(node_.parent, node_.last_step - 1);
    const NodeValues after = replay_->figures(node_.parent, node_.last_step);
    const char* bound = max_ ? "β" : "α";
    const Value was = max_ ? before.beta : before.alpha;
    const Value now = max_ ? after.beta : after.alpha;
    if (replay_->is_searched_again(id_)) {
      return "The quick look says that it may be the best, so it is searched again, more fully.";
    }
    if (now != was) {
      const bool tied = max_ && node_.wins_ties && after.alpha == after.beta;
      return fmt::format("{} is better for {} than {} ({}), so {} {} to {}.{}", that, other_, bound,
                         words(was), bound, max_ ? "falls" : "rises", words(now),
                         tied ? " It meets α, but this line would be played on a tie." : "");
    }
    if (node_.level == 1 && node_.wins_ties && node_.improves) {
      return fmt::format("That ties with α ({}). Of equal moves, {} prefers this one.", words(was),
                         other_);
    }
    return fmt::format("{} is no better for {} than {} ({}), so {} stays.", that, other_, bound,
                       words(was), bound);
  }

  const Replay* replay_;
  NodePositions* positions_;
  SearchNodeId id_;
  RecordedNode node_;
  bool max_;
  std::string mover_;
  std::string other_;  // who made move_
  std::string move_;
};

}  // namespace

Tone tone_of(const RecordedNode& node) {
  if (is_shortcut(node.value_source)) return Tone::Shortcut;
  if (node.value_source == ValueSource::TableHit) return Tone::Remembered;
  return node.value_source == ValueSource::NullMove ? Tone::Passed : Tone::Plain;
}

Caption step_caption(const Replay& replay, NodePositions& positions) {
  if (replay.samples()) return phase_caption(replay, positions);
  if (replay.at_end()) return card_caption(replay, positions, {replay.root()});
  const Narrator narrator(replay, positions, replay.current().node);
  switch (replay.current().kind) {
    case RecordedStep::Kind::Enter: return narrator.entering();
    case RecordedStep::Kind::Cut: return narrator.cutting();
    case RecordedStep::Kind::Prune: return narrator.pruning();
    default: return narrator.settling();
  }
}

Caption card_caption(const Replay& replay, NodePositions& positions, CardSubject subject) {
  if (replay.samples()) return sampled_caption(replay, positions, subject);
  const Narrator narrator(replay, positions, subject.node);
  if (!is_due(replay, subject)) return {"The search has not come this far yet.", ""};
  if (subject.kind == CardSubject::Kind::PrunedMoves) return narrator.pruning();
  if (subject.kind != CardSubject::Kind::Node) return narrator.cutting();
  return replay.settled(subject.node) ? narrator.settling() : narrator.entering();
}

}  // namespace ply::ui
