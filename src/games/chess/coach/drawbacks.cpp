// Where no tactic explains a bad move, the boards that its line reaches are set against those of
// the best move's line, by things that a player can count.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/analysis.hpp"
#include "analysis/words.hpp"
#include "games/chess/coach/coach.hpp"
#include "games/chess/coach/pieces.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/evaluation/geometry.hpp"

namespace ply::chess::coach {
namespace {

using engine::ahead_of;
using engine::beside;
using engine::count;

/// Something that is bad for one side: how much of it there is, and where.
struct Weakness {
  int size = 0;
  Bitboard squares = 0;
};

struct WeaknessKind {
  Theme theme;
  /// About what one more of it costs, in hundredths of a pawn.
  int cost;
  Weakness (*measure)(const Board&, Side);
  /// A clause on a board that has it.
  std::string (*words)(const Board&, Side, const Weakness&);
};

Bitboard officers_of(const Board& board, Side side) {
  return board.pieces(side) & ~board.pieces(PieceType::Pawn) & ~board.pieces(PieceType::King);
}

bool can_attack_a_king(const Board& board, Side side) {
  const bool queen = board.pieces(side, PieceType::Queen) != 0;
  return engine::piece_material(board, side) >= (queen ? 900 : 1300);
}

std::string_view counted(int number) {
  constexpr std::array kNumbers{"none", "one", "two", "three", "four", "five"};
  return number < std::ssize(kNumbers) ? kNumbers[number] : "many";
}

/// The files at the king that have no pawn of its own just ahead.
Weakness open_shelter(const Board& board, Side side) {
  if (!can_attack_a_king(board, opponent(side)) || board.has_castling_right(side, Wing::King) ||
      board.has_castling_right(side, Wing::Queen)) {
    return {};
  }
  const Bitboard king = board.pieces(side, PieceType::King);
  int open = 0;
  for (const Square square : Squares(king | beside(king))) {
    const Bitboard next = forward(side, bit(square));
    if (!((next | forward(side, next)) & board.pieces(side, PieceType::Pawn))) ++open;
  }
  return {open, king};
}

Weakness king_attackers(const Board& board, Side side) {
  const Square king = board.king_square(side);
  Bitboard attackers = 0;
  for (const Square square : Squares(officers_of(board, opponent(side)))) {
    if (attacks_from(board, square) & (king_attacks(king) | bit(king))) attackers |= bit(square);
  }
  return {std::max(0, count(attackers) - 1), attackers};
}

Weakness stranded_king(const Board& board, Side side) {
  const Square king = board.king_square(side);
  const bool central = file_of(king) == 3 || file_of(king) == 4;
  const bool may_castle =
      board.has_castling_right(side, Wing::King) || board.has_castling_right(side, Wing::Queen);
  const bool danger = engine::piece_material(board, opponent(side)) >= 1700;
  return {central && !may_castle && danger ? 1 : 0, bit(king)};
}

/// The enemy's passed pawn that has come furthest, by its rank.
Weakness enemy_passer(const Board& board, Side side) {
  const Side them = opponent(side);
  Weakness furthest;
  for (const Square square : Squares(board.pieces(them, PieceType::Pawn))) {
    const Bitboard way = ahead_of(them, bit(square) | beside(bit(square)));
    const int size = std::max(1, relative_rank(them, rank_of(square)) - 2);
    if (!(way & board.pieces(side, PieceType::Pawn)) && size > furthest.size) {
      furthest = {size, bit(square)};
    }
  }
  return furthest;
}

Weakness doubled_pawns(const Board& board, Side side) {
  const Bitboard pawns = board.pieces(side, PieceType::Pawn);
  const Bitboard front = pawns & ahead_of(side, pawns);
  return {count(front), front | (pawns & ahead_of(opponent(side), pawns))};
}

Weakness isolated_pawns(const Board& board, Side side) {
  const Bitboard pawns = board.pieces(side, PieceType::Pawn);
  const Bitboard alone = pawns & ~beside(pawns | ahead_of(kWhite, pawns) | ahead_of(kBlack, pawns));
  return {count(alone), alone};
}

/// Pieces that stand between an enemy slider and their king or queen.
Weakness pinned_pieces(const Board& board, Side side) {
  const Bitboard sliders =
      (board.diagonal_sliders() | board.straight_sliders()) & board.pieces(opponent(side));
  Bitboard pinned = 0;
  for (const Square slider : Squares(sliders)) {
    Bitboard greater = board.pieces(side, PieceType::King);
    if (board.type_at(slider) != PieceType::Queen) greater |= board.pieces(side, PieceType::Queen);
    const Bitboard seen = attacks_from(board, slider);
    for (const Square front : Squares(seen & officers_of(board, side) & ~greater)) {
      if (attacks_from(board, slider, board.occupied() ^ bit(front)) & ~seen & greater) {
        pinned |= bit(front);
      }
    }
  }
  return {count(pinned), pinned};
}

/// Enemy knights and rooks that stand in a side's half, where no pawn attacks them.
Weakness intruders(const Board& board, Side side) {
  const Side them = opponent(side);
  const Bitboard pawns = board.pieces(side, PieceType::Pawn);
  const Bitboard knights =
      board.pieces(them, PieceType::Knight) & engine::ranks_between(side, 1, 3);
  const Bitboard rooks = board.pieces(them, PieceType::Rook) & engine::ranks_between(side, 1, 1);
  const Bitboard inside = (knights | rooks) & ~engine::pawn_cover(side, pawns);
  return {count(inside), inside};
}

Weakness enemy_king_advance(const Board& board, Side side) {
  const Square king = board.king_square(opponent(side));
  const bool ending = engine::piece_material(board, side) <= kPieceValues[PieceType::Rook];
  return {ending ? std::max(0, relative_rank(opponent(side), rank_of(king)) - 2) : 0, bit(king)};
}

int free_squares(const Board& board, Side side) {
  const Side them = opponent(side);
  const Bitboard open =
      ~board.pieces(side) & ~engine::pawn_cover(them, board.pieces(them, PieceType::Pawn));
  int squares = 0;
  for (const Square square : Squares(officers_of(board, side))) {
    squares += count(attacks_from(board, square) & open);
  }
  return squares;
}

/// By how many times five squares the enemy's pieces reach more.
Weakness cramp(const Board& board, Side side) {
  return {std::max(0, free_squares(board, opponent(side)) - free_squares(board, side)) / 5};
}

std::string squares_text(Bitboard squares) {
  std::vector<std::string> names;
  for (const Square square : Squares(squares)) names.push_back(square_name(square));
  return analysis::listed(names);
}

constexpr std::array<WeaknessKind, 10> kWeaknesses{{
    {kKingSafety, 55, open_shelter,
     [](const Board&, Side side, const Weakness& found) {
       return fmt::format("{}'s king has no pawn cover on {} of its files", colour_name(side),
                          counted(found.size));
     }},
    {kKingSafety, 70, king_attackers,
     [](const Board&, Side side, const Weakness& found) {
       return fmt::format("{} of {}'s pieces bear on {}'s king", counted(count(found.squares)),
                          colour_name(opponent(side)), colour_name(side));
     }},
    {kKingSafety, 120, stranded_king,
     [](const Board&, Side side, const Weakness&) {
       return fmt::format("{}'s king is in the middle and cannot castle", colour_name(side));
     }},
    {kPassedPawn, 50, enemy_passer,
     [](const Board&, Side side, const Weakness& found) {
       return fmt::format("{} has a passed pawn on {}", colour_name(opponent(side)),
                          squares_text(found.squares));
     }},
    {kPawnStructure, 30, doubled_pawns,
     [](const Board&, Side side, const Weakness& found) {
       return fmt::format("{} has doubled pawns on {}", colour_name(side),
                          squares_text(found.squares));
     }},
    {kPawnStructure, 20, isolated_pawns,
     [](const Board&, Side side, const Weakness& found) {
       return fmt::format("{} has {} on {}", colour_name(side),
                          found.size > 1 ? "isolated pawns" : "an isolated pawn",
                          squares_text(found.squares));
     }},
    {kPin, 60, pinned_pieces,
     [](const Board& board, Side side, const Weakness& found) {
       const Square square = first_square(found.squares);
       return fmt::format("{}'s {} on {} is pinned", colour_name(side),
                          kPieceNames[board.type_at(square)], square_name(square));
     }},
    {kActivity, 45, intruders,
     [](const Board& board, Side side, const Weakness& found) {
       const Square square = first_square(found.squares);
       return fmt::format("{}'s {} is strongly placed on {}", colour_name(opponent(side)),
                          kPieceNames[board.type_at(square)], square_name(square));
     }},
    {kEnding, 50, enemy_king_advance,
     [](const Board&, Side side, const Weakness& found) {
       return fmt::format("{}'s king has come up to {}", colour_name(opponent(side)),
                          squares_text(found.squares));
     }},
    {kActivity, 22, cramp,
     [](const Board& board, Side side, const Weakness&) {
       return fmt::format("{}'s pieces reach only {} squares, to {}'s {}", colour_name(side),
                          free_squares(board, side), colour_name(opponent(side)),
                          free_squares(board, opponent(side)));
     }},
}};

/// The start of a line: as much as a reader will follow, up to where its captures pause.
struct Outlook {
  Outlook(const Position& position, const std::vector<Move>& whole) {
    constexpr std::size_t kUsual = 6;
    constexpr std::size_t kLongest = 9;
    boards = boards_along(position.state<Board>(),
                          std::span(whole).first(std::min(whole.size(), kLongest)));
    std::size_t plies = std::min(whole.size(), kUsual);
    while (plies + 1 < boards.size() && boards[plies].is_capture(whole[plies])) ++plies;
    boards.resize(plies + 1);
    moves = std::span(whole).first(plies);
  }

