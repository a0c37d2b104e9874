#include "terminal/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "core/printable.hpp"

namespace ply::cli {
namespace {

constexpr int kBarWidth = 24;
constexpr int kNoteWidth = 46;  // the line must not wrap on 80 columns
constexpr double kRedrawSeconds = 0.05;

}  // namespace

void ProgressBar::wipe() {
  if (std::exchange(since_drawn_, {})) *streams_->raw_err << kWipeLine << std::flush;
}

void ProgressBar::show(double done, std::string_view note) {
  if (!streams_->err_is_terminal) return;
  if (since_drawn_ && since_drawn_->seconds() < kRedrawSeconds) return;
  since_drawn_ = Stopwatch();
  done = std::clamp(done, 0.0, 1.0);
  const std::string filled(static_cast<std::size_t>(done * kBarWidth), '#');
  *streams_->raw_err << fmt::format("{}[{:.<{}}] {:3.0f}% {:.{}}", kWipeLine, filled, kBarWidth,
                                    done * 100, printable(note), kNoteWidth)
                     << std::flush;
}

}  // namespace ply::cli
