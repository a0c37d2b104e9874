#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "match/saved/stored_file.hpp"

namespace ply::saved {

struct Update {
  /// Runs on the writer's thread, and again if the write fails: it owns what it needs, and changes
  /// nothing else.
  Merge merge;
  /// Replaces an update of the same file and key that is still waiting. Without a key, every
  /// update is applied, once and in order.
  std::string key{};
  /// Otherwise it waits a moment for more, as suits a slider that is being dragged.
  bool urgent = true;
};

/// The arcade's own files, written by one thread. What cannot be written is reported once, and
/// tried again until it can. Only read(), flush() and the destructor wait for the disk.
class DataFolder {
 public:
  struct Options {
    std::string path;  // if empty, nothing is read or written
    bool writable = true;
    /// Hears each notice too, on either thread. May be empty.
    std::function<void(const std::string&)> on_notice{};
  };

  explicit DataFolder(Options options);
  /// Flushes.
  ~DataFolder();
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  const std::string& path() const { return options_.path; }
  bool writable() const { return options_.writable; }

  /// For start-up. The text has passed the file's check; there is none if there is no usable file.
  std::optional<std::string> read(const StoredFile& file);
  void update(const StoredFile& file, Update update);
  /// Whether an urgent update of that file has yet to be written, or to fail.
  bool writing(const StoredFile& file) const;
  /// Waits until all that is waiting has been tried.
  void flush();

  /// A message for the user. Each is returned once.
  std::optional<std::string> take_notice();

 private:
  using Clock = std::chrono::steady_clock;

  struct Queue {
    StoredFile file;
    std::map<std::uint64_t, Update> updates;  // by serial number
    Clock::time_point due = Clock::time_point::max();
    std::uint64_t awaited = 0;
    std::uint64_t tried = 0;
    bool failing = false;
    std::optional<std::string> written;  // for the writer alone
  };

  void run();
  void write(Queue& queue, std::unique_lock<std::mutex>& lock);
  bool failing() const;
  void remark(const std::string& text);
  void notify(const std::string& text);

  Options options_;
  mutable std::mutex mutex_;  // never held while the disk works
  std::condition_variable changed_;
  std::map<std::string, Queue> queues_;
  std::uint64_t serial_ = 0;
  std::deque<std::string> notices_;
  std::set<std::string> remarked_;
  bool closing_ = false;
  std::jthread writer_;  // last, so that it is joined before the rest is destroyed
};

}  // namespace ply::saved