  /// The first ply after which something holds for the rest of the line.
  std::size_t lasting_from(const auto& holds) const {
    std::size_t ply = moves.size() - 1;
    while (ply > 0 && holds(boards[ply])) --ply;
    return ply;
  }

  std::vector<Board> boards;
  std::span<const Move> moves;
};

struct Candidate {
  int weight = 0;
  analysis::Drawback drawback;
};

class Comparison {
 public:
  Comparison(const Position& position, const analysis::MoveValue& played,
             const analysis::MoveValue& best)
      : position_(position),
        mover_(position.side_to_move()),
        name_(position.move_name(played.move())),
        played_(position, played.line),
        best_(position, best.line) {}

  std::optional<analysis::Drawback> worst(int points_lost) const {
    // A trifle does not explain a large loss.
    const int least = std::min(points_lost, 500) / 6;
    std::optional<Candidate> chosen = pawn_ending();
    const auto consider = [&](std::optional<Candidate> found) {
      if (found && found->weight >= least && (!chosen || found->weight > chosen->weight)) {
        chosen = std::move(found);
      }
    };
    consider(checks());
    for (const WeaknessKind& kind : kWeaknesses) {
      consider(arising(kind, false));
      consider(arising(kind, true));
    }
    return chosen ? std::optional(std::move(chosen->drawback)) : std::nullopt;
  }

