#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "storage/file_writer.hpp"

namespace ply::storage {

/// The folder of the arcade's own files, and the writes to it that have yet to succeed. What cannot
/// be written is reported once, and tried again until it can. Only flush() and the destructor wait.
class DataFolder {
 public:
  struct Write {
    /// Runs on the writer's thread, and owns what it needs. It throws to be tried again, or throws
    /// InputError to be reported and dropped.
    std::function<void()> run;
    /// Replaces a write with the same key that is still waiting. Without a key, each one is run.
    std::string key{};
    /// A write that is not urgent waits a moment for more, as suits a slider being dragged.
    bool urgent = true;
  };

  /// With an empty `path` nothing is read or written. `writer` must outlive the folder.
  DataFolder(FileWriter& writer, std::string path, bool writable = true);
  ~DataFolder() { flush(); }
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  FileWriter& writer() const { return *writer_; }
  const std::string& path() const { return path_; }
  bool writable() const { return writable_; }

  /// Whether something is waiting because it could not be written.
  bool failing();

  /// Does nothing unless the folder is writable.
  void write(Write write);
  /// Call each frame: starts the writes that have waited long enough. Returns the seconds until it
  /// needs another call, if it does.
  std::optional<double> advance(double seconds);
  /// Starts every write that is waiting, so that a job added to the writer next sees them.
  void start_writing();
  /// Waits until all that is waiting has been tried.
  void flush();

 private:
  void write_waiting();

  FileWriter* writer_;
  std::string path_;
  bool writable_;
  std::optional<double> due_in_;
  std::string last_refusal_;  // for the writer's thread alone

  std::mutex mutex_;  // guards the rest, and is never held while the disk works
  std::map<std::uint64_t, Write> waiting_;  // by serial number
  std::uint64_t serial_ = 0;
  bool failing_ = false;
};

}  // namespace ply::storage
