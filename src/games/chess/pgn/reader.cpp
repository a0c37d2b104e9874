#include "games/chess/pgn/reader.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/chess960.hpp"
#include "games/chess/pgn/prose.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/tree_builder.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/source_text.hpp"

namespace ply::chess::pgn {
namespace {

/// Some programs write no Variant tag. A shuffled start that claims every right is Chess960 still.
Position tagged_start(Rules rules, std::string_view fen) {
  Position start = parse_position_under(rules, fen);
  const auto& board = start.state<Board>();
  if (board.rules() == Rules::Chess960 || fen.find("KQkq") == std::string_view::npos ||
      start_number(board).value_or(kUsualStart) == kUsualStart) {
    return start;
  }
  return parse_position_under(Rules::Chess960, fen);
}

using Kind = Token::Kind;

/// Reads one game, from its first token to the first of whatever follows.
class GameReader {
 public:
  GameReader(std::string_view text, Lexer& lexer, ParsedGame& record)
      : lexer_(&lexer), record_(&record), faults_(text, record) {}

  void read_header() {
    for (; token().kind == Kind::Tag || token().kind == Kind::Comment; advance()) {
      if (token().kind == Kind::Comment) {
        append_words(record_->game.annotate(NodeId::Root).comment, comment_text(token()));
      } else if (!add_tag()) {
        return;
      }
    }
  }

  void read_moves() {
    if (const Lexer next = past_titles(*lexer_); starts_moves(next)) {
      record_->skipped_text = record_->skipped_text || next.token().offset != token().offset;
      *lexer_ = next;
    }
    set_up();
    TreeBuilder tree(*record_, faults_);
    for (; !at_game_end(); advance()) {
      tree.take(token());
      if (token().kind == Kind::Open) ++depth_;
      if (token().kind == Kind::Close && depth_ > 0) --depth_;
      if (token().kind == Kind::Word && depth_ == 0) ++words_;
      if (token().kind == Kind::UnclosedComment) {
        advance();
        break;
      }
    }
    tree.finish();
    read_ending();
  }

 private:
  const Token& token() const { return lexer_->token(); }

  void advance() {
    record_->result_extent = {token().end(), token().end()};
    lexer_->advance();
  }

  /// False when the tag starts the next game, because this one has no moves.
  bool add_tag() {
    TagText tag = read_tag(token());
    std::string name(known_tag(tag.name).value_or(tag.name));
    const bool again = tag_offsets_.contains(name);
    if (again && (name == "Event" || token().breaks > 1)) return false;
    if (++tags_read_ > kMaxTags) {
      if (faults_.failed()) return true;
      faults_.fail(token().offset, {.problem = "the game has too many tags; the limit is " +
                                               with_commas(kMaxTags)});
      return true;
    }
    record_->skipped_text = record_->skipped_text || again;
    tag_offsets_.emplace(name, token().offset);
    record_->game.info().set_tag(name, std::move(tag.value));
    return true;
  }

  void fail_at_tag(const std::string& name, std::string problem) {
    faults_.fail(tag_offsets_.at(name), {.problem = std::move(problem)});
  }

  void set_up() {
    const std::string_view variant = record_->tag("Variant");
    const auto rules = rules_named(variant);
    if (!rules) {
      fail_at_tag(
          "Variant",
          fmt::format("the variant {} is not supported; only standard chess and Chess960 are",
                      in_quotes(variant)));
      return;
    }
    try {
      const std::string_view fen = trim(record_->tag("FEN"));
      if (!fen.empty() || rules != Rules::Standard) {
        GameTree game(tagged_start(*rules, fen.empty() ? "startpos" : fen));
        game.info() = record_->game.info();
        game.annotate(NodeId::Root) = record_->game.notes(NodeId::Root);
        record_->game = std::move(game);
      }
      record_->last = record_->game.start().state<Board>();
    } catch (const InputError& error) {
      fail_at_tag("FEN", error.what());
    }
    // Such moves could be legal from the start too, and would then give a wrong game.
    if (tags_read_ == 0 && token().kind == Kind::Number) {
      const std::string_view number = token().text.substr(0, token().text.find('.'));
      if (parse_number<int>(number).value_or(0) > 1) {
        faults_.fail(token().offset,
                     {.problem = fmt::format("the moves start at number {}, but no FEN tag gives "
                                             "that position",
                                             number)});
      }
    }
  }

