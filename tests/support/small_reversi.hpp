#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "analysis/analysis_config.hpp"
#include "play/levels.hpp"
#include "play/standard_players.hpp"
#include "rules/position_of.hpp"

// Reversi on four by four squares, which is small enough to solve by brute force. A side without a
// move must pass, the last mover may lose, and a win has a margin.
namespace ply::test::reversi {

inline constexpr int kWidth = 4;
inline constexpr int kSquares = kWidth * kWidth;
inline constexpr Move kPass = static_cast<Move>(kSquares);

struct Board {
  static constexpr std::size_t kMaxMoves = kSquares;
  static constexpr int kMaxMargin = kSquares;

  Side side_to_move() const { return side; }
  int ply() const { return plies; }
  int count(Side of) const { return std::popcount(discs[of]); }
  int empty_squares() const { return kSquares - count(Side::First) - count(Side::Second); }
  /// Each disc may be preceded by a pass.
  int plies_left() const { return 2 * empty_squares() - (can_place(side) ? 1 : 0); }

  std::uint64_t hash() const {
    const std::uint64_t both = std::uint64_t{discs[Side::First]} << kSquares | discs[Side::Second];
    return mix(2 * both + static_cast<std::uint64_t>(side));
  }

  MoveList<kMaxMoves> moves() const {
    MoveList<kMaxMoves> list;
    for (int square = 0; square < kSquares; ++square) {
      if (flips(side, square) != 0) list.push_back(static_cast<Move>(square));
    }
    if (list.empty() && can_place(opponent(side))) list.push_back(kPass);
    return list;
  }

  std::optional<Outcome> outcome() const {
    if (can_place(side) || can_place(opponent(side))) return std::nullopt;
    const int lead = count(Side::First) - count(Side::Second);
    if (lead == 0) return Outcome{std::nullopt, Reason::Count};
    return Outcome{lead > 0 ? Side::First : Side::Second, Reason::Count, std::abs(lead)};
  }

  void play(Move move) {
    if (move != kPass) {
      const unsigned flipped = flips(side, code_of(move));
      discs[side] |= flipped | 1U << code_of(move);
      discs[opponent(side)] &= ~flipped;
    }
    side = opponent(side);
    ++plies;
  }

  void play_null_move() { side = opponent(side); }

  /// The discs that `mover` would turn over from `square`; none if it is taken.
  unsigned flips(Side mover, int square) const {
    const unsigned own = discs.items[static_cast<std::size_t>(mover)];
    const unsigned other = discs.items[static_cast<std::size_t>(opponent(mover))];
    if (((own | other) >> square & 1) != 0) return 0;
    unsigned all = 0;
    for (int direction = 0; direction < 9; ++direction) {
      unsigned run = 0;
      unsigned next = step(1U << square, direction);
      for (; (next & other) != 0; next = step(next, direction)) run |= next;
      if ((next & own) != 0) all |= run;
    }
    return all;
  }

  bool can_place(Side mover) const {
    for (int square = 0; square < kSquares; ++square) {
      if (flips(mover, square) != 0) return true;
    }
    return false;
  }

  /// `direction` is a place in a three by three block, whose middle is where the squares are now.
  static unsigned step(unsigned squares, int direction) {
    if (direction % 3 == 0) squares = (squares & 0xEEEE) >> 1;
    if (direction % 3 == 2) squares = (squares & 0x7777) << 1;
    return (squares << (direction / 3 * kWidth)) >> kWidth & 0xFFFF;
  }

  PerSide<unsigned> discs{{0x0240, 0x0420}};
  Side side = Side::First;
  int plies = 0;
};

static_assert(HasMargin<Board> && BoundedLength<Board>);

/// A square is its row and column, "1a" to "4d". A position is its squares, then the side to move.
struct Notation {
  using State = Board;
  static constexpr PerSide<char> kLetters{{'x', 'o'}};

  static std::string text(const Board& board) {
    std::string squares(kSquares, '.');
    for (const Side side : kSides) {
      for (int square = 0; square < kSquares; ++square) {
        if ((board.discs[side] >> square & 1) != 0) squares[square] = kLetters[side];
      }
    }
    return squares + ' ' + kLetters[board.side];
  }
  static std::string diagram(const Board& board) { return text(board); }
  static std::string move_id(Move move) {
    if (move == kPass) return "pass";
    return {static_cast<char>('1' + code_of(move) / kWidth),
            static_cast<char>('a' + code_of(move) % kWidth)};
  }
  static std::string move_name(const Board& /*board*/, Move move) { return move_id(move); }
  static Move parse_move(const Board& board, std::string_view name) {
    for (const Move move : board.moves()) {
      if (move_id(move) == name) return move;
    }
    throw InputError(std::string(name) + " is not a legal move");
  }
};

inline Position parse_position(std::string_view text) {
  Board board{.discs = {}, .side = text.ends_with('o') ? Side::Second : Side::First};
  for (int square = 0; const char letter : text.substr(0, kSquares)) {
    for (const Side side : kSides) {
      if (letter == Notation::kLetters[side]) board.discs[side] |= 1U << square;
    }
    ++square;
  }
  if (Notation::text(board) != text) throw InputError(std::string(text) + " is not a position");
  return position_of<Notation>(board);
}

struct Domain {
  using State = Board;
  static constexpr std::size_t kHistorySlots = kSquares + 1;

  struct Evaluation {
    static SettingTable settings() { return {}; }
    explicit Evaluation(const Settings& /*settings*/) {}
    int operator()(const Board& board) const {
      return board.count(board.side) - board.count(opponent(board.side));
    }
  };

  static int gain(const Board& board, Move move) {
    return move == kPass ? 0 : std::popcount(board.flips(board.side, code_of(move)));
  }
  static int urgency(const Board& /*board*/, Move /*move*/) { return 0; }
  static int centrality(Move /*move*/) { return 0; }
  static std::size_t history_slot(const Board& /*board*/, Move move) { return code_of(move); }
};

inline const GameModule& game_module() {
  static const analysis::AnalysisConfig config{
      .analysts = {"alphabeta:depth=2", "pvs"}, .reviewer = "pvs", .move_noun = "square"};
  static const GameModule module([](GameModule& game) {
    game.id = "reversi";
    game.side_names = {"Black", "White"};
    game.start_position = [] { return position_of<Notation>(); };
    game.parse_position = parse_position;
    game.analysis_config = &config;
    game.score_scale = 4;
    game.demo_players = {"tactical", "pvs"};
    game.lobby_player = "random";
    add_standard_players<Domain>(game, {});
    add_levels(game, {"tactical", "pvs"}, 1);
  });
  return module;
}

}  // namespace ply::test::reversi
