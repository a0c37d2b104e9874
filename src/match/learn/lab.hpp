#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "match/learn/desk.hpp"

namespace ply::learn {

/// An earlier run, to compare the present one with.
struct PinnedRun {
  std::string name;
  Curve curve;
};

/// A game's learners in the window: one of each kind, kept in the data folder, and a guest for each
/// file that a spec names. A guest's file is only read.
class Lab {
 public:
  /// Without a `folder` nothing is kept; without `saving` the folder is only read.
  Lab(const Course& course, std::string folder, bool saving = true);

  const Course& course() const { return *course_; }
  /// `player` is a learner. A guest's desk is set up when first asked for.
  Desk& desk_for(const PlayerSpec& player);

  /// Call once a frame, and keep the frames coming while it is busy.
  void update(double seconds);
  bool busy() const;

  /// Replaces the learner of the file's kind.
  void open(const std::string& path);
  /// The kind that `open` has just replaced, or null.
  const PlayerType* take_opened() { return std::exchange(opened_, nullptr); }
  void save(const Pupil& pupil, const std::string& path);
  void export_curve(const Curve& curve, const std::string& path);
  /// How one of those three went. Each message is returned once.
  std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

  const std::optional<PinnedRun>& pinned() const { return pinned_; }
  void pin(std::optional<PinnedRun> run) { pinned_ = std::move(run); }

 private:
  void collect_opened();
  void write(const std::string& path, std::function<std::string()> contents);

  const Course* course_;
  std::string folder_;
  bool saving_;
  std::map<std::pair<const PlayerType*, std::string>, Desk> desks_;
  std::optional<PinnedRun> pinned_;

  Errand<Pupil> opening_;
  std::optional<Pupil> arrived_;  // waiting for its desk to be ready
  const PlayerType* opened_ = nullptr;
  std::list<Errand<std::string>> writes_;
  std::optional<std::string> notice_;
};

}  // namespace ply::learn
