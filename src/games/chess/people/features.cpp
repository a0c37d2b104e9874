#include "games/chess/people/features.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "ai/tune/fit.hpp"
#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/search/tactics.hpp"
#include "games/chess/openings/openings.hpp"

namespace ply::chess::people {
namespace {

using engine::exchange_gains;
using engine::Value;
using enum PieceType;

constexpr int kTypeCount = kPieceTypes.size();
constexpr int kEarlyPlies = 24;

/// Gives each feature the next free index, so every move must be put through the same calls.
class FeatureWriter {
 public:
  /// `part` of `whole`, kept within twice the whole.
  void amount(int part, int whole) {
    const int amount = std::clamp(part * kWholeAmount / whole, -2 * kWholeAmount, 2 * kWholeAmount);
    if (amount != 0) put(next_, amount);
    ++next_;
  }

  void flag(bool is_so) { one_of(1, 0, is_so); }

  /// `which` is brought within the count.
  void one_of(int count, int which, bool applies = true) {
    if (applies) put(next_ + std::clamp(which, 0, count - 1), kWholeAmount);
    next_ += count;
  }

  /// By how many of the rising steps the number reaches.
  void band(int number, std::initializer_list<int> steps, bool applies = true) {
    const auto reached = std::ranges::upper_bound(steps, number) - steps.begin();
    one_of(static_cast<int>(steps.size()) + 1, static_cast<int>(reached), applies);
  }

  void end_run(std::size_t next_run) {
    if (next_ > next_run) throw std::logic_error("a run of move features has outgrown its room");
    next_ = next_run;
  }

  MoveFeatures take() {
    next_ = 0;
    MoveFeatures taken = features_;
    features_.clear();
    return taken;
  }

 private:
  void put(std::size_t index, int amount) {
    features_.push_back({static_cast<std::uint16_t>(index), static_cast<std::int16_t>(amount)});
  }

  MoveFeatures features_;
  std::size_t next_ = 0;
};

int king_steps(Square a, Square b) {
  return std::max(std::abs(file_of(a) - file_of(b)), std::abs(rank_of(a) - rank_of(b)));
}

Bitboard reach_of(Piece piece, Square square, Bitboard occupied) {
  switch (piece.type) {
    case Pawn: return pawn_attacks(piece.side, square);
    case Knight: return knight_attacks(square);
    case Bishop: return bishop_attacks(square, occupied);
    case Rook: return rook_attacks(square, occupied);
    case Queen: return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default: return king_attacks(square);
  }
}

Bitboard attackers_of(const Board& board, Square square, Side side) {
  return board.attackers_to(square) & board.pieces(side);
}

/// What captures win, in classes from 0 for nothing to 4 for a queen.
struct Spoils {
  int most = 0;
  Bitboard victims = 0;
};

Spoils spoils_of_mover(const Board& board) {
  constexpr std::array kLeastGains{1, 150, 350, 550};
  Spoils spoils;
  for (const Move move : board.noisy_moves()) {
    if (!exchange_gains(board, move, 1)) continue;
    spoils.victims |= bit(to_of(move));
    while (spoils.most < std::ssize(kLeastGains) &&
           exchange_gains(board, move, kLeastGains[spoils.most])) {
      ++spoils.most;
    }
  }
  return spoils;
}

/// What the side that is not to move would win, if it were.
Spoils spoils_threatened(Board board) {
  if (board.in_check()) return {};
  board.play_null_move();
  return spoils_of_mover(board);
}

/// Whether the side that is not to move would mate at once, if it were.
bool threatens_mate(Board board) {
  if (board.in_check()) return false;
  board.play_null_move();
  const engine::Threats threats(board);
  return std::ranges::any_of(board.moves(), [&](Move move) {
    return threats.gives_check(board, move) && !after(board, move).has_moves();
  });
}

/// How the two armies bear on each other, as one side sees it.
struct Tension {
  int attacks_made = 0;
  int attacks_borne = 0;
  int loose = 0;  // its men that nothing defends
  int freedom = 0;
  int enemy_freedom = 0;
  int king_danger = 0;  // attacks on the squares around its king
  int king_pressure = 0;
};

Tension tension_of(const Board& board, Side us) {
  Tension tension;
  Bitboard defended = 0;
  for (const Square square : Squares(board.occupied())) {
    const Piece piece = *board.piece_at(square);
    const Side other = opponent(piece.side);
    const Bitboard reach = reach_of(piece, square, board.occupied());
    const bool ours = piece.side == us;
    if (ours) defended |= reach;
    (ours ? tension.attacks_made : tension.attacks_borne) +=
        std::popcount(reach & board.pieces(other));
    (ours ? tension.freedom : tension.enemy_freedom) += std::popcount(reach & ~board.occupied());
    (ours ? tension.king_pressure : tension.king_danger) +=
        std::popcount(reach & king_attacks(board.king_square(other)));
  }
  tension.loose = std::popcount(board.pieces(us) & ~defended & ~board.pieces(King));
  return tension;
}

/// What holds for all the moves of a position.
struct Scene {
  Scene(const Position& of, std::span<const Impression> all, int player_rating)
      : position(of),
        board(of.state<Board>()),
        impressions(all),
        us(board.side_to_move()),
        them(opponent(us)),
        rating(std::clamp(player_rating, 700, 2500) - 1600),
        lead(engine::material_lead(board)),
        officers(engine::piece_material(board, us) + engine::piece_material(board, them)),
        ours(spoils_of_mover(board)),
        theirs(spoils_threatened(board)),
        tension(tension_of(board, us)),
        mate_looms(threatens_mate(board)),
        best_after_captures(std::ranges::max(all, {}, &Impression::after_captures).after_captures),
        best_after_reply(std::ranges::max(all, {}, &Impression::after_reply).after_reply) {
    std::vector<Value> values;
    values.reserve(all.size());
    for (const Impression& each : all) values.push_back(each.at_sight);
    std::ranges::sort(values);
    usual_at_sight = values[values.size() / 2];
  }

