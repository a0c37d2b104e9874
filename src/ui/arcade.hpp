#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "match/ladder/scorebook.hpp"
#include "ui/station.hpp"

namespace ply::saved {
class DataFolder;
struct FileFormats;
}  // namespace ply::saved

namespace ply::ui {

struct Miniature;

/// The games on offer. The interface knows no others, and none by name.
struct Catalog {
  std::span<const GameModule* const> games;
  std::function<std::unique_ptr<BoardView>(std::string_view game_id)> make_view;
  std::function<const Miniature&(std::string_view game_id)> miniature_of;
  const saved::FileFormats* formats = nullptr;  ///< Without them no game is opened or saved.
};

/// Each game has a station for each of these, so that a demo or an opened game never disturbs a
/// game in play.
enum class Mode : std::uint8_t { Play, Demo, Lobby, Replay };

/// Owns the stations. Each is set up when first visited and then kept, since ending one waits for
/// its thread.
class Arcade {
 public:
  /// `folder` must outlive it.
  Arcade(Catalog catalog, std::uint64_t seed, std::function<void()> wake,
         saved::DataFolder& folder);
  ~Arcade();

  std::span<const GameModule* const> games() const { return catalog_.games; }
  /// After the last comes the first.
  const GameModule& game_after(const GameModule& game) const;
  const Miniature& miniature(const GameModule& game) const {
    return catalog_.miniature_of(game.id);
  }
  const saved::FileFormats* formats() const { return catalog_.formats; }
  Station& station(const GameModule& game, Mode mode);
  const ladder::Record& record(const GameModule& game) const { return scorebook_.record(game.id); }

 private:
  Catalog catalog_;
  std::uint64_t seed_;
  std::function<void()> wake_;
  saved::DataFolder* folder_;
  ladder::Scorebook scorebook_;
  std::map<const GameModule*, std::unique_ptr<learn::Lab>> labs_;
  std::map<std::pair<const GameModule*, Mode>, Station> stations_;
};

}  // namespace ply::ui
