#include "games/chess/pgn/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/module/module.hpp"
#include "games/chess/pgn/parsed_game.hpp"
#include "games/chess/pgn/tags.hpp"
#include "games/chess/pgn/words.hpp"
#include "play/game_module.hpp"
#include "storage/comparison.hpp"

namespace ply::chess::pgn {
namespace {

constexpr std::size_t kLongestLine = 79;
constexpr std::size_t kLongestTagName = 255;

/// The tags that every game starts with, in this order, and their values when unknown.
constexpr auto kRoster = std::to_array<std::pair<const char*, const char*>>({{"Event", "?"},
                                                                             {"Site", "?"},
                                                                             {"Date", "????.??.??"},
                                                                             {"Round", "?"},
                                                                             {"White", "?"},
                                                                             {"Black", "?"},
                                                                             {"Result", "*"}});

char printable(char c) { return std::iscntrl(static_cast<unsigned char>(c)) ? ' ' : c; }

std::string write_tag(std::string_view name, std::string_view value) {
  std::string symbol(name.substr(0, kLongestTagName));
  std::ranges::replace_if(symbol, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  if (symbol.starts_with('_')) symbol.front() = 'X';
  std::string escaped;
  for (const char c : value) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += printable(c);
  }
  return fmt::format("[{} \"{}\"]", symbol, escaped);
}

std::optional<PlayerSpec> known_player(std::string_view spec) {
  try {
    return game_module().parse_player(spec);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A spec may hold paths and an outside engine's options, which a shared file must not give away.
std::string name_for_tag(std::string_view spec) {
  if (const auto player = known_player(spec)) return player->label();
  const std::string_view kind = spec.substr(0, spec.find(':'));
  const bool plain =
      std::ranges::all_of(kind, [](unsigned char c) { return std::islower(c) != 0; });
  return plain && !kind.empty() ? std::string(kind) : "?";
}

std::string tag_section(const GameTree& game, const std::optional<Outcome>& outcome) {
  GameInfo info = game.info();
  record_termination(info, outcome);
  std::map<std::string, std::string> tags(info.tags.begin(), info.tags.end());
  const bool played_here = info.players != PerSide<std::string>();
  if (played_here) tags.insert({{"Event", "Plyground game"}, {"Date", today()}});
  for (const Side side : kSides) {
    if (info.players[side].empty()) continue;
    tags.try_emplace(std::string(colour_name(side)), name_for_tag(info.players[side]));
  }
  if (info.time_control) tags.try_emplace("TimeControl", info.time_control->text());
  if (tags.contains("PlyCount")) tags["PlyCount"] = std::to_string(game.main_line().size());
  tags["Result"] = storage::result_text(outcome);
  tags.erase("SetUp");
  tags.erase("FEN");
  const Rules rules = game.start().state<Board>().rules();
  if (rules_named(info.tag("Variant")) != rules) {
    tags["Variant"] = rules == Rules::Chess960 ? "Chess960" : "Standard";
  }
  if (const std::string fen = game.start().text();
      rules == Rules::Chess960 || fen != to_fen(Board())) {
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
  void end_line() { lines_ += std::exchange(line_, {}) + '\n'; }
  void add_in_braces(std::span<const std::string_view> words);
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
  if (!line_.empty() && line_.size() + 1 + length > kLongestLine) end_line();
  // Readers skip a line that starts with a per cent sign.
  if (!line_.empty() || word.starts_with('%')) line_ += ' ';
  line_ += std::exchange(opening_, {});
  line_ += word;
  follows_move_ = false;
}

void Movetext::add_comment(std::string comment) {
  std::ranges::transform(comment, comment.begin(), printable);
  const std::vector<std::string_view> words = split(comment);
  auto first = words.begin();
  for (auto word = first; word != words.end(); ++word) {
    if (word->find_first_of("{}") == std::string_view::npos) continue;
    // Only a comment that runs to the end of its line can hold a brace. Some programs skip those,
    // so it takes no other word.
    add_in_braces({first, word});
    add(fmt::format(";{}", *word));
    end_line();
    first = word + 1;
  }
  add_in_braces({first, words.end()});
}

void Movetext::add_in_braces(std::span<const std::string_view> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string word = fmt::format("{}{}", i == 0 ? "{" : "", words[i]);
    // Other programs look for a command such as "[%clk 0:01:00]" within one line.
    if (words[i].starts_with("[%") && i + 1 < words.size() && words[i + 1].ends_with(']')) {
      word += fmt::format(" {}", words[++i]);
    }
    add(i + 1 == words.size() ? word + '}' : word);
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
      if (line_.size() >= kLongestLine) end_line();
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
