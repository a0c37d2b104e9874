#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>

#include "core/latest_job.hpp"
#include "storage/collection.hpp"
#include "storage/file_writer.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Opens or saves one file at a time in the background, and shows how far it is once that takes a
/// noticeable time.
class FileJob {
 public:
  /// What is left to do on the frame's thread.
  using Completion = std::function<void()>;
  /// Must not throw.
  using Work = std::function<Completion(const storage::OpenOptions&)>;
  enum class Kind : std::uint8_t {
    Open,  ///< Forgotten as soon as it is cancelled, replaced, or the arcade closes.
    Save,  ///< Always seen through, since it may be too late to stop.
  };

  explicit FileJob(storage::FileWriter& writer) : writer_(&writer) {}

  /// No save may be under way.
  void start(Kind kind, std::string file_name, Work work);
  bool under_way() const { return opening_.busy() || saving(); }
  bool saving() const { return saving_.valid(); }
  /// Call each frame. Runs the completion of a job that has finished.
  void frame(Rect window, float dt);

 private:
  void cancel();
  void draw(Rect window);

  storage::FileWriter* writer_;
  std::string file_name_;
  float age_ = 0;
  std::stop_source stop_saving_;
  std::shared_ptr<std::atomic<float>> progress_;
  std::future<Completion> saving_;
  LatestJob<Completion> opening_;
};

}  // namespace ply::ui
