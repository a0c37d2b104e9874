#include "storage/save_collection.hpp"

#include <utility>

#include "core/error.hpp"
#include "storage/comparison.hpp"
#include "storage/text_collection.hpp"

namespace ply::storage {

GameSummary summary_of(const GameTree& game, Modules modules) {
  const GameInfo& info = game.info();
  const Position last = game.final_position();
  GameSummary summary{
      .game = &module_named(info.game, modules),
      .players = info.players,
      .event = std::string(info.tag("Event")),
      .date = std::string(info.tag("Date")),
      .result = std::string(result_text(info.verdict ? info.verdict : last.outcome())),
      .plies = game.main_line().size(),
      .position = last.text()};
  for (const Side side : kSides) {
    const std::string_view name = info.tag(name_tag(side));
    if (!name.empty()) summary.players[side] = name;
  }
  return summary;
}

namespace {

class SaveCollection final : public TextCollection {
 public:
  SaveCollection(SourceText text, Modules modules, const OpenOptions& options)
      : TextCollection(std::move(text)), modules_(modules), items_(split_games(source().text())) {
    for (const ListItem& item : items_) {
      if (!keep_going(offset_of(item), options)) return;
      add_game(summarise(item));
    }
  }

  Tags tags(std::size_t index) const override {
    return games()[index].error ? Tags() : load(index).info().tags;
  }

  GameTree load(std::size_t index) const override {
    require_sound(index);
    return parse_game(items_[index].text, modules_);
  }

  std::string with_replaced(std::size_t index, const GameTree& game) const override {
    // Writing it again would lose the bytes that did not decode.
    const bool undecoded =
        misencoded() && items_.at(index).text.find(kUndecoded) != std::string_view::npos;
    if (games()[index].error || undecoded || !same_start(load(index), game)) {
      return with_added(game);
    }
    return source().bytes_with(edits_to_store(source().text(), index, game));
  }

  std::string with_added(const GameTree& game) const override {
    return source().bytes_with(edits_to_store(source().text(), items_.size(), game));
  }

 private:
  std::size_t offset_of(const ListItem& item) const {
    return static_cast<std::size_t>(item.text.data() - source().text().data());
  }

  GameSummary summarise(const ListItem& item) const {
    try {
      check_entry_size(item.text);
      return summary_of(parse_game(item.text, modules_), modules_);
    } catch (const InputError& error) {
      return {.error = GameError{.line = item.line,
                                 .message = located(games().size(), item.line, {}, error.what())}};
    }
  }

  Modules modules_;
  std::vector<ListItem> items_;
};

}  // namespace

std::shared_ptr<const Collection> open_saves(SourceText source, Modules modules,
                                             const OpenOptions& options) {
  return std::make_shared<SaveCollection>(std::move(source), modules, options);
}

}  // namespace ply::storage
