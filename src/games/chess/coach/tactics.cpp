// An idea is named only where the line cashes it in: a fork whose target is then taken, a pin that
// decides a capture or a mate.

#include "games/chess/engine/search/tactics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/words.hpp"
#include "games/chess/coach/coach.hpp"
#include "games/chess/coach/pieces.hpp"
#include "games/chess/move_text.hpp"

namespace ply::chess::coach {
namespace {

using analysis::Motif;
using engine::exchange_gains;

/// A slider that attacks one enemy piece, with another behind it.
struct Lineup {
  Square slider;
  Square front;
  Square behind;
};

std::vector<Lineup> lineups(const Board& board, Side attacker) {
  std::vector<Lineup> found;
  const Bitboard enemies = board.pieces(opponent(attacker));
  const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
  for (const Square slider : Squares(sliders & board.pieces(attacker))) {
    const Bitboard seen = attacks_from(board, slider);
    for (const Square front : Squares(seen & enemies)) {
      const Bitboard behind =
          attacks_from(board, slider, board.occupied() ^ bit(front)) & ~seen & enemies;
      if (behind) found.push_back({slider, front, first_square(behind)});
    }
  }
  return found;
}

/// Whether a piece would be worth taking with the one on `attacker`.
bool is_target(const Board& board, Square attacker, Square square) {
  return worth(board, square) > worth(board, attacker) || !is_defended(board, square);
}

bool is_pin(const Board& board, const Lineup& lineup) {
  return worth(board, lineup.behind) > worth(board, lineup.front) &&
         is_target(board, lineup.slider, lineup.behind);
}

/// A line that wins something for the side that begins it. That side's moves have even plies.
class Combination {
 public:
  Combination(const Position& position, std::span<const Move> line)
      : moves_(line),
        boards_(boards_along(position.state<Board>(), line)),
        us_(position.side_to_move()),
        mates_(boards_.back().in_check() && !boards_.back().has_moves()),
        begins_with_recapture_(recaptures(position, line.front())) {}

  std::vector<Motif> motifs() const {
    constexpr std::size_t kMost = 3;
    constexpr std::array kFinders{&Combination::back_rank,
                                  &Combination::hanging_piece,
                                  &Combination::discovered_attack,
                                  &Combination::fork,
                                  &Combination::skewer,
                                  &Combination::pinned_victim,
                                  &Combination::pinned_defender,
                                  &Combination::trapped_piece,
                                  &Combination::removed_defender,
                                  &Combination::promotion};
    std::vector<Motif> found;
    for (std::size_t ply = 0; ply < moves_.size(); ply += 2) {
      for (const auto find : kFinders) {
        auto motif = (this->*find)(ply);
        if (!motif || std::ranges::count(found, motif->theme, &Motif::theme) > 0) continue;
        // Any fork or skewer draws a piece away, and that is no second idea.
        if (motif->theme == kRemovedDefender && !found.empty() && found.back().ply == ply) continue;
        if (found.size() < kMost || motif->theme == kBackRank) found.push_back(std::move(*motif));
      }
    }
    return found;
  }

 private:
  Bitboard enemies(const Board& board) const { return board.pieces(opponent(us_)); }
  std::string name(std::size_t ply) const { return to_san(boards_[ply], moves_[ply]); }
  Square landing(std::size_t ply) const { return landing_square(moves_[ply]); }
  bool captures(std::size_t ply) const {
    return ply < moves_.size() && boards_[ply].is_capture(moves_[ply]);
  }
  bool is_taken_back(std::size_t ply) const {
    return captures(ply + 1) && to_of(moves_[ply + 1]) == landing(ply);
  }
  bool is_mate(std::size_t ply) const { return mates_ && ply + 1 == moves_.size(); }
  /// A capture that is more than an even trade.
  bool profits(std::size_t ply) const {
    return captures(ply) && (!is_taken_back(ply) || exchange_gains(boards_[ply], moves_[ply], 1));
  }

  /// The ply at which the enemy piece that stands on `square` after `ply` is taken.
  std::optional<std::size_t> fall_of(std::size_t ply, Square square) const {
    for (std::size_t later = ply + 1; later < moves_.size(); ++later) {
      const Move move = moves_[later];
      if (later % 2 == 1 && from_of(move) == square) square = landing(later);
      if (later % 2 == 0 && captures(later) && victim_square(move) == square) return later;
    }
    return std::nullopt;
  }