  const Position& position;
  const Board& board;
  std::span<const Impression> impressions;
  Side us;
  Side them;
  int rating;  // from the middle of those that there are games of
  int lead;
  int officers;
  Spoils ours;
  Spoils theirs;
  Tension tension;
  bool mate_looms;
  Value best_after_captures;
  Value best_after_reply;
  Value usual_at_sight = 0;
};

/// Writes the features of one move.
class MoveSurvey {
 public:
  MoveSurvey(const Scene& scene, const Impression& impression, FeatureWriter& out)
      : scene_(scene),
        board_(scene.board),
        impression_(impression),
        out_(out),
        move_(impression.move),
        next_(after(board_, move_)),
        castles_(kind_of(move_) == MoveKind::Castling),
        from_(from_of(move_)),
        to_(castles_ ? next_.king_square(scene.us) : to_of(move_)),
        piece_{scene.us, board_.moved_by(move_)},
        type_(index_of(piece_.type)),
        victim_(board_.captured_by(move_)),
        old_reach_(reach_of(piece_, from_, board_.occupied())),
        reach_(reach_of(piece_, to_, next_.occupied())) {}

  void write() {
    last_move();
    out_.end_run(kFirstPlainFeature);
    circumstances();
    route();
    capture();
    attacks();
    pawns_and_files();
    kings();
    out_.end_run(kFirstCarefulFeature);
    safety();
    values();
    out_.end_run(kFeatureCount);
  }

 private:
  bool captures() const { return victim_ != None; }
  Bitboard enemies() const { return next_.pieces(scene_.them); }

  void last_move() {
    const auto last = scene_.position.last_move();
    const bool known = last.has_value();
    const Square arrived = known ? to_of(*last) : 0;
    const bool irreversible = board_.halfmove_clock() == 0;
    out_.one_of(7, king_steps(to_, arrived), known);
    out_.one_of(5, king_steps(from_, arrived) - 1, known);
    out_.flag(known && to_ == arrived && irreversible);
    out_.flag(known && to_ == arrived && irreversible && victim_ != Pawn);
    out_.flag(known && contains(reach_ & ~old_reach_, arrived));
    out_.flag(known && contains(old_reach_, arrived) && to_ != arrived);
    const Bitboard menaced =
        known ? reach_of({scene_.them, board_.type_at(arrived)}, arrived, board_.occupied()) : 0;
    out_.flag(contains(menaced, from_));
    out_.flag(contains(menaced, to_));
    out_.flag((menaced & reach_ & ~old_reach_ & next_.pieces(scene_.us)) != 0);
    out_.flag(known && to_ == from_of(*last));
  }

  void circumstances() {
    out_.flag(true);
    out_.amount(scene_.rating, 600);
    out_.amount(6200 - scene_.officers, 4000);
    out_.amount(std::max(30 - board_.ply(), 0), 20);
    out_.amount(scene_.lead, 500);
    out_.flag(board_.in_check());
    out_.flag(board_.halfmove_clock() == 0);

    const int lines = named_lines_through(next_);
    out_.band(lines, {2, 4, 8, 20, 60}, lines > 0);
    out_.flag(std::ranges::count(scene_.position.earlier_hashes(), next_.hash()) > 0);
    out_.amount(impression_.at_sight - scene_.usual_at_sight -
                    engine::score_for_material(engine::material_gain(board_, move_)),
                100);
  }

