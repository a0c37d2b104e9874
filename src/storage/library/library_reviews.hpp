#pragma once

#include "analysis/analysis_runner.hpp"
#include "storage/library/library_sync.hpp"
#include "storage/library/studies.hpp"

namespace ply::storage {

/// Keeps the window's reviews in the library.
class LibraryReviews final : public analysis::ReviewStore {
 public:
  /// `sync` must outlive it.
  explicit LibraryReviews(LibrarySync& sync) : sync_(&sync) {}

  std::future<std::vector<analysis::PositionValue>> find(const GameTree& game) override {
    return sync_->ask([game](Library& library) -> std::vector<analysis::PositionValue> {
      try {
        return find_review(library, game);
      } catch (const std::runtime_error&) {
        return {};  // The game is reviewed afresh, and the write that follows reports the trouble.
      }
    });
  }

  void keep(const GameTree& game, const analysis::Review& review,
            std::optional<Side> own) override {
    sync_->write(
        [game, review, own](Library& library) { keep_review(library, game, review, own); });
  }

 private:
  LibrarySync* sync_;
};

}  // namespace ply::storage
