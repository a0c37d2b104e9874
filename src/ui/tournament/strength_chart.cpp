#include "ui/tournament/strength_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/text.hpp"
#include "ui/files/game_text.hpp"
#include "ui/panels/settings_editor.hpp"

namespace ply::ui {
namespace {

constexpr std::array kCurveColours{palette::kAccent, palette::kSecond, palette::kFirst,
                                   palette::kGood, palette::kText};
constexpr double kLongestErrorBar = 600;

struct StrengthCurve {
  std::string title;
  std::vector<std::pair<SettingValue, Rating>> points;
};

/// None for a word, or for no limit.
std::optional<double> number_in(const SettingValue& value) {
  if (const auto* real = std::get_if<double>(&value)) return *real;
  const auto* whole = std::get_if<std::int64_t>(&value);
  if (whole == nullptr || *whole == kNoLimit) return std::nullopt;
  return static_cast<double>(*whole);
}

class StrengthChart {
 public:
  StrengthChart(const Setting& setting, std::vector<StrengthCurve> curves,
                std::map<SettingValue, float> values)
      : setting_(&setting), curves_(std::move(curves)), across_(std::move(values)) {
    spread_values();
    for (const StrengthCurve& curve : curves_) {
      for (const auto& [value, rating] : curve.points) {
        low_ = std::min(low_, rating.elo - std::min(rating.error, kLongestErrorBar));
        high_ = std::max(high_, rating.elo + std::min(rating.error, kLongestErrorBar));
      }
    }
    for (const double step : {25, 50, 100, 200, 500, 1000}) {
      step_ = step;
      if ((high_ - low_) / step <= 8) break;
    }
    low_ = std::floor(low_ / step_) * step_;
    high_ = std::ceil(high_ / step_) * step_;
  }

  void operator()(Surface& surface, Rect rect) const {
    rect = rect.inset(20, 14);
    paint_legend(surface, rect.cut_top(20, 16));
    surface.text(setting_->label + (logarithmic_ ? " (logarithmic)" : ""),
                 rect.cut_bottom(16, 26).centre() + Vec2{22, 0}, theme::kStrong.centred());
    rect.cut_left(44);
    paint_axes(surface, rect);
    for (std::size_t i = 0; i < curves_.size(); ++i) paint_curve(surface, rect, i);
  }

 private:
  /// Numbers stand at their values, on a logarithmic scale if they span much. Others stand evenly.
  void spread_values() {
    const bool numeric = std::ranges::all_of(
        across_, [](const auto& each) { return number_in(each.first).has_value(); });
    const double least = number_in(across_.begin()->first).value_or(0);
    logarithmic_ = numeric && least > 0 && *number_in(across_.rbegin()->first) >= 30 * least;
    for (double count = 0; auto& [value, place] : across_) {
      const double number = numeric ? *number_in(value) : count++;
      place = static_cast<float>(logarithmic_ ? std::log(number / least)
                                              : number - (numeric ? least : 0));
    }
    const float span = std::max(across_.rbegin()->second, 1e-20f);
    for (auto& [value, place] : across_) place = 0.06f + 0.88f * place / span;
  }

  Vec2 point_at(Rect plot, float across, double elo) const {
    return plot.at(across,
                   static_cast<float>(std::clamp((high_ - elo) / (high_ - low_), 0.0, 1.0)));
  }

  void paint_legend(Surface& surface, Rect row) const {
    surface.text("Elo, with its 95% interval", row.cut_left(190).at(0, 0.5f), theme::kStrong);
    const float width = std::min(200.0f, row.w / static_cast<float>(curves_.size()));
    for (std::size_t i = curves_.size(); i-- > 0;) {
      Rect item = row.cut_right(width);
      paint_marker(surface, item.cut_right(12, 6).centre(), i);
      surface.text(curves_[i].title, item.at(1, 0.5f),
                   {13, Face::Regular, palette::kText, Align::Right, std::max(item.w - 12, 1.0f)});
    }
  }

