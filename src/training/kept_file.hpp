#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/error.hpp"

namespace ply {

/// A learner's file in the data folder, NAME.EXT, and the learners that were set aside beside it as
/// NAME.2.EXT and so on. All but path() wait for the disk, so only the writer's thread uses them.
class KeptFile {
 public:
  template <class Learner>
  struct Loaded {
    std::optional<Learner> learner;
    /// The one that was set aside last.
    std::optional<Learner> earlier;
    /// Why there is no learner, if its file cannot be read.
    std::string problem;
  };

  KeptFile(std::filesystem::path path, std::size_t max_mb)
      : own_(std::move(path)), written_(own_), max_mb_(max_mb) {}

  const std::filesystem::path& path() const { return own_; }

  /// `read` throws InputError. A file that it refuses is never written.
  template <class Learner>
  Loaded<Learner> load(const std::function<Learner(const std::filesystem::path&)>& read) {
    Loaded<Learner> loaded;
    try {
      known_ = contents_of(own_);
      if (known_) loaded.learner = read(own_);
    } catch (const std::exception& error) {
      loaded.problem = step_aside(error);
    }
    for (auto files = set_aside(); !loaded.earlier && !files.empty();) {
      try {
        loaded.earlier = read(files.rbegin()->second);
      } catch (const InputError&) {
        files.erase(std::prev(files.end()));
      }
    }
    return loaded;
  }

  /// What two running copies have learned cannot be merged, so the other's is set aside. If
  /// the other writes again, this copy moves to a numbered file.
  void replace(std::string contents);
  /// Sets a learner aside. Going back and forth between two leaves one file of each. If
  /// the write fails, replace() tries it again first, and throws rather than overwrite.
  void add(std::string contents);

 private:
  void write_owed();
  void write_aside(const std::string& contents) const;
  std::map<int, std::filesystem::path> set_aside() const;
  std::filesystem::path next_free() const;
  std::optional<std::string> contents_of(const std::filesystem::path& path) const;
  /// Returns what to tell the user.
  std::string step_aside(const std::exception& error);

  std::filesystem::path own_;
  std::filesystem::path written_;
  std::size_t max_mb_;
  std::optional<std::string> known_;  // the contents of `written_`, as last read or written here
  bool shared_ = false;               // another copy has written it
  std::deque<std::string> owed_;      // to be set aside
};

}  // namespace ply