  std::optional<Motif> back_rank(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    const Side them = opponent(us_);
    const Square king = board.king_square(them);
    const Bitboard home = rank_squares(relative_rank(them, 0));
    const Bitboard checkers = board.checkers() & home & board.straight_sliders();
    if (!is_mate(ply) || !contains(home, king) || !checkers) return std::nullopt;
    const Bitboard wall = king_attacks(king) & ~home & enemies(board);
    if (!several(wall)) return std::nullopt;
    Motif motif{
        kBackRank,
        ply,
        fmt::format("{} mates on the back rank: the king is shut in by its own pieces.", name(ply)),
        {attack_arrow(first_square(checkers), king)}};
    for (const Square square : Squares(wall)) motif.shapes.push_back(circle(square));
    return motif;
  }

  std::optional<Motif> hanging_piece(std::size_t ply) const {
    if (ply > 0 || !captures(0) || boards_[0].captured_by(moves_[0]) == PieceType::Pawn) return {};
    // Taking back is only the point where it is the whole story.
    if (begins_with_recapture_ && moves_.size() > 2) return std::nullopt;
    const Square square = landing(0);
    if (boards_[1].attackers_to(square) & enemies(boards_[1])) return std::nullopt;
    return Motif{kHangingPiece,
                 0,
                 capitalised(piece_phrase(boards_[0], square)) + " has no defender.",
                 {circle(square)},
                 true};
  }

  std::optional<Motif> fork(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    const Square forker = landing(ply);
    // A forker may be taken, if only by a greater piece that then falls.
    bool pays = is_taken_back(ply) && is_taken_back(ply + 1) &&
                worth(board, from_of(moves_[ply + 1])) > worth(board, forker);
    if (is_taken_back(ply) && !pays) return std::nullopt;
    std::vector<Square> targets;
    for (const Square square : Squares(attacks_from(board, forker) & enemies(board))) {
      const bool king = board.type_at(square) == PieceType::King;
      const auto fall = fall_of(ply, square);
      if (!king && !is_target(board, forker, square)) continue;
      if (board.type_at(square) == PieceType::Pawn && fall != ply + 2) continue;
      targets.push_back(square);
      pays = pays || (fall && *fall <= ply + 4);
    }
    if (targets.size() < 2 || !pays) return std::nullopt;
    std::ranges::sort(targets, {}, [&](Square at) { return std::pair(-worth(board, at), at); });
    if (board.type_at(targets.front()) == PieceType::Pawn) return std::nullopt;
    Motif motif{kFork, ply};
    std::vector<std::string> names;
    for (const Square square : targets) {
      names.push_back(piece_phrase(board, square));
      motif.shapes.push_back(attack_arrow(forker, square));
    }
    motif.text = fmt::format("{} forks {}.", name(ply), analysis::listed(names));
    return motif;
  }

  static std::vector<analysis::Shape> shapes_of(const Lineup& lineup) {
    return {attack_arrow(lineup.slider, lineup.behind), circle(lineup.front)};
  }

  std::optional<Motif> skewer(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    for (const Lineup& lineup : lineups(board, us_)) {
      if (lineup.slider != landing(ply) || board.type_at(lineup.behind) == PieceType::King ||
          worth(board, lineup.front) < worth(board, lineup.behind) ||
          board.type_at(lineup.front) == PieceType::Pawn) {
        continue;
      }
      const auto fall = fall_of(ply, lineup.behind);
      if (!fall || from_of(moves_[*fall]) != lineup.slider || landing(*fall) != lineup.behind)
        continue;
      return Motif{
          kSkewer, ply,
          fmt::format("{} is a skewer: {} must move, and {} behind it falls.", name(ply),
                      piece_phrase(board, lineup.front), piece_phrase(board, lineup.behind)),
          shapes_of(lineup)};
    }
    return std::nullopt;
  }