  bool at_game_end() {
    switch (token().kind) {
      case Kind::End: return true;
      case Kind::Tag: return is_true_tag(token());
      case Kind::Result: return depth_ == 0 || !variation_goes_on();
      case Kind::Number:
        // Games without tags or results follow each other like this.
        return depth_ == 0 && words_ > 1 && is_first_number(token()) &&
               token().breaks > (tags_read_ == 0 ? 0U : 1U);
      case Kind::Word:
        return depth_ == 0 &&
               (at_double_forfeit() || (words_ > 0 && token().breaks > 1 && at_next_title()));
      default: return false;
    }
  }

  /// Only the tag, and that nothing follows, tell this result from castling.
  bool at_double_forfeit() const {
    if (token().text != "0-0" || trim(record_->tag("Result")) != token().text) return false;
    Lexer next = lexer_->ahead();
    while (next.kind() == Kind::Comment) next.advance();
    return next.kind() == Kind::End || is_true_tag(next.token());
  }

  /// Whether only titles stand between here and the next game.
  bool at_next_title() {
    if (token().offset < titles_end_) return false;
    const Lexer next = past_titles(*lexer_);
    titles_end_ = next.token().offset;
    return titles_end_ > token().offset &&
           (next.kind() == Kind::End || is_true_tag(next.token()) || is_first_number(next.token()));
  }

  bool variation_goes_on() const {
    const Token next = lexer_->ahead().token();
    if (next.kind == Kind::Close || next.kind == Kind::Comment) return true;
    return next.breaks == 0 && next.kind != Kind::End && !is_true_tag(next) &&
           !is_first_number(next);
  }

  void read_ending() {
    record_->end = record_->result_extent.end;
    if (token().kind == Kind::Result || at_double_forfeit()) {
      record_->result = read_result(token().text).value_or("*");
      record_->result_extent = {token().offset, token().end()};
      record_->end = token().end();
      const NodeId last = record_->game.end_of_line();
      for (lexer_->advance(); token().kind == Kind::Comment && token().breaks == 0;) {
        append_words(record_->game.annotate(last).comment, comment_text(token()));
        record_->end = token().end();
        lexer_->advance();
      }
    }
    if (record_->result == "*") {
      record_->result = read_result(trim(record_->tag("Result"))).value_or("*");
    }
  }

  Lexer* lexer_;
  ParsedGame* record_;
  FaultLog faults_;
  std::map<std::string, std::size_t> tag_offsets_;
  std::size_t tags_read_ = 0;
  std::size_t depth_ = 0;       // counted after an error too, to find the game's end
  std::size_t words_ = 0;       // of the main line
  std::size_t titles_end_ = 0;  // so that no line is looked through twice
};

ParsedGame read_record(std::string_view text, Lexer& lexer, Place place) {
  ParsedGame record{.place = place};
  GameReader reader(text, lexer, record);
  reader.read_header();
  reader.read_moves();
  return record;
}

}  // namespace

std::optional<ParsedGame> Reader::next() {
  if (!find_game()) return std::nullopt;
  const std::size_t offset = lexer_.token().offset;
  place_ = {offset, place_.line + storage::count_line_ends(text_, place_.offset, offset)};
  return read_record(text_, lexer_, place_);
}

std::optional<std::size_t> Reader::doubtful_line() const {
  if (!first_doubt_) return std::nullopt;
  return storage::count_line_ends(text_, 0, *first_doubt_) + 1;
}

bool Reader::find_game() {
  std::optional<Lexer> comments;  // they belong to a game only if it has no tags
  while (lexer_.kind() != Kind::End) {
    if (is_true_tag(lexer_.token()) || lexer_.kind() == Kind::UnclosedComment) return true;
    if (lexer_.kind() == Kind::Comment) {
      if (!comments) comments = lexer_;
      lexer_.advance();
    } else if (starts_moves(lexer_)) {
      if (comments) lexer_ = *comments;
      return true;
    } else {
      const std::size_t offset = lexer_.token().offset;
      const Prose prose = skip_prose(lexer_);
      if (prose == Prose::LeadsToGame) return true;
      if (prose == Prose::Doubtful && !first_doubt_) first_doubt_ = offset;
      comments.reset();
    }
  }
  return false;
}

ParsedGame read_game(std::string_view text, Place place) {
  Lexer lexer(text, place.offset);
  return read_record(text, lexer, place);
}

Tags read_tags(std::string_view text, Place place) {
  Lexer lexer(text, place.offset);
  ParsedGame record{.place = place};
  GameReader(text, lexer, record).read_header();
  return std::move(record.game.info().tags);
}

}  // namespace ply::chess::pgn