  void route() {
    const Side us = scene_.us;
    const int advance = relative_rank(us, rank_of(to_)) - relative_rank(us, rank_of(from_));
    out_.one_of(kTypeCount, type_);
    const bool quiet = !castles_ && !captures();
    // After the opening, the files count from the side that the king is not on.
    const bool early = board_.ply() < kEarlyPlies;
    const int flip = !early && file_of(board_.king_square(us)) < kFiles / 2 ? kFiles - 1 : 0;
    for (const Square square : {from_, to_}) {
      const Square own = relative_square(us, square) ^ flip;
      out_.one_of(kTypeCount * kRanks, type_ * kRanks + rank_of(own), quiet);
      out_.one_of(kTypeCount * kFiles, type_ * kFiles + file_of(own), quiet);
    }
    constexpr int kHomeSquares = 5 * kFiles;
    out_.one_of(kTypeCount * kHomeSquares, type_ * kHomeSquares + relative_square(us, to_),
                quiet && early && relative_square(us, to_) < kHomeSquares);
    out_.one_of(kTypeCount * 3, type_ * 3 + 1 + std::clamp(advance, -1, 1));
    out_.one_of(5, king_steps(from_, to_) - 1);
    out_.amount(centre_distance(from_) - centre_distance(to_), 3);
    out_.one_of(kTypeCount, type_, relative_rank(us, rank_of(from_)) == 0 && advance > 0);
    out_.one_of(kRanks, relative_rank(us, rank_of(to_)));
    out_.one_of(2, file_of(to_) < kFiles / 2 ? 0 : 1, castles_);
    out_.one_of(2, promotion_of(move_) == Queen ? 0 : 1, promotion_of(move_) != None);
  }

  void capture() {
    const int prize = captures() ? kPieceValues[victim_] : 0;
    out_.one_of(kTypeCount, type_, captures());
    out_.one_of(kTypeCount - 1, index_of(victim_), captures());
    out_.flag(captures() && prize == kPieceValues[piece_.type]);
    out_.flag(captures() && prize > kPieceValues[piece_.type]);
    out_.flag(captures() && scene_.lead < 0 && std::abs(scene_.lead + prize) <= 100);
    out_.flag(captures() && !exchange_gains(board_, move_, 0));
    const Bitboard pawns = next_.pieces(scene_.them, Pawn);
    const bool is_pawn = piece_.type == Pawn;
    out_.one_of(2, is_pawn ? 0 : 1, (pawn_attacks(scene_.us, to_) & pawns) != 0);
    out_.one_of(2, is_pawn ? 0 : 1, (pawn_attacks(scene_.us, from_) & pawns) != 0);
  }

  void attacks() {
    const Bitboard fresh = reach_ & ~old_reach_;
    int dearer = 0;
    int loose = 0;
    for (const Square target : Squares(fresh & enemies())) {
      if (kPieceValues[next_.type_at(target)] > kPieceValues[piece_.type]) {
        ++dearer;
      } else if (attackers_of(next_, target, scene_.them) == 0) {
        ++loose;
      }
    }
    for (const PieceType type : kPieceTypes) {
      out_.flag((fresh & next_.pieces(scene_.them, type)) != 0);
    }
    out_.flag(dearer > 0);
    out_.flag(loose > 0);
    out_.flag(dearer + loose > 1);
    out_.flag((next_.checkers() & ~bit(to_)) != 0);
    out_.one_of(kTypeCount, type_, next_.in_check());
    out_.band(static_cast<int>(next_.count_moves()), {2, 3, 5}, next_.in_check());

    const Bitboard behind =
        reach_of(piece_, to_, next_.occupied() & ~(reach_ & enemies())) & ~reach_;
    const Bitboard behind_own =
        reach_of(piece_, to_, next_.occupied() & ~reach_) & ~reach_ & ~behind;
    for (const PieceType type : {Rook, Queen, King}) {
      out_.flag((behind & next_.pieces(scene_.them, type)) != 0);
      out_.flag((behind_own & next_.pieces(scene_.them, type)) != 0);
    }
    const Bitboard own = next_.pieces(scene_.us);
    out_.amount(std::popcount(reach_ & ~own) - std::popcount(old_reach_ & ~own), 6);
    out_.flag(attackers_of(next_, to_, scene_.us) != 0);
    out_.flag((pawn_attacks(scene_.them, to_) & next_.pieces(scene_.us, Pawn)) != 0);
    out_.flag(piece_.type != Pawn && (fresh & own & next_.straight_sliders()) != 0);
  }

