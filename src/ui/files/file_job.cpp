#include "ui/files/file_job.hpp"

#include <fmt/format.h>

#include "ui/controls.hpp"

namespace ply::ui {
namespace {

/// A quicker job would only make the dialog flash.
constexpr float kUnnoticedSeconds = 0.2f;

}  // namespace

FileJob::~FileJob() {
  if (kind_ == Kind::Open) stop_.request_stop();
}

void FileJob::start(Kind kind, std::string file_name, Work work) {
  if (under_way()) cancel();
  kind_ = kind;
  file_name_ = std::move(file_name);
  age_ = -1;
  stop_ = {};
  progress_ = std::make_shared<std::atomic<float>>(0.0f);
  const auto report = [progress = progress_](double share) {
    progress->store(static_cast<float>(share), std::memory_order_relaxed);
  };
  errand_.start(
      std::bind_front(std::move(work), saved::OpenOptions{{}, report, stop_.get_token()}));
}

void FileJob::cancel() {
  stop_.request_stop();
  if (kind_ == Kind::Open) abandoned_.push_back(std::exchange(errand_, {}));
}

void FileJob::frame(Rect window, float dt) {
  std::erase_if(abandoned_, [](const auto& errand) { return errand.finished(); });
  if (!under_way()) return;
  engine::request_frame(age_ < 2 * kUnnoticedSeconds ? 0 : 1.0f / 30);
  if (errand_.finished()) {
    engine::request_frame();
    errand_.take()();
    return;
  }
  age_ = age_ < 0 ? 0 : age_ + dt;  // The time before its first frame was not the job's.
  if (age_ >= kUnnoticedSeconds) draw(window);
}

void FileJob::draw(Rect window) {
  const float shown = engine::reduced_motion()
                          ? 1
                          : engine::ease::out(engine::progress(age_, kUnnoticedSeconds, 0.18f));
  const Dialog dialog(kind_ == Kind::Open ? "Opening" : "Saving", window, {480, 204}, shown);
  const float done = std::clamp(progress_->load(std::memory_order_relaxed), 0.0f, 1.0f);
  Rect body = dialog.body();
  Rect words = body.cut_top(22, 10);
  label(words.cut_right(48), fmt::format("{:.0f} %", 100 * done),
        theme::aligned(theme::kStrong, Align::Right));
  label(words, file_name_, theme::kBody);
  Rect track = body.cut_top(8);
  engine::Canvas canvas = engine::window_canvas();
  canvas.fill(track, palette::kLine, 4);
  canvas.fill(track.cut_left(std::max(track.h, track.w * done)), palette::kAccent, 4);
  if (button("job.cancel", body.cut_bottom(38).cut_right(100),
             {.label = "Cancel", .enabled = !stop_.stop_requested()}) ||
      engine::frame_input().key == engine::Key::Escape) {
    cancel();
  }
}

}  // namespace ply::ui
