#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "storage/collection.hpp"
#include "storage/library/library_reviews.hpp"
#include "training/zero/controller.hpp"
#include "ui/preferences.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// The games on offer. The interface knows no others, and none by name.
struct Catalog {
  std::span<const GameModule* const> games;
  std::function<std::unique_ptr<BoardView>(std::string_view game_id)> make_view;
  const storage::FileFormats* formats = nullptr;  ///< Without them no game is opened or saved.
};

/// Each game has a session for each mode, so that a demo or an analysis never disturbs a
/// game in play.
enum class Mode : std::uint8_t { Play, Demo, Lobby, Analysis };

/// Owns every session and its view. Each is set up when first visited and then kept, since ending
/// one waits for its thread.
class Sessions {
 public:
  /// `folder` and `preferences` must outlive it.
  Sessions(Catalog catalog, std::uint64_t seed, storage::DataFolder& folder,
           const Preferences& preferences);
  ~Sessions();

  std::span<const GameModule* const> games() const { return catalog_.games; }
  /// The next game in the catalog, or the first after the last.
  const GameModule& game_after(const GameModule& game) const;
  const storage::FileFormats* formats() const { return catalog_.formats; }
  SessionView& view(const GameModule& game, Mode mode);
  /// Null until it has been visited.
  SessionView* visited(const GameModule& game, Mode mode);
  /// A board that belongs to no session.
  std::unique_ptr<BoardView> make_board(const GameModule& game) const;
  /// `game` has a zero_config. It is set up when first asked for.
  zero::Controller& zero_of(const GameModule& game) {
    return zeros_.try_emplace(&game, game, *folder_).first->second;
  }
  /// Call once a frame, whatever is on screen, since a zero trains on unseen.
  void update_zeros() {
    for (auto& [game, controller] : zeros_) controller.update();
  }
  storage::LibrarySync& library() { return library_; }
  const LadderRecord& record(const GameModule& game) const { return library_.record(game.id); }

 private:
  Catalog catalog_;
  std::uint64_t seed_;
  storage::DataFolder* folder_;
  const Preferences* preferences_;
  storage::LibrarySync library_;
  storage::LibraryReviews reviews_{library_};
  std::map<const GameModule*, std::unique_ptr<learn::LearnerRegistry>> registries_;
  std::map<const GameModule*, zero::Controller> zeros_;
  std::map<std::pair<const GameModule*, Mode>, SessionView> views_;
};

}  // namespace ply::ui
