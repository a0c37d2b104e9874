#include "ui/board/share_bars.hpp"

#include <fmt/format.h>

namespace ply::ui {
namespace {

void draw_share(Canvas canvas, Rect track, float share, Colour colour) {
  canvas.fill(track, mix(palette::kWell, colour, 0.1f), 3);
  if (share * track.w >= 1) {
    canvas.fill(Rect(track).cut_left(share * track.w), mix(palette::kWell, colour, 0.55f), 3);
  }
  canvas.text(fmt::format("{:.0f}%", 100 * share), track.centre(),
              {std::max(9.0f, std::round(track.h * 0.7f)), Face::Bold,
               mix(colour, palette::kWhite, share < 0.05f ? 0 : 0.7f), Align::Centre});
}

}  // namespace

std::vector<MoveShares> shares_of(const SearchReport& report) {
  if (report.variations.size() < 2 || !report.variations.front().prior) return {};
  std::uint64_t visits = 0;
  for (const Variation& variation : report.variations) visits += variation.visits;
  std::vector<MoveShares> shares;
  for (const Variation& variation : report.variations) {
    const auto prior = static_cast<float>(variation.prior.value());
    shares.push_back(
        {variation.line.front(), prior,
         visits == 0 ? prior : static_cast<float>(variation.visits) / static_cast<float>(visits)});
  }
  return shares;
}

void ShareBars::set(std::vector<MoveShares> shares) {
  if (shares == shares_) return;
  shares_ = std::move(shares);
  if (!shares_.empty()) arrival_.run(0, 1);
}

void ShareBars::draw(Canvas canvas, std::size_t index, Rect cell) const {
  const MoveShares& shares = shares_[index];
  const float searched = engine::ease::in_out(engine::progress(arrival_.value(), 0.35f, 0.65f));
  const bool slight = std::max(shares.instinct, shares.conclusion) < 0.015f;
  canvas = canvas.faded(engine::progress(arrival_.value(), 0, 0.25f) * (slight ? 0.5f : 1));
  const float width = std::round(std::min(std::clamp(cell.w * 0.78f, 44.0f, 84.0f), cell.w - 2));
  const Rect plate = canvas.snap(Rect::around(cell.centre(), {width, std::round(width * 0.7f)}));
  canvas.fill(plate, palette::kWell.faded(0.92f), 6);
  if (index == 0) canvas.outline(plate, kConclusionColour.faded(searched), 6, 1.5f);
  Rect inside = plate.inset(3);
  draw_share(canvas, inside.cut_top(inside.h / 2 - 1, 2), shares.instinct, kInstinctColour);
  draw_share(canvas, inside, engine::mix(shares.instinct, shares.conclusion, searched),
             kConclusionColour);
}

}  // namespace ply::ui