 private:
  /// A weakness that the move brings on its own side or, with `missed`, one that the best move
  /// would have brought on the other.
  std::optional<Candidate> arising(const WeaknessKind& kind, bool missed) const {
    const Side side = missed ? opponent(mover_) : mover_;
    const Outlook& with = missed ? best_ : played_;
    const Outlook& without = missed ? played_ : best_;
    const auto size = [&](const Board& board) { return kind.measure(board, side).size; };
    const int reached = size(with.boards.back());
    const int more = reached - size(without.boards.back());
    const int grown = reached - size(with.boards.front());
    if (more <= 0 || grown < 0) return std::nullopt;

    const std::size_t ply =
        with.lasting_from([&](const Board& board) { return size(board) >= reached; });
    const Board& board = with.boards[ply + 1];
    const Weakness found = kind.measure(board, side);
    const std::string words = kind.words(board, side, found);
    const std::string line = position_.line_name(with.moves.first(ply + 1));
    std::string text = fmt::format("After {}, {}.", line, words);
    if (missed) text = fmt::format("{} misses a chance: after {}, {}.", name_, line, words);
    if (grown == 0) {
      // It was there already, and one move ends it while the other does not.
      const std::string better = position_.move_name(best_.moves.front());
      text = missed
                 ? fmt::format("{} lets an advantage slip: {}, and {} keeps it so.", name_, words,
                               better)
                 : fmt::format("After {}, {}. {} would have dealt with that.", line, words, better);
    }
    analysis::Motif motif{kind.theme, ply, std::move(text)};
    for (const Square square : Squares(found.squares)) motif.shapes.push_back(circle(square));
    const int tenths = (missed ? 7 : 10) - (grown == 0 ? 3 : 0);
    return Candidate{kind.cost * more * tenths / 10, {std::move(motif), missed}};
  }

  std::optional<Candidate> checks() const {
    const auto checks_in = [&](const Outlook& outlook) {
      return std::ranges::count_if(std::span(outlook.boards).subspan(1), [&](const Board& board) {
        return board.in_check() && board.side_to_move() == mover_;
      });
    };
    const auto given = static_cast<int>(checks_in(played_));
    if (given < 2 || checks_in(best_) > 0) return std::nullopt;
    std::size_t ply = played_.moves.size() - 1;
    while (ply % 2 == 0 || !played_.boards[ply + 1].in_check()) --ply;
    const std::string text = fmt::format(
        "{} exposes the king to checks: {}.", name_,
        position_.after(played_.moves.front()).line_name(played_.moves.subspan(1, ply)));
    return Candidate{
        50 * given,
        {{kKingSafety, ply, text, {circle(played_.boards[ply + 1].king_square(mover_))}}}};
  }

  std::optional<Candidate> pawn_ending() const {
    const auto bare = [](const Board& board) {
      return !(officers_of(board, kWhite) | officers_of(board, kBlack));
    };
    if (!bare(played_.boards.back()) || bare(best_.boards.back())) return std::nullopt;
    const std::size_t ply = played_.lasting_from(bare);
    const std::string text =
        fmt::format("After {} only kings and pawns are left, and that ending is worse for {}.",
                    position_.line_name(played_.moves.first(ply + 1)), colour_name(mover_));
    return Candidate{300, {{kEnding, ply, text}}};
  }

  const Position& position_;
  Side mover_;
  std::string name_;
  Outlook played_;
  Outlook best_;
};

}  // namespace

std::optional<analysis::Drawback> drawback(const Position& position,
                                           const analysis::MoveValue& played,
                                           const analysis::MoveValue& best) {
  return Comparison(position, played, best)
      .worst(analysis::rank_of(*best.score) - analysis::rank_of(*played.score));
}

}  // namespace ply::chess::coach
