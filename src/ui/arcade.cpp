#include "ui/arcade.hpp"

#include <algorithm>

#include "match/ladder/climb.hpp"
#include "match/learn/lab.hpp"
#include "match/saved/data_folder.hpp"

namespace ply::ui {

Arcade::Arcade(Catalog catalog, std::uint64_t seed, std::function<void()> wake,
               saved::DataFolder& folder)
    : catalog_(std::move(catalog)),
      seed_(seed),
      wake_(std::move(wake)),
      folder_(&folder),
      scorebook_(folder) {}

Arcade::~Arcade() = default;

const GameModule& Arcade::game_after(const GameModule& game) const {
  const auto next = std::ranges::find(catalog_.games, &game) + 1;
  return next == catalog_.games.end() ? *catalog_.games.front() : **next;
}

Station& Arcade::station(const GameModule& game, Mode mode) {
  const std::pair key{&game, mode};
  if (const auto found = stations_.find(key); found != stations_.end()) return found->second;

  Station& station =
      stations_.try_emplace(key, game, catalog_.make_view(game.id), seed_, wake_).first->second;
  station.cabinet().set_pace(Station::kReplySeconds);
  if (mode == Mode::Replay) {
    station.cabinet().set_player(Side::Second, game.parse_player("human"));
    return station;
  }
  if (game.course && mode != Mode::Lobby) {
    std::unique_ptr<learn::Lab>& lab = labs_[&game];
    if (!lab)
      lab = std::make_unique<learn::Lab>(*game.course, folder_->path(), folder_->writable());
    station.admit(*lab);
  }
  if (mode == Mode::Play) {
    station.admit(std::make_unique<ladder::Climb>(station.cabinet(), scorebook_));
  } else {
    for (const Side side : kSides) {
      station.cabinet().set_player(
          side,
          game.parse_player(mode == Mode::Demo ? game.demo_players[side] : game.lobby_player));
    }
  }
  return station;
}

}  // namespace ply::ui
