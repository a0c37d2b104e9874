#include "storage/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace ply::storage {
namespace {

void comment_on_verdict(GameTree& game, NodeId last, const Outcome& verdict) {
  const std::string remark =
      fmt::format("The record ended here: {}, {}", result_text(verdict), describe(verdict.reason));
  std::string& comment = game.annotate(last).comment;
  if (!comment.ends_with(remark)) comment += (comment.empty() ? "" : " ") + remark;
}

void merge_notes(Notes& stored, const Notes& played) {
  if (stored.comment.empty()) stored.comment = played.comment;
  if (stored.lead_in.empty()) stored.lead_in = played.lead_in;
  if (stored.marks.empty()) stored.marks = played.marks;
  for (const Side side : kSides) {
    if (played.clocks[side]) stored.clocks[side] = played.clocks[side];
  }
  if (stored.score) return;
  stored.score = played.score;
  stored.depth = played.depth;
  if (played.thinking_seconds) stored.thinking_seconds = played.thinking_seconds;
}

/// Adds the nodes that `stored` lacks. Returns the stored node for each played one.
std::map<NodeId, NodeId> merge_lines(GameTree& stored, const GameTree& played) {
  std::map<NodeId, NodeId> twins{{NodeId::Root, NodeId::Root}};
  for (std::vector pending{NodeId::Root}; !pending.empty();) {
    const NodeId node = pending.back();
    const NodeId twin = twins.at(node);
    pending.pop_back();
    if (played.notes(node) != Notes()) merge_notes(stored.annotate(twin), played.notes(node));

    std::multimap<Move, NodeId> known;
    for (const NodeId child : stored.children(twin)) known.emplace(stored.move(child), child);
    for (const NodeId child : played.children(node)) {
      const Move move = played.move(child);
      if (!known.contains(move)) known.emplace(move, stored.add(twin, move));
      const auto match = known.lower_bound(move);
      twins[child] = match->second;
      // Variations that begin with the same move are paired in their order.
      const auto next = std::next(match);
      if (next != known.end() && next->first == move) known.erase(match);
      pending.push_back(child);
    }
  }
  return twins;
}

}  // namespace

std::string_view result_text(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return outcome->winner == Side::First ? "1-0" : "0-1";
}

bool same_start(const GameTree& one, const GameTree& other) {
  return one.info().game == other.info().game && one.start().text() == other.start().text();
}

void make_main_line(GameTree& game, NodeId last) {
  const NodeId old_last = game.end_of_line();
  if (last == old_last) return;
  if (const auto verdict = std::exchange(game.info().verdict, {})) {
    comment_on_verdict(game, old_last, *verdict);
  }
  game.info().refused.reset();
  for (NodeId node = last; node != NodeId::Root; node = game.parent(node)) game.promote(node);
}

GameTree game_in_play(const GameSession& session) {
  const GameCursor& cursor = session.cursor();
  const std::size_t plies = cursor.moves().size();
  GameTree game = session.record();
  make_main_line(game, cursor.node_at(plies));
  GameInfo& info = game.info();
  if (cursor.final_outcome() != cursor.position_at(plies).outcome()) {
    info.verdict = cursor.final_outcome();
    info.refused = cursor.refused();
  }
  info.bookmark = cursor.at_end() ? std::nullopt : std::optional(cursor.node());
  return game;
}

GameTree merged(GameTree stored, const GameTree& played) {
  const NodeId old_last = stored.end_of_line();
  const std::map<NodeId, NodeId> twins = merge_lines(stored, played);
  const NodeId reached = twins.at(played.end_of_line());
  const GameInfo old = std::exchange(stored.info(), played.info());
  GameInfo& info = stored.info();
  info.assisted = info.assisted || old.assisted;
  info.tags = old.tags;
  for (const auto& [name, value] : played.info().tags) {
    if (old.tag(name).empty()) info.set_tag(name, value);
  }

  NodeId last = reached;
  const bool stops_short = reached != old_last && !info.verdict &&
                           std::ranges::count(stored.path_to(old_last), reached) > 0;
  if (stops_short) last = old_last;
  if (stored.first_child(last) && last != NodeId::Root) {
    // A line ends at a node without children, so the last move gets a node of its own.
    const auto clocks = stored.notes(last).clocks;
    last = stored.add(stored.parent(last), stored.move(last));
    stored.annotate(last).clocks = clocks;
  }
  const auto verdict = std::exchange(info.verdict, {});
  make_main_line(stored, last);
  info.verdict = stops_short ? old.verdict : verdict;
  info.refused = stops_short ? old.refused : played.info().refused;
  if (old.verdict && last != old_last) comment_on_verdict(stored, old_last, *old.verdict);

  if (info.bookmark) {
    info.bookmark = twins.at(*info.bookmark);
  } else if (stops_short) {
    info.bookmark = reached;
  }
  return stored;
}

}  // namespace ply::storage
