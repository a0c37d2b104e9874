#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "storage/file_writer.hpp"
#include "storage/stored_file.hpp"

namespace ply::storage {

struct Update {
  /// Runs on the writer's thread, and again if the write fails: it owns what it needs, and changes
  /// nothing else.
  Merge merge;
  /// Replaces an update of the same file and key that is still waiting. Without a key, every
  /// update is applied, once and in order.
  std::string key{};
  /// An update that is not urgent waits a moment for more, as suits a slider being dragged.
  bool urgent = true;
};

/// The arcade's own files. What cannot be written is reported once, and tried again until it can.
/// Only read(), flush() and the destructor wait for the disk.
class DataFolder {
 public:
  /// With an empty `path` nothing is read or written. `writer` must outlive the folder.
  DataFolder(FileWriter& writer, std::string path, bool writable = true)
      : writer_(&writer), path_(std::move(path)), writable_(writable) {}
  ~DataFolder() { flush(); }
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  FileWriter& writer() const { return *writer_; }
  const std::string& path() const { return path_; }
  bool writable() const { return writable_; }

  /// For start-up. The text has passed the file's check; there is none if there is no usable file.
  std::optional<std::string> read(const StoredFile& file);
  void update(const StoredFile& file, Update update);
  /// Call each frame: starts the writes that have waited long enough. Returns the seconds until it
  /// needs another call, if it does.
  std::optional<double> advance(double seconds);
  /// Whether an urgent update of that file has yet to be written, or to fail.
  bool writing(const StoredFile& file) const;
  /// Waits until all that is waiting has been tried.
  void flush();

 private:
  struct Pending {
    StoredFile file;
    std::map<std::uint64_t, Update> updates;  // by serial number
    std::uint64_t awaited = 0;
    std::uint64_t tried = 0;
    bool failing = false;
    std::optional<std::string> written;  // for the writer's thread alone
  };

  void start_writing();
  void write(Pending& pending);
  bool failing() const;
  void remark(const std::string& text);

  FileWriter* writer_;
  std::string path_;
  bool writable_;
  std::optional<double> due_in_;

  mutable std::mutex mutex_;  // guards the rest, and is never held while the disk works
  std::map<std::string, Pending> files_;
  std::uint64_t serial_ = 0;
  std::set<std::string> remarked_;
};

}  // namespace ply::storage
