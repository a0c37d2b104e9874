#include "ui/files/file_job.hpp"

#include <fmt/format.h>

#include "ui/controls.hpp"

namespace ply::ui {
namespace {

/// A quicker job would only make the dialog flash.
constexpr float kUnnoticedSeconds = 0.2f;

}  // namespace

void FileJob::start(Kind kind, std::string file_name, Work work) {
  cancel();
  file_name_ = std::move(file_name);
  age_ = -1;
  stop_saving_ = {};
  progress_ = std::make_shared<std::atomic<float>>(0.0f);
  const auto report = [progress = progress_](double share) {
    progress->store(static_cast<float>(share), std::memory_order_relaxed);
  };
  if (kind == Kind::Save) {
    saving_ = writer_->add(std::bind_front(
        std::move(work), storage::OpenOptions{{}, report, stop_saving_.get_token()}));
    return;
  }
  opening_.start([work = std::move(work), report](const std::stop_token& stop, const auto& post) {
    post(work({{}, report, stop}));
  });
}

void FileJob::cancel() {
  stop_saving_.request_stop();
  opening_.cancel();
}

void FileJob::frame(Rect window, float dt) {
  if (!under_way()) return;
  engine::request_frame(age_ < 2 * kUnnoticedSeconds ? 0 : 1.0f / 30);
  if (const auto completion = is_ready(saving_) ? saving_.get() : opening_.poll()) {
    opening_.cancel();
    engine::request_frame();
    (*completion)();
    return;
  }
  age_ = age_ < 0 ? 0 : age_ + dt;  // The time before its first frame was not the job's.
  if (age_ >= kUnnoticedSeconds) draw(window);
}

void FileJob::draw(Rect window) {
  const float shown = engine::reduced_motion()
                          ? 1
                          : engine::ease::out(engine::progress(age_, kUnnoticedSeconds, 0.18f));
  const Dialog dialog(saving() ? "Saving" : "Opening", window, {480, 204}, shown);
  const float done = std::clamp(progress_->load(std::memory_order_relaxed), 0.0f, 1.0f);
  Rect body = dialog.body();
  Rect words = body.cut_top(22, 10);
  label(words.cut_right(48), fmt::format("{:.0f} %", 100 * done), theme::kStrong.at_right());
  label(words, file_name_, theme::kBody);
  Rect track = body.cut_top(8);
  engine::Canvas canvas = engine::window_canvas();
  canvas.fill(track, palette::kLine, 4);
  canvas.fill(track.cut_left(std::max(track.h, track.w * done)), palette::kAccent, 4);
  if (button("job.cancel", body.cut_bottom(38).cut_right(100),
             {.label = "Cancel", .enabled = !stop_saving_.stop_requested()}) ||
      engine::frame_input().key == engine::Key::Escape) {
    cancel();
  }
}

}  // namespace ply::ui
