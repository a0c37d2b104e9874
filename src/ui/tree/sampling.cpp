#include "ui/tree/sampling.hpp"

#include <algorithm>
#include <utility>

#include "ai/search/uct.hpp"

namespace ply::ui {

Sampling::Sampling(std::shared_ptr<const analysis::RecordedSearch> search)
    : search_(std::move(search)), samples_(recording().nodes.size()) {
  std::vector<std::uint32_t> starts{0};
  for (const RecordedStep& playout : recording().steps) {
    starts.push_back(starts.back() + node(playout.node).level + 2);
  }
  starts_ = std::make_shared<const std::vector<std::uint32_t>>(std::move(starts));
}

std::uint32_t Sampling::step_of(SearchNodeId id) const {
  return first_step_of(node(id).first_step) + std::max(0, node(id).level - 1);
}

void Sampling::seek(std::uint32_t step) {
  const auto begun = std::ranges::upper_bound(*starts_, step) - starts_->begin();
  iteration_ = std::min(static_cast<std::uint32_t>(begun), iterations()) - 1;
  focus_ = recording().steps[iteration_].node;
  const int taken = static_cast<int>(step - first_step_of(iteration_)) + 1;
  const int moves = node(focus_).level;
  while (std::cmp_greater(node(focus_).level, taken)) focus_ = node(focus_).parent;

  if (taken <= moves) {
    phase_ = node(focus_).first_step == iteration_ ? Phase::Expand : Phase::Select;
  } else if (taken == moves + 1) {
    phase_ = Phase::PlayOut;
  } else {
    phase_ = taken == moves + 2 ? Phase::BackUp : Phase::Done;
  }
  count_playouts(iteration_ + (phase_ >= Phase::BackUp ? 1 : 0));
}

/// The sums are always made in the search's order. Taking a playout off again would round
/// differently, and could break a tie the other way.
void Sampling::count_playouts(std::uint32_t playouts) {
  if (playouts < counted_) {
    std::ranges::fill(samples_, Samples{});
    counted_ = 0;
  }
  for (; counted_ < playouts; ++counted_) {
    const double points = recording().playouts[counted_].reward;
    for (SearchNodeId id = recording().steps[counted_].node; id != kNoNode; id = node(id).parent) {
      ++samples_[id].visits;
      samples_[id].points += node(id).level % 2 == 1 ? points : 1 - points;
    }
  }
}

bool Sampling::leads_to_focus(SearchNodeId id) const {
  SearchNodeId above = focus_;
  while (node(above).level > node(id).level) above = node(above).parent;
  return above == id;
}

std::span<const Move> Sampling::playout_moves() const {
  const auto& playouts = recording().playouts;
  return std::span(recording().playout_moves)
      .first(playouts[iteration_].moves_end)
      .subspan(iteration_ == 0 ? 0 : playouts[iteration_ - 1].moves_end);
}

bool Sampling::has(SearchNodeId id) const {
  return visits(id) > 0 || id == focus_ || node(id).level == 0;
}

double Sampling::share(SearchNodeId id) const {
  const double mean = samples_[id].points / visits(id);
  return node(id).level % 2 == 1 ? mean : 1 - mean;
}

std::optional<UctSum> Sampling::uct(SearchNodeId id) const {
  const auto [count, points] = samples_[id];
  if ((count == 0 && !guided()) || node(id).level == 0) return std::nullopt;
  const auto [parent_visits, parent_points] = samples_[node(id).parent];
  if (!guided()) {
    return UctSum{points, count, parent_visits, points / count,
                  UctBonus(exploration(), parent_visits)(count)};
  }
  const double mean =
      count > 0 ? points / count : PuctBonus::untried_mean(1 - parent_points / parent_visits);
  return UctSum{points, count, parent_visits, mean,
                PuctBonus(exploration(), parent_visits)(prior(id), count)};
}

}  // namespace ply::ui
