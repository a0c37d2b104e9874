#include "training/curve.hpp"

#include <fmt/format.h>

#include <numeric>

namespace ply::learn {

double CurvePoint::percent(Ending ending) const {
  return 100.0 * results[ending] / std::accumulate(results.items.begin(), results.items.end(), 0.0);
}

std::int64_t checkpoint_from(std::int64_t games) {
  if (games <= 5) return games;
  for (std::int64_t scale = 1;; scale *= 10) {
    for (const int step : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
      if (step * scale >= games) return step * scale;
    }
  }
}

void extend(Curve& curve, const CurvePoint& point) {
  if (!curve.empty()) {
    const std::int64_t last = curve.back().games;
    if (last == point.games || last != checkpoint_from(last)) curve.pop_back();
  }
  curve.push_back(point);
}

std::string_view heading_of(Ending ending) {
  return PerEnding<std::string_view>{{"Won", "Drawn", "Lost", "Illegal"}}[ending];
}

std::string curve_csv(const Curve& curve) {
  std::string text = "games,won_percent,drawn_percent,lost_percent,illegal_percent\n";
  for (const CurvePoint& point : curve) {
    text += std::to_string(point.games);
    for (const Ending ending : kEndings) text += fmt::format(",{:.1f}", point.percent(ending));
    text += '\n';
  }
  return text;
}

}  // namespace ply::learn
