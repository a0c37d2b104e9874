#include "storage/save_collection.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "storage/text_collection.hpp"

namespace ply::storage {
namespace {

GameSummary summary_of(const SavedGame& game) {
  const Position last = game.final_position();
  GameSummary summary{
      .game = game.game,
      .players = game.players,
      .event = std::string(game.tag("Event")),
      .date = std::string(game.tag("Date")),
      .result = std::string(result_text(game.verdict ? game.verdict : last.outcome())),
      .plies = game.moves.size(),
      .position = last.text()};
  for (const Side side : kSides) {
    const std::string_view name = game.tag(side == Side::First ? "White" : "Black");
    if (!name.empty()) summary.players[side] = name;
  }
  return summary;
}

bool leads_to(const SavedGame& earlier, const SavedGame& later) {
  return earlier.game == later.game && earlier.start.text() == later.start.text() &&
         std::ranges::mismatch(earlier.moves, later.moves).in1 == earlier.moves.end();
}

/// `played`, with all that `old` knows and it does not. A line tried on an opened game has no
/// players, and its moves take no time.
SavedGame continuing(const SavedGame& old, SavedGame played) {
  if (const Tags own = std::exchange(played.tags, old.tags); own != old.tags) {
    for (const auto& [name, value] : own) {
      if (old.tag(name).empty()) played.set_tag(name, value);
    }
  }
  played.assisted = played.assisted || old.assisted;
  if (played.players != PerSide<std::string>()) return played;
  played.players = old.players;
  if (!played.clock && old.clock && leads_to(old, played)) {
    auto& readings = played.clock.emplace(*old.clock).seconds;
    if (!readings.empty()) {
      readings.resize(readings.size() + played.moves.size() - old.moves.size(),
                      old.clock->seconds.back());
    }
  }
  return played;
}

class SaveCollection final : public TextCollection {
 public:
  SaveCollection(SourceText text, Modules modules, GameWriter write, const OpenOptions& options)
      : TextCollection(std::move(text)),
        modules_(modules),
        write_(write),
        items_(split_games(source().text())) {
    for (const ListItem& item : items_) {
      if (!keep_going(offset_of(item), options)) return;
      add_game(summarise(item));
    }
  }

  Tags tags(std::size_t index) const override {
    return games()[index].error ? Tags() : game_at(index).tags;
  }

  LoadedGame load(std::size_t index) const override {
    LoadedGame loaded{game_at(index)};
    loaded.notes.resize(loaded.game.moves.size());
    return loaded;
  }

  std::string text_of(std::size_t index, const SavedGame& played) const override {
    const bool same_game = !games()[index].error && games()[index].game == played.game;
    return write_(same_game ? continuing(game_at(index), played) : played);
  }

  bool can_add(const GameModule& /*game*/) const override { return true; }

  std::string with_replaced(std::size_t index, const SavedGame& played) const override {
    const std::string_view entry = items_.at(index).text;
    // Writing it again would lose the bytes that did not decode.
    const bool unreadable = misencoded() && entry.find(kUndecoded) != std::string_view::npos;
    if (games()[index].error || unreadable) return with_added(played);
    const SavedGame old = game_at(index);
    if (!leads_to(old, played)) return with_added(played);
    const std::size_t begin = offset_of(items_[index]);
    return source().bytes_with(
        std::array{TextEdit{begin, begin + entry.size(), game_text(continuing(old, played))}});
  }

  std::string with_added(const SavedGame& game) const override {
    const std::string_view text = source().text();
    const std::size_t end = offset_of(items_.back()) + items_.back().text.size();
    const std::string longer = with_game(text, items_.size(), game);
    return source().bytes_with(
        std::array{TextEdit{end, end, longer.substr(end, longer.size() - text.size())}});
  }

 private:
  std::size_t offset_of(const ListItem& item) const {
    return static_cast<std::size_t>(item.text.data() - source().text().data());
  }

  GameSummary summarise(const ListItem& item) const {
    try {
      return summary_of(parse_game(item.text, modules_));
    } catch (const InputError& error) {
      return {.error = GameError{.line = item.line,
                                 .message = located(games().size(), item.line, {}, error.what())}};
    }
  }

  SavedGame game_at(std::size_t index) const {
    require_sound(index);
    return parse_game(items_[index].text, modules_);
  }

  Modules modules_;
  GameWriter write_;
  std::vector<ListItem> items_;
};

}  // namespace

std::shared_ptr<const Collection> open_saves(SourceText source, Modules modules, GameWriter write,
                                             const OpenOptions& options) {
  return std::make_shared<SaveCollection>(std::move(source), modules, write, options);
}

}  // namespace ply::storage
