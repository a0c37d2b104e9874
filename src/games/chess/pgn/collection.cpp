#include "games/chess/pgn/collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/pgn/lexer.hpp"
#include "games/chess/pgn/null_moves.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/words.hpp"
#include "games/chess/pgn/writer.hpp"
#include "storage/text_collection.hpp"

namespace ply::chess::pgn {
namespace {

std::string fault_text(std::size_t index, const Fault& fault) {
  return storage::located(index, fault.line, fault.number, fault.problem);
}

/// Whether writing a game again from its tree keeps all that its `text` says.
bool survives_rewriting(std::string_view text) {
  constexpr std::size_t kNone = std::string_view::npos;
  if (text.find(storage::kUndecoded) != kNone) return false;
  std::size_t read = 0;
  for (Lexer lexer(text, 0); lexer.kind() != Token::Kind::End; lexer.advance()) {
    const Token& token = lexer.token();
    const bool after_escaped_line = text.substr(read, token.offset - read).find('%') != kNone;
    if (after_escaped_line) return false;
    read = token.end();
  }
  return true;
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

  Tags tags(std::size_t index) const override { return read_tags(text(), places_.at(index)); }

  GameTree load(std::size_t index) const override {
    require_sound(index);
    ParsedGame record = record_at(index);
    GameTree game = without_main_line_null_moves(std::move(record.game));
    game.info().game = chess_->id;
    game.info().verdict = verdict_of(game, record.result);
    return game;
  }

  std::vector<std::string> warnings_about(std::size_t index) const override {
    const ParsedGame record = record_at(index);
    const GameTree shown = without_main_line_null_moves(record.game);
    std::vector<std::string> warnings;
    if (const std::size_t plies = shown.main_line().size(); plies < record.plies) {
      warnings.push_back(fmt::format(
          "this game has a null move, which cannot be played; its longest part without one is "
          "shown: {} of {} plies, from move {}",
          plies, record.plies, shown.start().state<Board>().move_number()));
    }
    for (const Fault& fault : record.warnings) warnings.push_back(fault_text(index, fault));
    return warnings;
  }

  bool can_add(std::string_view game) const override { return game == chess_->id; }

  std::string with_replaced(std::size_t index, const GameTree& game) const override {
    require_chess(game);
    const ParsedGame record = record_at(index);
    const std::size_t begin = record.place.offset;
    if (record.error || record.skipped_text || record.game.start().text() != game.start().text() ||
        record.game.start().variant() != game.start().variant() ||
        !survives_rewriting(text().substr(begin, record.end - begin))) {
      return with_added(game);
    }
    // Somebody's record does not take today's date, or specs for its missing names.
    GameTree unnamed = game;
    unnamed.info().players = {};
    const std::string lines(trim(write(unnamed)));
    const std::vector<storage::TextEdit> edits{
        {begin, record.end, starts_line(text(), begin) ? lines : '\n' + lines}};
    return plies_after(edits, index) == game.main_line().size() ? source().bytes_with(edits)
                                                                : with_added(game);
  }

  std::string with_added(const GameTree& game) const override {
    require_chess(game);
    return with_appended(write(game));
  }

 private:
  /// The first game that an edit of game `index` could make read otherwise.
  std::size_t first_within_reach(std::size_t index) const {
    // A comment that was never closed may end at a new brace, however far off.
    std::size_t at = 0;
    while (at + 1 < index && !games()[at].error) ++at;
    // Whether a line is prose or holds games depends on all of it.
    while (at > 0 && !starts_line(text(), places_[at].offset)) --at;
    return at;
  }

  /// The plies of game `index`, if the edits leave it sound and the others as they were. Among
  /// prose and stray marks, new text can change where a game begins or ends.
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
      if (record->plies != old.plies) return std::nullopt;
    }
    const auto record = reader.next();
    if (!record || record->error) return std::nullopt;
    if (index + 1 < places_.size()) {
      const auto next = reader.next();
      const std::string_view following = text().substr(places_[index + 1].offset);
      if (!next || rest.substr(next->place.offset) != following) return std::nullopt;
    }
    return record->plies;
  }

  std::string with_appended(const std::string& game) const {
    std::vector<storage::TextEdit> edits;
    // Tags with nothing after them would join the new game's.
    const ParsedGame last = record_at(places_.size() - 1);
    if (const Extent result = last.result_extent; last.plies == 0 && result.begin == result.end) {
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

  void require_chess(const GameTree& game) const {
    if (can_add(game.info().game)) return;
    throw InputError("PGN holds only chess; save this game in a .json file");
  }

  storage::GameSummary summarise(std::size_t index, const ParsedGame& record) const {
    storage::GameSummary summary{
        .game = chess_,
        .players = {{std::string(record.tag("White")), std::string(record.tag("Black"))}},
        .event = std::string(record.tag("Event")),
        .date = std::string(record.tag("Date")),
        .result = std::string(record.result),
        .plies = record.plies,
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
