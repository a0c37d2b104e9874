#include "ui/files/opened_game.hpp"

#include <fmt/format.h>

#include <utility>

#include "storage/merge.hpp"
#include "ui/files/game_text.hpp"

namespace ply::ui {

OpenedGame::OpenedGame(GameSource from, const GameTree& game)
    : source(std::move(from)),
      warnings(source.file.games->warnings_about(source.index)),
      main_line(game.path_to(game.end_of_line())),
      first_new(game.next_id()),
      time_control(game.info().time_control) {}

std::string OpenedGame::player(Side side) const {
  const std::string& name = source.summary().players[side];
  return name.empty() || name == "?" ? source.summary().game->side_names[side] : excerpt(name);
}

std::string_view OpenedGame::points(Side side) const {
  const std::string& result = source.summary().result;
  if (result == "1/2-1/2") return "½";
  if (result_figures(result).empty()) return {};
  return (result == "1-0") == (side == Side::First) ? "1" : "0";
}

GameTree OpenedGame::as_shown(const GameCursor& cursor) const {
  GameTree game = cursor.tree();
  const NodeId last = cursor.node_at(cursor.moves().size());
  const bool own_line = last >= first_new && std::ranges::count(cursor.moves(), Move::None) == 0;
  storage::make_main_line(game, own_line ? last : game.end_of_line(main_line.back()));
  game.info().time_control = time_control;
  // The user's moves take no time.
  for (const NodeId node : game.path_to(game.end_of_line())) {
    if (!time_control || node < first_new) continue;
    const auto clocks = game.notes(game.parent(node)).clocks;
    game.annotate(node).clocks = clocks;
  }
  return game;
}

GameTree OpenedGame::up_to_cursor(const GameCursor& cursor) const {
  // Nobody may pass in play, so the game starts after the line's last null move.
  std::size_t first = cursor.ply();
  while (first > 0 && cursor.moves()[first - 1] != Move::None) --first;
  const Position& start = cursor.position_at(first);
  GameTree game(first == 0 ? start : source.summary().game->parse_position(start.text()));
  const GameInfo& info = cursor.tree().info();
  game.info() = {.game = info.game,
                 .tags = info.tags,
                 .players = info.players,
                 .time_control = time_control,
                 .assisted = info.assisted};
  NodeId node = NodeId::Root;
  game.annotate(node) = cursor.notes_at(first);
  for (std::size_t ply = first; ply < cursor.ply(); ++ply) {
    node = game.add(node, cursor.moves()[ply]);
    game.annotate(node) = cursor.notes_at(ply + 1);
  }
  return game;
}

std::string_view known_value(const GameInfo& info, std::string_view tag) {
  const std::string_view value = info.tag(tag);
  return value.find_first_not_of("?.- ") == std::string_view::npos ? std::string_view() : value;
}

std::string side_caption(const GameModule& game, const GameInfo& info, Side side) {
  const std::string& name = game.side_names[side];
  const std::string_view rating = known_value(info, name + "Elo");
  return rating.empty() ? name : fmt::format("{} · {}", name, excerpt(rating, 8));
}

bool has_alternatives(const GameTree& game, NodeId node) {
  return game.next_sibling(node) || game.first_child(game.parent(node)) != node;
}

std::optional<double> recorded_clock(const GameCursor& cursor, Side side) {
  for (std::size_t ply = cursor.ply() + 1; ply-- > 0;) {
    if (const auto seconds = cursor.notes_at(ply).clocks[side]) return seconds;
  }
  return std::nullopt;
}

}  // namespace ply::ui
