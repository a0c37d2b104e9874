#include "games/chess/pgn/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/pgn/parsed_game.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/words.hpp"
#include "storage/merge.hpp"

namespace ply::chess::pgn {
namespace {

constexpr std::size_t kLongestLine = 79;

/// The tags that every game starts with, in this order, and their values when unknown.
constexpr auto kRoster = std::to_array<std::pair<const char*, const char*>>({{"Event", "?"},
                                                                             {"Site", "?"},
                                                                             {"Date", "????.??.??"},
                                                                             {"Round", "?"},
                                                                             {"White", "?"},
                                                                             {"Black", "?"},
                                                                             {"Result", "*"}});

/// At most `bytes` of it, without cutting a UTF-8 character in two.
std::string_view leading_part(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  const std::size_t earliest = bytes - 3;
  while (bytes > earliest && (text[bytes] & 0xC0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

char printable(char c) { return std::iscntrl(static_cast<unsigned char>(c)) ? ' ' : c; }

std::string write_tag(std::string_view name, std::string_view value) {
  std::string symbol(leading_part(name, kLongestTagValue));
  std::ranges::replace_if(symbol, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  if (symbol.starts_with('_')) symbol.front() = 'X';
  std::string escaped;
  for (const char c : leading_part(value, kLongestTagValue)) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += printable(c);
  }
  return fmt::format("[{} \"{}\"]", symbol, escaped);
}

std::string tag_section(const GameTree& game, const std::optional<Outcome>& outcome) {
  const GameInfo& info = game.info();
  std::map<std::string, std::string> tags(info.tags.begin(), info.tags.end());
  const bool played_here = info.players != PerSide<std::string>();
  if (played_here) tags.insert({{"Event", "Plyground game"}, {"Date", today()}});
  for (const Side side : kSides) {
    if (info.players[side].empty()) continue;
    tags.try_emplace(side == kWhite ? "White" : "Black", info.players[side]);
  }
  if (info.time_control) tags.try_emplace("TimeControl", info.time_control->text());
  const bool fits = termination_fits(info, outcome);
  const bool unusual = outcome && termination_of(outcome) != termination_of(Outcome());
  if (tags.contains("Termination") ? !fits : played_here || unusual) {
    tags["Termination"] = termination_of(outcome);
  }
  if (tags.contains("PlyCount")) tags["PlyCount"] = std::to_string(game.main_line().size());
  tags["Result"] = storage::result_text(outcome);
  tags.erase("SetUp");
  tags.erase("FEN");
  if (const std::string fen = game.start().text(); fen != to_fen(Board())) {
    tags["SetUp"] = "1";
    tags["FEN"] = fen;
  }
  std::string text;
  for (const auto& [name, unknown] : kRoster) {
    const auto tag = tags.extract(name);
    text += write_tag(name, tag ? tag.mapped() : unknown) + '\n';
  }
  for (const auto& [name, value] : tags) text += write_tag(name, value) + '\n';
  return text;
}

/// Fills lines with a game's moves, numbering them as the export format does.
class Movetext {
 public:
  explicit Movetext(const GameTree& game) : game_(&game) {}

  void add(std::string_view word);
  void add_comment(std::string comment);
  /// The start's comment, and then so many moves of the main line with their variations.
  void add_main_line(std::size_t plies = SIZE_MAX) {
    add_comment(game_->notes(NodeId::Root).comment);
    add_line(game_->start().state<Board>(), game_->first_child(NodeId::Root), plies, 0);
  }

  /// The last line is not ended.
  std::string text() const { return lines_ + line_; }

 private:
  void add_move(const Board& board, NodeId node);
  void add_line(Board board, std::optional<NodeId> node, std::size_t plies, std::size_t depth);

  const GameTree* game_;
  std::string lines_;
  std::string line_;
  std::string opening_;  // goes before the next word
  bool follows_move_ = false;
};

void Movetext::add(std::string_view word) {
  const std::size_t length = opening_.size() + word.size();
  if (!line_.empty() && line_.size() + 1 + length > kLongestLine) {
    lines_ += std::exchange(line_, {}) + '\n';
  }
  // Readers skip a line that starts with a per cent sign.
  if (!line_.empty() || word.starts_with('%')) line_ += ' ';
  line_ += std::exchange(opening_, {});
  line_ += word;
  follows_move_ = false;
}

void Movetext::add_comment(std::string comment) {
  std::ranges::transform(comment, comment.begin(), printable);
  // PGN has no way to escape a brace.
  std::ranges::replace(comment, '{', '(');
  std::ranges::replace(comment, '}', ')');
  if (trim(comment).empty()) return;
  const std::string braced = fmt::format("{{{}}}", trim(comment));
  for (std::string_view word : split(braced)) {
    while (!word.empty()) {
      const std::string_view part = leading_part(word, kLongestWrittenWord);
      add(part);
      word.remove_prefix(part.size());
    }
  }
}

void Movetext::add_move(const Board& board, NodeId node) {
  const Notes& notes = game_->notes(node);
  const Move move = game_->move(node);
  add_comment(notes.lead_in);
  if (board.side_to_move() == kWhite || !follows_move_) add(number_text(board));
  add(move == Move::None ? std::string(kNullMoveText) : to_san(board, move));
  follows_move_ = true;
  for (const Glyph glyph : notes.marks) add(fmt::format("${}", glyph));
  const auto& clock = notes.clocks[board.side_to_move()];
  add_comment(clock ? clock_command(*clock) + ' ' + notes.comment : notes.comment);
}

void Movetext::add_line(Board board, std::optional<NodeId> node, std::size_t plies,
                        std::size_t depth) {
  if (depth > kMaxNesting) {
    throw InputError(fmt::format("PGN cannot hold variations over {} deep", kMaxNesting));
  }
  for (; node && plies-- > 0; node = game_->first_child(*node)) {
    add_move(board, *node);
    // A variation's first move is itself one of the siblings that are being listed.
    const bool leads = game_->first_child(game_->parent(*node)) == node;
    for (auto other = node; leads && (other = game_->next_sibling(*other));) {
      opening_ = "(";
      follows_move_ = false;
      add_line(board, other, SIZE_MAX, depth + 1);
      if (line_.size() >= kLongestLine) lines_ += std::exchange(line_, {}) + '\n';
      line_ += ')';
      follows_move_ = false;
    }
    play_or_pass(board, game_->move(*node));
  }
}

std::string write_with_ending(const GameTree& game, std::string_view ending) {
  const auto outcome = game.outcome();
  Movetext movetext(game);
  movetext.add_main_line();
  movetext.add_comment(std::string(ending));
  movetext.add(storage::result_text(outcome));
  return fmt::format("{}\n{}\n\n", tag_section(game, outcome), movetext.text());
}

/// In pawns for the side that moved, or the moves to a mate: "+0.31", "-M4".
std::string score_in_pawns(const Score& score) {
  const int value = score.value.value_or(0);
  if (score.kind == Score::Kind::Win) return fmt::format("+M{}", (value + 1) / 2);
  if (score.kind == Score::Kind::Loss) return fmt::format("-M{}", value / 2);
  return fmt::format("{:+.2f}", value / 100.0);
}

std::string match_comment(const Notes& notes) {
  if (!notes.thinking_seconds) return "book";
  const std::string time = fmt::format("{:.3f}s", *notes.thinking_seconds);
  return notes.score ? fmt::format("{}/{} {}", score_in_pawns(*notes.score), notes.depth, time)
                     : time;
}

}  // namespace

std::string write(const GameTree& game) { return write_with_ending(game, {}); }

std::string write_match_game(GameTree game, std::string_view ending) {
  game.clear_clocks();
  for (auto node = game.first_child(NodeId::Root); node; node = game.first_child(*node)) {
    Notes& notes = game.annotate(*node);
    notes.comment = match_comment(notes);
  }
  return write_with_ending(game, ending);
}

std::string write_moves(const GameTree& game, std::size_t plies) {
  Movetext movetext(game);
  movetext.add_main_line(plies);
  return movetext.text();
}

}  // namespace ply::chess::pgn