  void paint_axes(Surface& surface, Rect plot) const {
    for (long line = std::lround(low_ / step_); line <= std::lround(high_ / step_); ++line) {
      const double elo = static_cast<double>(line) * step_;
      const Vec2 left = point_at(plot, 0, elo);
      surface.fill({left.x, left.y, plot.w, 1}, palette::kLine.faded(line == 0 ? 1 : 0.55f), 0);
      surface.text(line == 0 ? "0" : fmt::format("{:+.0f}", elo), left - Vec2{8, 0},
                   theme::kCaption.at_right());
    }
    float free_from = 0;
    for (const auto& [value, place] : across_) {
      const std::string text = value_text(*setting_, value);
      const Vec2 foot = plot.at(place, 1);
      const float half_width = 4 * static_cast<float>(text.size()) + 3;
      surface.fill({foot.x, foot.y, 1, 4}, palette::kLine, 0);
      if (foot.x - half_width < free_from) continue;
      surface.text(text, foot + Vec2{0, 15}, theme::kCaption.centred());
      free_from = foot.x + half_width;
    }
  }

  void paint_curve(Surface& surface, Rect plot, std::size_t index) const {
    const Colour colour = kCurveColours[index % kCurveColours.size()];
    std::vector<Vec2> line;
    for (const auto& [value, rating] : curves_[index].points) {
      const float place = across_.at(value);
      const Vec2 top = point_at(plot, place, rating.elo + rating.error);
      const Vec2 bottom = point_at(plot, place, rating.elo - rating.error);
      surface.polyline(std::array{top, bottom}, 1.5f, colour.faded(0.55f));
      for (const Vec2 end : {top, bottom}) {
        surface.polyline(std::array{end - Vec2{4, 0}, end + Vec2{4, 0}}, 1.5f, colour.faded(0.55f));
      }
      line.push_back(point_at(plot, place, rating.elo));
    }
    if (line.size() > 1) surface.polyline(line, 2.5f, colour);
    for (const Vec2 point : line) paint_marker(surface, point, index);
  }

  /// Curves differ in shape as well as in colour.
  static void paint_marker(Surface& surface, Vec2 at, std::size_t index) {
    const Colour colour = kCurveColours[index % kCurveColours.size()];
    if (index % 3 == 0) surface.circle(at, 4.5f, colour);
    if (index % 3 == 1) surface.fill(Rect::around(at, {9, 9}), colour, 1);
    if (index % 3 == 2) {
      surface.polygon(std::array{at + Vec2{0, -6}, at + Vec2{6, 5}, at + Vec2{-6, 5}}, colour);
    }
  }

  const Setting* setting_;
  std::vector<StrengthCurve> curves_;
  std::map<SettingValue, float> across_;  // from 0 to 1
  bool logarithmic_ = false;
  double low_ = -50;
  double high_ = 50;
  double step_ = 25;
};

/// What is left of the first player's name without the setting's value.
std::string curve_title(const Sweep& sweep, std::span<const PlayerSpec> players) {
  const PlayerSpec& first = players[sweep.players.front()];
  const std::string value = fmt::format(", {} {}", lower_case(sweep.setting->label),
                                        to_text(first.settings.value(sweep.setting->key)));
  std::string title = first.name;
  const std::size_t at = title.find(value);
  return at == std::string::npos ? first.type->label : excerpt(title.erase(at, value.size()), 60);
}

}  // namespace

Figure strength_chart(std::span<const Sweep> sweeps, std::string_view key,
                      std::span<const PlayerSpec> players, std::span<const Standing> standings) {
  const Setting* setting = nullptr;
  std::vector<StrengthCurve> curves;
  std::map<SettingValue, float> values;
  for (const Sweep& sweep : sweeps) {
    if (sweep.setting->key != key) continue;
    setting = sweep.setting;
    StrengthCurve& curve = curves.emplace_back(StrengthCurve{curve_title(sweep, players)});
    for (const std::size_t player : sweep.players) {
      const SettingValue& value = players[player].settings.value(key);
      values.emplace(value, 0.0f);
      const auto& rating = std::ranges::find(standings, player, &Standing::player)->rating;
      if (rating) curve.points.emplace_back(value, *rating);
    }
  }
  if (setting == nullptr) return {.paint = [](Surface& /*surface*/, Rect /*rect*/) {}};
  return {.paint = StrengthChart(*setting, std::move(curves), std::move(values))};
}

}  // namespace ply::ui