  /// A piece is lost because it cannot step aside.
  std::optional<Motif> pinned_victim(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    for (const Lineup& pin : lineups(board, us_)) {
      const bool made = pin.slider == landing(ply);
      if (!is_pin(board, pin)) continue;
      // The pinned piece may take its pinner, and fall in turn.
      if (is_taken_back(ply) && (!made || from_of(moves_[ply + 1]) != pin.front ||
                                 worth(board, pin.front) <= worth(board, pin.slider))) {
        continue;
      }
      if (!made && !contains(attacks_from(board, landing(ply)), pin.front)) continue;
      const auto fall = fall_of(ply, pin.front);
      if (!fall || *fall > ply + 4 || !profits(*fall)) continue;
      const bool stays =
          contains(between(pin.slider, pin.behind) | bit(pin.slider), landing(*fall));
      if (!stays || board.type_at(pin.front) == PieceType::Pawn) continue;
      const std::string front = piece_phrase(board, pin.front);
      const std::string behind = piece_phrase(board, pin.behind);
      return Motif{
          kPin, ply,
          made ? fmt::format("{} pins {} to {}.", name(ply), front, behind)
               : fmt::format("{} attacks {}, which is pinned to {}.", name(ply), front, behind),
          shapes_of(pin)};
    }
    return std::nullopt;
  }

  /// A piece lands where only a pinned one could take it.
  std::optional<Motif> pinned_defender(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    const Square square = landing(ply);
    for (const Lineup& pin : lineups(board, us_)) {
      if (!is_pin(board, pin) ||
          contains(between(pin.slider, pin.behind) | bit(pin.slider), square)) {
        continue;
      }
      Bitboard saving = bit(square);
      if (is_mate(ply)) saving |= between(square, board.king_square(opponent(us_)));
      if (!(attacks_from(board, pin.front) & saving)) continue;
      // A pawn blocks by a step forward, and not where it attacks.
      if (board.type_at(pin.front) == PieceType::Pawn &&
          !contains(attacks_from(board, pin.front), square)) {
        continue;
      }
      const bool would_trade = captures(ply) && worth(board, pin.front) == worth(board, square);
      if (!is_mate(ply) && !is_target(board, pin.front, square) && !would_trade) continue;
      const bool takes_anyway = is_taken_back(ply) && from_of(moves_[ply + 1]) == pin.front &&
                                fall_of(ply, pin.behind) == ply + 2;
      if (is_taken_back(ply) && !takes_anyway) continue;
      return Motif{kPin, ply,
                   fmt::format("{} works because {} is pinned to {}.", name(ply),
                               piece_phrase(board, pin.front), piece_phrase(board, pin.behind)),
                   shapes_of(pin)};
    }
    return std::nullopt;
  }

  std::optional<Motif> discovered_attack(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    const Square vacated = from_of(moves_[ply]);
    if (kind_of(moves_[ply]) == MoveKind::Castling) return std::nullopt;
    const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
    for (const Square slider : Squares(sliders & board.pieces(us_) & ~bit(landing(ply)))) {
      for (const Square target : Squares(attacks_from(board, slider) & enemies(board))) {
        if (!contains(between(slider, target), vacated) || !discovery_pays(ply, slider, target)) {
          continue;
        }
        const std::string by = piece_phrase(board, slider);
        return Motif{kDiscoveredAttack,
                     ply,
                     board.type_at(target) == PieceType::King
                         ? fmt::format("{} gives a discovered check from {}.", name(ply), by)
                         : fmt::format("{} is a discovered attack: {} now hits {}.", name(ply), by,
                                       piece_phrase(board, target)),
                     {attack_arrow(slider, target), circle(slider)}};
      }
    }
    return std::nullopt;
  }

  /// The target falls to the slider, or saving it costs something else.
  bool discovery_pays(std::size_t ply, Square slider, Square target) const {
    const Board& board = boards_[ply + 1];
    if (board.type_at(target) == PieceType::King) return true;
    if (board.type_at(target) == PieceType::Pawn) return false;
    if (const auto fall = fall_of(ply, target); fall && from_of(moves_[*fall]) == slider)
      return true;
    const bool flees = ply + 1 < moves_.size() && from_of(moves_[ply + 1]) == target;
    return flees && is_target(board, slider, target) && !is_taken_back(ply) && profits(ply + 2) &&
           from_of(moves_[ply + 2]) == landing(ply);
  }

