#pragma once

#include <functional>
#include <string>
#include <utility>

#include "core/job_queue.hpp"
#include "core/notices.hpp"
#include "platform/files.hpp"

namespace ply::storage {

/// The one way in which the window writes to the disk: off the frame's thread, and in order.
/// The destructor waits for every write.
class FileWriter {
 public:
  /// `notices` must outlive the writer.
  explicit FileWriter(Notices& notices) : notices_(&notices) {}

  Notices& notices() const { return *notices_; }

  /// Replaces a file, and tells the user how that went. `contents` runs on the writer's thread.
  void save(const std::string& path, std::function<std::string()> contents);

  /// For other work on files, which so sees every earlier write. Returns as JobQueue::add does.
  template <class Job>
  auto add(Job job) {
    return queue_.add([job = std::move(job)]() mutable {
      const platform::DataFolderLock lock;
      return job();
    });
  }

  void wait() { queue_.wait(); }

 private:
  Notices* notices_;
  JobQueue queue_;
};

}  // namespace ply::storage
