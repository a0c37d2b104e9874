#pragma once

#include <memory>
#include <string>

#include "analysis/searches/typed_tree_game.hpp"
#include "games/view/catalog.hpp"
#include "support/positions.hpp"
#include "ui/tree/narration.hpp"

namespace ply::test {

inline ui::Replay replay_of(const GameModule& game, const Position& position,
                            const PlayerSpec& spec, std::uint64_t seed = 1) {
  return {game, std::make_shared<const analysis::RecordedSearch>(
                    analysis::record_search(analysis::without_handover(spec), position, seed))};
}

/// From the start of a game.
inline ui::Replay replay_of(const char* id, const char* spec) {
  const GameModule& game = find_game(id);
  return replay_of(game, game.start_position(), game.parse_player(spec));
}

inline ui::Replay typed_replay(const std::string& tree, const char* search) {
  const GameModule& game = analysis::typed_tree_game();
  return replay_of(game, game.parse_position(tree),
                   analysis::left_to_right(game.player_type(search)));
}

inline ui::NodePositions positions_for(const ui::Replay& replay) {
  return ui::NodePositions(replay.typed() != nullptr ? ui::no_miniature()
                                                     : make_view(replay.game().id)->miniature());
}

inline bool mentions(const std::string& text, std::string_view piece) {
  return text.find(piece) != std::string::npos;
}

}  // namespace ply::test
