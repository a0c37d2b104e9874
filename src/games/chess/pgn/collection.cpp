#include "games/chess/pgn/collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/pgn/continuation.hpp"
#include "games/chess/pgn/conversion.hpp"
#include "games/chess/pgn/lexer.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/pgn/standard_form.hpp"
#include "games/chess/pgn/stretch.hpp"
#include "games/chess/pgn/writer.hpp"
#include "storage/text_collection.hpp"

namespace ply::chess::pgn {
namespace {

std::string fault_text(std::size_t index, const Fault& fault) {
  return storage::located(index, fault.line, fault.number, fault.problem);
}

class PgnCollection final : public storage::TextCollection {
 public:
  PgnCollection(storage::SourceText bytes, const GameModule& chess,
                const storage::OpenOptions& options)
      : TextCollection(std::move(bytes)), chess_(&chess) {
    Reader reader(text());
    while (const auto record = reader.next()) {
      if (!keep_going(record->result_extent.end, options)) return;
      const std::size_t index = places_.size();
      for (const Fault& warning : record->warnings) add_warning(fault_text(index, warning));
      add_game(summarise(index, *record));
      places_.push_back(record->place);
    }
    if (const auto line = reader.doubtful_line()) {
      add_general_warning(fmt::format(
          "line {} was passed over, but seems to hold moves or a position; start a game with a "
          "tag or with 1., and give a position in a FEN tag",
          *line));
    }
  }

  Tags tags(std::size_t index) const override {
    return tag_list(read_tags(text(), places_.at(index)));
  }

  storage::LoadedGame load(std::size_t index) const override {
    require_sound(index);
    const ParsedGame record = record_at(index);
    storage::LoadedGame loaded = loaded_game(*chess_, record);
    for (const Fault& fault : record.warnings) loaded.warnings.push_back(fault_text(index, fault));
    return loaded;
  }

  std::string text_of(std::size_t index, const storage::SavedGame& played) const override {
    require_chess(played);
    const ParsedGame record = record_at(index);
    auto edits = continuation(text(), record, played);
    if (!edits) return write(exported_game(played));
    const std::size_t first = playable_stretch(record.game).first;
    if (edits->empty()) return write(standard_form(record.game, first));
    // An edit may take the spaces before the game.
    const std::size_t begin = std::min(record.place.offset, edits->front().begin);
    for (storage::TextEdit& edit : *edits) {
      edit.begin -= begin;
      edit.end -= begin;
    }
    const std::string_view own = text().substr(begin, record.result_extent.end - begin);
    ParsedGame changed = read_game(storage::edited(own, *edits), {});
    if (changed.error) throw InputError(changed.error->problem);
    changed.game.closing_comment = record.game.closing_comment;
    return write(standard_form(std::move(changed.game), first));
  }

  bool can_add(const GameModule& game) const override { return &game == chess_; }

  std::string with_replaced(std::size_t index, const storage::SavedGame& played) const override {
    require_chess(played);
    const auto edits = continuation(text(), record_at(index), played);
    const bool fits = edits && (edits->empty() || reads_back(index, *edits, played));
    return fits ? source().bytes_with(*edits) : with_added(played);
  }

  std::string with_added(const storage::SavedGame& game) const override {
    require_chess(game);
    return with_appended(write(exported_game(game)));
  }

  std::string with_copied(const Collection& from, std::size_t index,
                          const storage::SavedGame& played) const override {
    require_chess(played);
    return with_appended(from.text_of(index, played));
  }

 private:
  bool reads_back(std::size_t index, std::span<const storage::TextEdit> edits,
                  const storage::SavedGame& played) const {
    return plies_after(edits, index) ==
           playable_stretch(record_at(index).game).first + played.moves.size();
  }

  /// The first game that an edit of game `index` could make read otherwise.
  std::size_t first_within_reach(std::size_t index) const {
    // A comment that was never closed may end at a new brace, however far off.
    std::size_t at = 0;
    while (at + 1 < index && !games()[at].error) ++at;
    // Whether a line is prose or holds games depends on all of it.
    while (at > 0 && !starts_line(text(), places_[at].offset)) --at;
    return at;
  }

  /// Those of game `index`, if the edits leave it sound and the others as they were. Among prose
  /// and stray marks, new text can change where a game begins or ends.
  std::optional<std::size_t> plies_after(std::span<const storage::TextEdit> edits,
                                         std::size_t index) const {
    std::size_t at = first_within_reach(index);
    const std::size_t begin = at == 0 ? 0 : places_[at].offset;
    const std::string changed = storage::edited(text(), edits);
    const auto rest = std::string_view(changed).substr(begin);
    Reader reader(rest);
    for (; at < index; ++at) {
      const auto record = reader.next();
      if (!record || begin + record->place.offset != places_[at].offset) return std::nullopt;
      const storage::GameSummary& old = games()[at];
      if (record->error.has_value() != old.error.has_value()) return std::nullopt;
      if (record->game.moves.size() != old.plies) return std::nullopt;
    }
    const auto record = reader.next();
    if (!record || record->error) return std::nullopt;
    if (index + 1 < places_.size()) {
      const auto next = reader.next();
      const std::string_view following = text().substr(places_[index + 1].offset);
      if (!next || rest.substr(next->place.offset) != following) return std::nullopt;
    }
    return record->game.moves.size();
  }

  std::string with_appended(const std::string& game) const {
    std::vector<storage::TextEdit> edits;
    // Tags with nothing after them would join the new game's.
    const ParsedGame last = record_at(places_.size() - 1);
    if (const Extent result = last.result_extent;
        last.game.moves.empty() && result.begin == result.end) {
      edits.push_back({result.end, result.end, "\n\n*"});
    }
    const std::size_t end = text().size();
    const std::size_t blank = text().find_last_not_of("\r\n") + 1;
    const std::size_t line_ends = storage::count_line_ends(text(), blank, end);
    edits.push_back({end, end, std::string(2 - std::min<std::size_t>(line_ends, 2), '\n') + game});
    if (!plies_after(edits, places_.size())) {
      throw InputError("damaged text in this file would run into the game; name a new file");
    }
    return source().bytes_with(edits);
  }

  std::string_view text() const { return source().text(); }
  ParsedGame record_at(std::size_t index) const { return read_game(text(), places_.at(index)); }

  void require_chess(const storage::SavedGame& game) const {
    if (can_add(*game.game)) return;
    throw InputError("PGN holds only chess; save " + game.game->title + " in a .json file");
  }

  storage::GameSummary summarise(std::size_t index, const ParsedGame& record) const {
    storage::GameSummary summary{
        .game = chess_,
        .players = {{std::string(record.tag("White")), std::string(record.tag("Black"))}},
        .event = std::string(record.tag("Event")),
        .date = std::string(record.tag("Date")),
        .result = std::string(record.result),
        .plies = record.game.moves.size(),
        .position = record.last ? to_fen(*record.last) : ""};
    if (const auto& fault = record.error) {
      summary.error = {fault->line, fault->number, fault_text(index, *fault)};
      append_words(summary.error->move, fault->move);
    }
    return summary;
  }

  const GameModule* chess_;
  std::vector<Place> places_;
};

}  // namespace

std::shared_ptr<const storage::Collection> open_games(storage::SourceText source,
                                                      const GameModule& chess,
                                                      const storage::OpenOptions& options) {
  return std::make_shared<PgnCollection>(std::move(source), chess, options);
}

}  // namespace ply::chess::pgn
