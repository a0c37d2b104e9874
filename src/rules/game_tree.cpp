#include "rules/game_tree.hpp"

#include <algorithm>

namespace ply {

std::string_view GameInfo::tag(std::string_view name) const {
  const auto found = std::ranges::find(tags, name, &Tags::value_type::first);
  return found == tags.end() ? std::string_view() : found->second;
}

void GameInfo::set_tag(std::string_view name, std::string value) {
  const auto found = std::ranges::find(tags, name, &Tags::value_type::first);
  if (found == tags.end()) {
    tags.emplace_back(name, std::move(value));
  } else {
    found->second = std::move(value);
  }
}

GameTree::GameTree(Position start, std::span<const Move> main_line)
    : start_(std::move(start)), nodes_(1), notes_(1) {
  NodeId last = NodeId::Root;
  for (const Move move : main_line) last = add(last, move);
}

std::vector<NodeId> GameTree::children(NodeId node) const {
  std::vector<NodeId> all;
  for (auto child = first_child(node); child; child = next_sibling(*child)) all.push_back(*child);
  return all;
}

std::optional<NodeId> GameTree::child_with(NodeId node, Move move) const {
  auto child = first_child(node);
  while (child && at(*child).move != move) child = next_sibling(*child);
  return child;
}

Notes& GameTree::annotate(NodeId node) {
  ++revision_;
  if (at(node).notes == 0) {
    at(node).notes = static_cast<std::uint32_t>(notes_.size());
    notes_.emplace_back();
  }
  return notes_[at(node).notes];
}

NodeId GameTree::add(NodeId parent, Move move) {
  ++revision_;
  const NodeId node = next_id();
  nodes_.push_back({move, parent});
  const NodeId before = std::exchange(at(parent).last_child, node);
  (before == NodeId::Root ? at(parent).first_child : at(before).next_sibling) = node;
  return node;
}

void GameTree::promote(NodeId node) {
  remove(node);
  restore(node, 0);
}

void GameTree::make_main_line(NodeId node) {
  for (; node != NodeId::Root; node = parent(node)) {
    if (first_child(parent(node)) != node) promote(node);
  }
}

void GameTree::restore(NodeId node, std::size_t place) {
  ++revision_;
  Node& above = at(parent(node));
  NodeId* link = &above.first_child;
  for (; place > 0 && *link != NodeId::Root; --place) link = &at(*link).next_sibling;
  at(node).next_sibling = std::exchange(*link, node);
  if (!next_sibling(node)) above.last_child = node;
}

void GameTree::remove(NodeId node) {
  ++revision_;
  Node& above = at(parent(node));
  NodeId before = NodeId::Root;
  for (NodeId child = above.first_child; child != node; child = at(child).next_sibling) {
    before = child;
  }
  (before == NodeId::Root ? above.first_child : at(before).next_sibling) = at(node).next_sibling;
  if (above.last_child == node) above.last_child = before;
}

void GameTree::clear_clocks() {
  ++revision_;
  for (Notes& each : notes_) each.clocks = {};
}

std::vector<NodeId> GameTree::path_to(NodeId node) const {
  std::vector<NodeId> path{node};
  while (path.back() != NodeId::Root) path.push_back(parent(path.back()));
  std::ranges::reverse(path);
  return path;
}

std::vector<Move> GameTree::moves_to(NodeId node) const {
  std::vector<Move> moves;
  for (; node != NodeId::Root; node = parent(node)) moves.push_back(move(node));
  std::ranges::reverse(moves);
  return moves;
}

Position GameTree::position_at(NodeId node) const {
  Position position = start_;
  for (const Move played : moves_to(node)) position = position.after(played);
  return position;
}

NodeId GameTree::end_of_line(NodeId node) const {
  while (const auto next = first_child(node)) node = *next;
  return node;
}

bool GameTree::on_main_line(NodeId node) const {
  while (node != NodeId::Root && first_child(parent(node)) == node) node = parent(node);
  return node == NodeId::Root;
}

std::vector<NodeId> GameTree::subtree(NodeId node) const {
  std::vector<NodeId> nodes;
  for (std::vector pending{node}; !pending.empty();) {
    nodes.push_back(pending.back());
    pending.pop_back();
    const std::vector<NodeId> next = children(nodes.back());
    pending.insert(pending.end(), next.rbegin(), next.rend());
  }
  return nodes;
}

std::optional<Outcome> GameTree::outcome() const {
  return info_.verdict ? info_.verdict : final_position().outcome();
}

}  // namespace ply
