#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "match/errand.hpp"
#include "match/saved/collection.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Opens or saves one file at a time in the background, and shows how far it is once that takes a
/// noticeable time.
class FileJob {
 public:
  /// What is left to do on the frame's thread.
  using Sequel = std::function<void()>;
  /// Must not throw.
  using Work = std::function<Sequel(const saved::OpenOptions&)>;
  enum class Kind : std::uint8_t {
    Open,  ///< Forgotten as soon as it is cancelled, replaced, or the arcade closes.
    Save,  ///< Always seen through, since it may be too late to stop.
  };

  FileJob() = default;
  ~FileJob();
  FileJob(const FileJob&) = delete;
  FileJob& operator=(const FileJob&) = delete;

  /// No save may be under way.
  void start(Kind kind, std::string file_name, Work work);
  bool under_way() const { return errand_.under_way(); }
  bool saving() const { return under_way() && kind_ == Kind::Save; }
  /// Call each frame. Runs the sequel of a job that has finished.
  void frame(Rect window, float dt);

 private:
  void cancel();
  void draw(Rect window);

  Kind kind_ = Kind::Open;
  std::string file_name_;
  float age_ = 0;
  std::stop_source stop_;
  std::shared_ptr<std::atomic<float>> progress_;
  Errand<Sequel> errand_;
  std::vector<Errand<Sequel>> abandoned_;
};

}  // namespace ply::ui
