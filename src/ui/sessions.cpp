#include "ui/sessions.hpp"

#include <algorithm>

#include "play/ladder_tracker.hpp"
#include "play/levels.hpp"
#include "storage/data_folder.hpp"
#include "training/learner_registry.hpp"

namespace ply::ui {

Sessions::Sessions(Catalog catalog, std::uint64_t seed, storage::DataFolder& folder,
                   const Preferences& preferences)
    : catalog_(std::move(catalog)),
      seed_(seed),
      folder_(&folder),
      preferences_(&preferences),
      library_(folder, catalog_.games) {}

Sessions::~Sessions() = default;

const GameModule& Sessions::game_after(const GameModule& game) const {
  const auto next = std::ranges::find(catalog_.games, &game) + 1;
  return next == catalog_.games.end() ? *catalog_.games.front() : **next;
}

std::unique_ptr<BoardView> Sessions::make_board(const GameModule& game) const {
  std::unique_ptr<BoardView> board = catalog_.make_view(game.id);
  board->follow(*preferences_);
  return board;
}

SessionView* Sessions::visited(const GameModule& game, Mode mode) {
  const auto found = views_.find({&game, mode});
  return found == views_.end() ? nullptr : &found->second;
}

SessionView& Sessions::view(const GameModule& game, Mode mode) {
  if (SessionView* known = visited(game, mode)) return *known;
  const std::pair key{&game, mode};

  SessionView& view =
      views_.try_emplace(key, game, make_board(game), seed_, folder_->writer().notices())
          .first->second;
  view.session().set_pace(SessionView::kReplySeconds);
  if (mode == Mode::Play || mode == Mode::Analysis)
    view.analysis_runner().keep_reviews_in(reviews_);
  if (mode == Mode::Analysis) {
    view.session().make_analysis_board();
    return view;
  }
  if (game.environment && mode != Mode::Lobby) {
    std::unique_ptr<learn::LearnerRegistry>& registry = registries_[&game];
    if (!registry) registry = std::make_unique<learn::LearnerRegistry>(*game.environment, *folder_);
    view.attach(*registry);
  }
  if (mode == Mode::Play) {
    view.attach(std::make_unique<LadderTracker>(view.session(), library_));
    const int next = std::min(record(game).next_level(), level_count(game));
    view.session().set_player(Side::Second, level_player(game, next));
  } else {
    for (const Side side : kSides) {
      view.session().set_player(side, game.parse_player(mode == Mode::Demo ? game.demo_players[side]
                                                                           : game.lobby_player));
    }
  }
  return view;
}

}  // namespace ply::ui