  std::optional<Motif> trapped_piece(std::size_t ply) const {
    const Board& board = boards_[ply + 1];
    if (board.in_check()) return std::nullopt;
    const Bitboard officers =
        enemies(board) & ~board.pieces(PieceType::Pawn) & ~board.pieces(PieceType::King);
    for (const Square square : Squares(officers & ~board.pinned())) {
      const auto hunts = [&](Square hunter) { return is_target(board, hunter, square); };
      Bitboard hunters = 0;
      for (const Square hunter : Squares(board.attackers_to(square) & board.pieces(us_))) {
        if (hunts(hunter)) hunters |= bit(hunter);
      }
      const bool escapes = std::ranges::any_of(board.moves(), [&](Move move) {
        return from_of(move) == square && exchange_gains(board, move, 0);
      });
      if (hunters == 0 || escapes || !fall_of(ply, square)) continue;
      return Motif{kTrappedPiece,
                   ply,
                   fmt::format("After {}, {} is trapped: it has no safe square.", name(ply),
                               piece_phrase(board, square)),
                   {attack_arrow(first_square(hunters), square), circle(square)}};
    }
    return std::nullopt;
  }

  /// Two plies on, a blow lands on a square whose defender this move took or drew away.
  std::optional<Motif> removed_defender(std::size_t ply) const {
    const std::size_t blow = ply + 2;
    if (blow >= moves_.size() || !(is_mate(blow) || profits(blow))) return std::nullopt;
    const Board& board = boards_[ply];
    const Square square = landing(blow);
    const Bitboard defenders = board.attackers_to(square) & enemies(board);
    const Bitboard left = boards_[blow + 1].attackers_to(square) & enemies(boards_[blow + 1]);
    const bool stood_there = board.piece_at(square) == boards_[blow].piece_at(square);
    const bool worked_anyway = board.moves().contains(moves_[blow]) && !is_mate(blow) &&
                               exchange_gains(board, moves_[blow], 1);
    if (!stood_there || worked_anyway || square == landing(ply)) return std::nullopt;

    const std::string guarded = captures(blow) ? piece_phrase(board, square) : square_name(square);
    if (captures(ply) && contains(defenders, landing(ply))) {
      return Motif{kRemovedDefender,
                   ply,
                   fmt::format("{} removes a defender of {}.", name(ply), guarded),
                   {circle(square)}};
    }
    const Square drawn = from_of(moves_[ply + 1]);
    const bool forced = is_taken_back(ply) || boards_[ply + 1].in_check();
    if (!forced || !contains(defenders, drawn) || contains(left, landing(ply + 1))) return {};
    return Motif{kRemovedDefender,
                 ply,
                 fmt::format("{} draws {} away from the defence of {}.", name(ply),
                             piece_phrase(board, drawn), guarded),
                 {circle(drawn), attack_arrow(drawn, square)}};
  }

  std::optional<Motif> promotion(std::size_t ply) const {
    if (kind_of(moves_[ply]) != MoveKind::Promotion) return std::nullopt;
    return Motif{analysis::theme::kPromotion,
                 ply,
                 fmt::format("A pawn promotes with {}.", name(ply)),
                 {circle(landing(ply))}};
  }

  std::span<const Move> moves_;
  std::vector<Board> boards_;
  Side us_;
  bool mates_;
  bool begins_with_recapture_;
};

}  // namespace

std::vector<Motif> tactics(const Position& position, std::span<const Move> line) {
  return line.empty() ? std::vector<Motif>() : Combination(position, line).motifs();
}

bool recaptures(const Position& position, Move move) {
  const auto& board = position.state<Board>();
  const std::optional<Move> last = position.last_move();
  if (!last || to_of(*last) != to_of(move) || !board.is_capture(move)) return false;
  const bool by_pawn =
      board.type_at(to_of(move)) == PieceType::Pawn || kind_of(*last) == MoveKind::Promotion;
  // Only a capture or a pawn's move sets the clock back.
  return by_pawn ? file_of(from_of(*last)) != file_of(to_of(*last)) : board.halfmove_clock() == 0;
}

}  // namespace ply::chess::coach
