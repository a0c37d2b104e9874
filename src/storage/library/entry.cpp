#include "storage/library/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "storage/comparison.hpp"

namespace ply::storage {
namespace {

/// A spec that this computer cannot seat goes by its first word.
std::string player_in_words(const GameModule& module, std::string_view spec) {
  try {
    const PlayerSpec player = module.parse_player(spec);
    return player.is_human() ? "" : player.label();
  } catch (const InputError&) {
    return capitalised(std::string(spec.substr(0, spec.find(':'))));
  }
}

std::string opening_of(const GameTree& game, std::span<const Move> moves) {
  constexpr std::size_t kPlies = 10;
  std::vector<std::string> words;
  Position position = game.start();
  for (const Move move : moves.first(std::min(moves.size(), kPlies))) {
    const std::string name = position.move_name(move);
    // A move's number would be lost among names that are digits.
    const bool numbered = name.size() > 1 && position.side_to_move() == Side::First;
    words.push_back(numbered ? fmt::format("{}. {}", position.ply() / 2 + 1, name) : name);
    position = position.after(move);
  }
  return join(words, " ");
}

}  // namespace

LibraryEntry entry_of(const GameTree& game, const GameModule& module) {
  const GameInfo& info = game.info();
  const std::vector<Move> moves = game.main_line();
  const Position last = game.final_position();
  LibraryEntry entry{
      .game = module.id,
      .result = std::string(result_text(info.verdict ? info.verdict : last.outcome())),
      .plies = static_cast<int>(moves.size()),
      .position = last.text(),
      .opening = opening_of(game, moves)};
  for (const Side side : kSides) {
    const std::string_view tag = info.tag(name_tag(side));
    entry.names[side] =
        tag.empty() || tag == "?" ? player_in_words(module, info.players[side]) : tag;
    if (info.players[side] == "human" && info.players[opponent(side)] != "human")
      entry.human = side;
  }
  for (const NodeId node : game.subtree()) {
    if (node != NodeId::Root && game.first_child(game.parent(node)) != node) ++entry.variations;
    constexpr std::size_t kLongestComment = 400;
    if (entry.comment.empty()) entry.comment = game.notes(node).comment.substr(0, kLongestComment);
  }
  return entry;
}

std::string searchable_text(const LibraryEntry& entry, const GameTree& game,
                            const GameModule& module) {
  std::vector<std::string> parts{
      module.title,  entry.names[Side::First],       entry.names[Side::Second],
      entry.opening, result_in_words(entry, module), entry.result};
  if (entry.status == GameStatus::Analysis) parts.emplace_back("analysis");
  for (const auto& [name, value] : game.info().tags) parts.push_back(value);
  for (const NodeId node : game.subtree()) {
    const Notes& notes = game.notes(node);
    if (notes.lead_in.empty() && notes.comment.empty()) continue;
    parts.push_back(notes.lead_in + ' ' + notes.comment);
  }
  return lower_case(join(parts, " "));
}

std::string result_in_words(const LibraryEntry& entry, const GameModule& module) {
  if (entry.result == "*") return {};
  if (entry.result == "1/2-1/2") return "Drawn";
  const Side winner = entry.result == "1-0" ? Side::First : Side::Second;
  if (entry.human) return entry.human == winner ? "Won" : "Lost";
  return module.side_names[winner] + " won";
}

}  // namespace ply::storage