  /// Whether no enemy pawn can stop a pawn of that side.
  bool is_passed(Side side, Square square) const {
    Bitboard ahead = forward(side, bit(square));
    for (int step = 0; step < kRanks - 2; ++step) ahead |= forward(side, ahead);
    return ((ahead | west(ahead) | east(ahead)) & board_.pieces(opponent(side), Pawn)) == 0;
  }

  void pawns_and_files() {
    const Side us = scene_.us;
    const Bitboard pawns = next_.pieces(us, Pawn);
    const Bitboard file = file_squares(file_of(to_));
    const bool is_pawn = piece_.type == Pawn;
    out_.one_of(6, relative_rank(us, rank_of(to_)) - 2, is_pawn && is_passed(us, to_));
    out_.flag(victim_ == Pawn && is_passed(scene_.them, to_));
    out_.flag(is_pawn && captures() && several(pawns & file));
    out_.flag(is_pawn && (reach_ & pawns) != 0);
    out_.flag(!is_pawn && contains(forward(us, pawns), to_));
    out_.flag(!is_pawn && contains(forward(us, pawns), from_));
    out_.flag(contains(forward(scene_.them, next_.pieces(scene_.them, Pawn)), to_));

    const bool is_rook = piece_.type == Rook;
    const bool changes_file = file_of(from_) != file_of(to_);
    out_.one_of(2, (file & next_.pieces(Pawn)) == 0 ? 0 : 1,
                is_rook && changes_file && (file & pawns) == 0);
    out_.flag(is_rook && changes_file && (file_squares(file_of(from_)) & pawns) == 0);

    const auto nearest_pawn = [&](Square square) {
      int steps = kRanks;
      for (const Square pawn : Squares(board_.pieces(scene_.them, Pawn))) {
        steps = std::min(steps, king_steps(square, pawn));
      }
      return steps;
    };
    out_.amount(piece_.type == King ? nearest_pawn(from_) - nearest_pawn(to_) : 0, 1);
  }

  void kings() {
    const Side us = scene_.us;
    const Square own = board_.king_square(us);
    const Square enemy = board_.king_square(scene_.them);
    out_.one_of(6, king_steps(to_, enemy) - 1);
    out_.amount(king_steps(from_, enemy) - king_steps(to_, enemy), 2);
    out_.one_of(4, king_steps(from_, own) - 1, piece_.type != King);
    out_.one_of(4, king_steps(to_, own) - 1, piece_.type != King);
    out_.amount(std::popcount(reach_ & king_attacks(enemy)) -
                    std::popcount(old_reach_ & king_attacks(enemy)),
                2);
    const auto gives_up = [&](Wing wing) {
      return board_.has_castling_right(us, wing) && !next_.has_castling_right(us, wing);
    };
    out_.one_of(2, piece_.type == King ? 0 : 1, !castles_ && std::ranges::any_of(kWings, gives_up));
    out_.flag(std::ranges::any_of(kWings, [&](Wing wing) {
      const auto rook = next_.castling_rook(us, wing);
      return rook && contains(between(own, *rook), from_);
    }));
  }

