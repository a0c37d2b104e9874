#include "ui/tree/sampling_narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"

namespace ply::ui {
namespace {

using SamplingPhase = Sampling::Phase;

std::string percent_words(double share) { return fmt::format("{:.0f}%", 100 * share); }

/// "3", "2.5", "0.63"
std::string points_words(double points) {
  return fmt::format("{}", std::round(points * 100) / 100);
}

class SamplingNarrator {
 public:
  SamplingNarrator(const Replay& replay, NodePositions& positions)
      : replay_(&replay), sampling_(replay.sampling()), positions_(&positions) {}

  Caption selecting() const {
    const SearchNodeId id = sampling_->focus();
    const double best = sampling_->uct(id)->total();
    const auto equals =
        std::ranges::count_if(replay_->children(replay_->node(id).parent), [&](SearchNodeId rival) {
          return sampling_->has(rival) && sampling_->uct(rival)->total() == best;
        });
    return {fmt::format("Select: {} takes {}, whose sum of {:.3f} is the highest{}.", player_of(id),
                        name_of(id), best, equals > 1 ? " (a tie goes to the newest move)" : ""),
            sum_of(id)};
  }

  Caption expanding() const {
    const SearchNodeId id = sampling_->focus();
    if (sampling_->guided()) {
      return {
          fmt::format("Expand: {} has the highest sum for {}, and is new, so it joins the tree.",
                      name_of(id), player_of(id)),
          sum_of(id), Tone::Added};
    }
    const SearchNodeId parent = replay_->node(id).parent;
    const std::size_t moves = positions_->of(*replay_, {parent}).position.legal_moves().size();
    const auto tried = std::ranges::count_if(
        replay_->children(parent), [&](SearchNodeId child) { return replay_->reached(child); });
    return {fmt::format("Expand: {} has not tried {} here, so it joins the tree.", player_of(id),
                        name_of(id)),
            fmt::format("That makes {} of {}. The sums decide only once every move has been tried.",
                        tried, count_of(moves, "move")),
            Tone::Added};
  }

  Caption playing_out() const {
    const auto moves = sampling_->playout_moves();
    const Position& end = positions_->playout(*replay_, 1).position;
    if (sampling_->guided() && !end.outcome()) {
      return {fmt::format("Evaluate: the network gives {} {} of the point.", root_player(),
                          percent_words(sampling_->reward())),
              "No game is played out. The network also gives each move here its prior, P.",
              Tone::PlayedOut};
    }
    std::string result = fmt::format("the evaluation gives {} {} of the point", root_player(),
                                     percent_words(sampling_->reward()));
    if (const auto outcome = end.outcome()) {
      result =
          outcome->winner ? replay_->game().side_names[*outcome->winner] + " wins" : "it is a draw";
    } else if (moves.empty() && sampling_->reward() == 0.5) {
      result = "the position counts as even";
    }
    if (moves.empty()) {
      return {fmt::format("{}: no move is needed, as {}.",
                          phase_name(*sampling_, SamplingPhase::PlayOut), result),
              fmt::format("The result counts like that of any other {}.", iteration_noun()),
              Tone::PlayedOut};
    }
    constexpr std::size_t kMostNamed = 12;
    const Position& start = positions_->of(*replay_, {sampling_->focus()}).position;
    const std::string kind = replay_->search().spec.settings.text("playouts");
    return {fmt::format("Play out: after {}, {}.", count_of(moves.size(), kind + " move"), result),
            fmt::format("The game went {}{}. None of those moves joins the tree.",
                        start.line_name(moves.first(std::min(moves.size(), kMostNamed))),
                        moves.size() > kMostNamed ? " and so on" : ""),
            Tone::PlayedOut};
  }

  Caption backing_up() const {
    const double reward = sampling_->reward();
    return {fmt::format("Back up: each board on the way counts a visit, {} for {} and {} for {}.",
                        points_words(reward), root_player(), points_words(1 - reward),
                        replay_->game().side_names[replay_->mover(1)]),
            fmt::format("The top now has {}. The next iteration starts there again.",
                        record_of(replay_->root())),
            Tone::BackedUp};
  }

  Caption concluding() const {
    const SearchNodeId best = replay_->best_child(replay_->root());
    if (best == kNoNode) return describing(replay_->root());
    return {fmt::format("{} plays {}, which got {} of the {}.", root_player(), name_of(best),
                        with_commas(sampling_->visits(best)),
                        count_of(sampling_->iterations(), iteration_noun())),
            fmt::format("The percentages are {}'s share of the points, and thicker lines had more "
                        "visits. Press Play to watch the tree grow.",
                        root_player())};
  }

  Caption describing(SearchNodeId id) const {
    const std::string line = id == replay_->root() ? "The top" : line_to(id);
    if (sampling_->visits(id) == 0)
      return {fmt::format("{}: no {} has been counted yet.", line, iteration_noun()), ""};
    return {fmt::format("{}: {}.", line, record_of(id)), sampling_->uct(id) ? sum_of(id) : ""};
  }

