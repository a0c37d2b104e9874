#pragma once

#include <optional>
#include <string>

#include "match/errand.hpp"
#include "match/learn/pupil.hpp"

namespace ply::learn {

/// Where a learner in the window comes from.
struct Home {
  std::string path;   // empty for none
  bool kept = false;  // it is the arcade's own file, to be kept up to date
};

/// Reads a learner from its home and writes its changes back, both in the background.
/// It never writes over a file that it could not read.
class Keeper {
 public:
  Keeper(const Course& course, const PlayerType& type, Home home);

  bool loading() const { return loading_.under_way(); }
  /// Once, when it has been read.
  std::optional<Pupil> take_loaded();

  void note_change() { changed_ = home_.kept; }
  /// Starts a save when one is due.
  void update(const Pupil& pupil, double seconds);
  /// Waits until every change is on the disk.
  void flush(const Pupil& pupil);
  bool busy() const { return loading() || changed_ || saving_.under_way(); }

  /// Why the learner was not read or is not being kept. Empty when all is well.
  const std::string& trouble() const { return trouble_; }

 private:
  void start_save(const Pupil& pupil);
  void finish_save();

  const Course* course_;
  Home home_;
  Errand<Pupil> loading_;
  Errand<void> saving_;
  bool changed_ = false;
  double rest_left_ = 0;
  std::string trouble_;
};

}  // namespace ply::learn