  void safety() {
    const Spoils exposed = spoils_of_mover(next_);
    const Spoils threatened = spoils_threatened(next_);
    const Spoils& feared = scene_.theirs;
    out_.one_of(4, feared.most - 1, feared.most > 0);
    out_.one_of(4, scene_.ours.most - 1, scene_.ours.most > 0);
    out_.one_of(4, exposed.most - 1, exposed.most > 0);
    out_.one_of(4, feared.most - exposed.most - 1, exposed.most < feared.most);
    out_.one_of(4, threatened.most - 1, (threatened.victims & ~scene_.ours.victims) != 0);
    out_.flag(several(threatened.victims & ~scene_.ours.victims));
    out_.one_of(kTypeCount, type_, contains(feared.victims, from_));
    out_.one_of(kTypeCount, type_, contains(exposed.victims, to_));
    out_.flag((exposed.victims & ~feared.victims & ~bit(to_)) != 0);
    out_.flag((exposed.victims & feared.victims) != 0);
    out_.flag((feared.victims & ~exposed.victims & reach_ & ~bit(from_)) != 0);

    int gain = 0;
    for (const int least : {-450, -150, 0, 1, 150, 350}) {
      if (!castles_ && exchange_gains(board_, move_, least)) ++gain;
    }
    out_.one_of(7, gain, !castles_);

    const Bitboard hunters = attackers_of(next_, to_, scene_.them);
    const Bitboard old_hunters = attackers_of(board_, from_, scene_.them);
    out_.one_of(2, captures() ? 0 : 1, hunters != 0);
    out_.flag((hunters & next_.pieces(piece_.type)) != 0);
    out_.flag(hunters != 0 && (hunters & king_attacks(to_)) == 0);
    out_.flag(old_hunters != 0);
    out_.flag((old_hunters & board_.pieces(piece_.type)) != 0);
    int guarded = 0;
    for (const Square mate : Squares(reach_ & ~old_reach_ & next_.pieces(scene_.us))) {
      if (attackers_of(next_, mate, scene_.them) != 0) ++guarded;
    }
    out_.flag(guarded > 0);
    out_.one_of(kTypeCount, type_, hunters != 0 && !captures());
    out_.flag(next_.in_check() && !contains(exposed.victims, to_));
    out_.flag(captures() && hunters != 0 && gain == 3);

    // Of the ways to capture on one square, people favour the cheapest piece.
    const Bitboard takers = attackers_of(board_, to_, scene_.us) & ~bit(from_);
    bool cheaper_taker = false;
    for (const Square taker : Squares(takers)) {
      cheaper_taker |= kPieceValues[board_.type_at(taker)] < kPieceValues[piece_.type];
    }
    out_.one_of(2, cheaper_taker ? 0 : 1, captures() && takers != 0);

    const Tension tension = tension_of(next_, scene_.us);
    out_.amount(tension.attacks_made - scene_.tension.attacks_made, 2);
    out_.amount(tension.attacks_borne - scene_.tension.attacks_borne, 2);
    out_.amount(tension.loose - scene_.tension.loose, 2);
    out_.amount(tension.freedom - scene_.tension.freedom, 8);
    out_.amount(tension.enemy_freedom - scene_.tension.enemy_freedom, 6);
    out_.amount(tension.king_danger - scene_.tension.king_danger, 2);
    out_.amount(tension.king_pressure - scene_.tension.king_pressure, 2);
    out_.amount(scene_.tension.king_danger, 5);
    out_.amount(scene_.tension.king_pressure, 5);
    out_.flag(threatens_mate(next_));
    out_.flag(scene_.mate_looms);
  }

  void shortfall(Value Impression::* view, Value best) {
    const Value value = impression_.*view;
    const int points = std::min(best - value, 2000);
    const int chances = expected_thousandths(best) - expected_thousandths(value);
    const auto better = std::ranges::count_if(
        scene_.impressions, [&](const Impression& other) { return other.*view > value; });
    out_.band(points, {1, 15, 35, 60, 100, 160, 250, 400, 700});
    out_.amount(points, 60);
    out_.amount(points, 300);
    out_.amount(chances, 60);
    out_.amount(chances, 250);
    out_.amount(std::min(chances, 200) * scene_.rating, 100 * 600);
    out_.band(static_cast<int>(better), {1, 2, 3, 5, 8, 14});
  }

  void values() {
    const int prospects = expected_thousandths(scene_.best_after_reply) - 500;
    out_.amount(prospects, 300);
    out_.amount(std::abs(prospects), 300);
    shortfall(&Impression::after_captures, scene_.best_after_captures);
    shortfall(&Impression::after_reply, scene_.best_after_reply);
    out_.one_of(2, next_.in_check() ? 0 : 1, !next_.has_moves());
    out_.flag(impression_.after_reply >= engine::kSlowestMate);
    out_.flag(engine::is_mated(impression_.after_reply));
  }

  const Scene& scene_;
  const Board& board_;
  const Impression& impression_;
  FeatureWriter& out_;
  Move move_;
  Board next_;
  bool castles_;
  Square from_;
  Square to_;
  Piece piece_;
  int type_;
  PieceType victim_;
  Bitboard old_reach_;
  Bitboard reach_;
};

}  // namespace

std::vector<MoveFeatures> features_of(const Position& position,
                                      std::span<const Impression> impressions, int rating) {
  const Scene scene(position, impressions, rating);
  FeatureWriter writer;
  std::vector<MoveFeatures> all;
  all.reserve(impressions.size());
  for (const Impression& impression : impressions) {
    MoveSurvey(scene, impression, writer).write();
    all.push_back(writer.take());
  }
  return all;
}

int expected_thousandths(Value value) {
  return static_cast<int>(
      std::lround(1000 * tune::expected_score(value, engine::kPointsForOddsOfE)));
}

}  // namespace ply::chess::people