 private:
  std::string_view iteration_noun() const { return sampling_->guided() ? "simulation" : "playout"; }
  const std::string& name_of(SearchNodeId id) const {
    return positions_->of(*replay_, {id}).move_name;
  }
  const std::string& root_player() const { return replay_->game().side_names[replay_->mover(0)]; }
  /// The side whose move leads to the node.
  const std::string& player_of(SearchNodeId id) const {
    return replay_->game().side_names[replay_->mover(replay_->node(id).level + 1)];
  }

  std::string line_to(SearchNodeId id) const {
    std::vector<std::string> names;
    for (; id != replay_->root(); id = replay_->node(id).parent) {
      names.insert(names.begin(), name_of(id));
    }
    return join(names, " ");
  }

  std::string record_of(SearchNodeId id) const {
    return fmt::format("{}, in which {} took {} of the points",
                       count_of(sampling_->visits(id), iteration_noun()), root_player(),
                       percent_words(sampling_->share(id)));
  }

  std::string sum_of(SearchNodeId id) const {
    const UctSum sum = *sampling_->uct(id);
    if (sampling_->guided()) {
      return fmt::format(
          "{}'s mean is {} {:.3f}. With a prior of {:.2f}, the exploration term is {} × {:.2f} × "
          "√{} / "
          "(1 + {}) = {:.3f}. Together: {:.3f}.",
          player_of(id),
          sum.visits == 0 ? "taken to be"
                          : fmt::format("{} / {} =", points_words(sum.points), sum.visits),
          sum.mean, sampling_->prior(id), sampling_->exploration(), sampling_->prior(id),
          sum.parent_visits, sum.visits, sum.bonus, sum.total());
    }
    return fmt::format(
        "{0}'s mean is {1} / {2} = {3:.3f}, and the exploration term is {4} × √(ln {5} / {2}) = "
        "{6:.3f}. Together: {7:.3f}.",
        player_of(id), points_words(sum.points), sum.visits, sum.mean, sampling_->exploration(),
        sum.parent_visits, sum.bonus, sum.total());
  }

  const Replay* replay_;
  const Sampling* sampling_;
  NodePositions* positions_;
};

}  // namespace

std::string_view phase_name(const Sampling& sampling, Sampling::Phase phase) {
  constexpr std::array kNames{"Select", "Expand", "Play out", "Back up"};
  if (phase == SamplingPhase::PlayOut && sampling.guided()) return "Evaluate";
  return kNames.at(static_cast<std::size_t>(phase));
}

Tone tone_of(Sampling::Phase phase) {
  switch (phase) {
    case SamplingPhase::Select: return Tone::Selected;
    case SamplingPhase::Expand: return Tone::Added;
    case SamplingPhase::PlayOut: return Tone::PlayedOut;
    case SamplingPhase::BackUp: return Tone::BackedUp;
    case SamplingPhase::Done: break;
  }
  return Tone::Plain;
}

Caption phase_caption(const Replay& replay, NodePositions& positions) {
  const SamplingNarrator narrator(replay, positions);
  switch (replay.sampling()->phase()) {
    case SamplingPhase::Select: return narrator.selecting();
    case SamplingPhase::Expand: return narrator.expanding();
    case SamplingPhase::PlayOut: return narrator.playing_out();
    case SamplingPhase::BackUp: return narrator.backing_up();
    case SamplingPhase::Done: break;
  }
  return narrator.concluding();
}

Caption sampled_caption(const Replay& replay, NodePositions& positions, CardSubject subject) {
  const SamplingNarrator narrator(replay, positions);
  if (!is_due(replay, subject)) return {"This move has not been tried yet.", ""};
  return subject.kind == CardSubject::Kind::Playout ? narrator.playing_out()
                                                    : narrator.describing(subject.node);
}

CardText sampled_card_text(const Replay& replay, CardSubject subject) {
  const Sampling& sampling = *replay.sampling();
  const SearchNodeId id = subject.node;
  const std::string gain = "+" + points_words(sampling.reward());
  if (subject.kind == CardSubject::Kind::Playout) {
    return {.value = gain,
            .note = "for " + replay.game().side_names[replay.mover(0)],
            .tone = Tone::PlayedOut};
  }
  const std::string prior =
      sampling.guided() && id != replay.root() ? "P " + percent_words(sampling.prior(id)) : "";
  if (sampling.visits(id) == 0) {
    return {.value = id == replay.root() ? "?" : "new",
            .note = "0 visits",
            .tone = id == replay.root() ? Tone::Plain : Tone::Added,
            .tab = prior};
  }

  CardText words{percent_words(sampling.share(id)), count_of(sampling.visits(id), "visit")};
  words.tab = prior;
  const SearchNodeId chooser = replay.node(sampling.focus()).parent;
  if (sampling.phase() == SamplingPhase::Select && id == chooser) {
    words.note = "N = " + with_commas(sampling.visits(id));
  } else if (sampling.phase() == SamplingPhase::Select && replay.node(id).parent == chooser) {
    const UctSum sum = *sampling.uct(id);
    words.value = fmt::format("{:.3f}", sum.total());
    words.note = fmt::format("{:.3f}+{:.3f}", sum.mean, sum.bonus);
    if (prior.empty()) words.tab = "n = " + with_commas(sum.visits);
  } else if (sampling.phase() == SamplingPhase::BackUp && sampling.leads_to_focus(id)) {
    words.badge = gain;
    words.tone = Tone::BackedUp;
  }
  return words;
}

}  // namespace ply::ui
