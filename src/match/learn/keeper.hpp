#pragma once

#include <optional>
#include <string>

#include "match/errand.hpp"
#include "match/learn/pupil.hpp"
#include "match/saved/stored_file.hpp"

namespace ply::learn {

/// Where a learner in the window comes from.
struct Home {
  std::string path;   // empty for none
  bool own = false;   // it is in the data folder, where it need not exist yet
  bool kept = false;  // it is to be kept up to date
};

/// Reads a learner from its home and writes its changes back, both in the background.
/// It follows the data folder's policy, and so never writes over a file that it cannot read.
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
  bool busy() const { return loading() || (changed_ && !failing_) || saving_.under_way(); }

  /// Why the learner was not read or is not being kept. Empty when all is well.
  const std::string& trouble() const { return trouble_; }

 private:
  struct Loaded {
    Pupil pupil;
    saved::Stored stored;
  };

  void start_save(const Pupil& pupil);
  void finish_save();

  const Course* course_;
  const PlayerType* type_;
  Home home_;
  Errand<Loaded> loading_;
  Errand<saved::Stored> saving_;
  std::optional<std::string> known_;  // the file, as last read or written here
  bool changed_ = false;
  bool failing_ = false;
  double rest_left_ = 0;
  std::string trouble_;
};

}  // namespace ply::learn
