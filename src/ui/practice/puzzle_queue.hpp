#pragma once

#include <cstddef>
#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "analysis/attempt.hpp"
#include "storage/library/library_sync.hpp"
#include "storage/library/studies.hpp"

namespace ply::ui {

/// The user's puzzles in one game. It reads them from the library, makes more in the background,
/// and says which is next. Only the destructor waits.
class PuzzleQueue {
 public:
  /// How often the user's games have gone wrong by one theme.
  struct Miss {
    analysis::Theme theme;
    int count = 0;
  };

  /// `library` must outlive it.
  PuzzleQueue(storage::LibrarySync& library, std::uint64_t seed)
      : library_(&library), seed_(seed) {}

  /// `game` must outlive the queue.
  void open(const GameModule& game);
  /// Stops its searches.
  void close();
  /// Call once a frame while it is open.
  void update();

  /// The puzzle that is due first. It stays the next until record() is called.
  std::optional<analysis::Exercise> next() const;
  /// Says how the puzzle at this position went, and returns the days until it is back.
  int record(const Position& position, bool success);
  /// Makes a few from games between the AIs.
  void make_more();

  /// Whether more may soon be due.
  bool busy() const { return reading_.valid() || job_.busy(); }
  /// What it is busy with, in words.
  std::string activity() const;
  const std::string& failure() const { return failure_; }
  std::size_t due() const;
  std::size_t size() const { return studies_.puzzles.size(); }
  /// The days until the next that is not due today. None if there is no such puzzle.
  std::optional<int> days_to_next() const;
  /// The most frequent first.
  std::vector<Miss> misses() const;

 private:
  struct Found {
    std::vector<analysis::Puzzle> puzzles;
    /// Of the user's game that they come from, if they do.
    std::optional<analysis::Review> review{};
  };

  void start_search();
  void take(const Found& found);
  void add(const analysis::Puzzle& puzzle, std::string origin);
  void store(const storage::KeptPuzzle& kept);

  storage::LibrarySync* library_;
  std::uint64_t seed_;
  const GameModule* game_ = nullptr;
  int today_ = 0;
  storage::Studies studies_;
  std::size_t wanted_ = 0;  // from self-play
  int games_left_ = 0;      // of self-play, before it gives up
  std::string failure_;
  std::future<storage::Studies> reading_;

  PlayerInstance searcher_;  // for the job's thread alone
  LatestJob<Found> job_;
};

}  // namespace ply::ui
