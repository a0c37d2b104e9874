#include "games/chess/evaluation.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/chess/evaluation_notes.hpp"
#include "platform/cpu.hpp"

namespace ply::chess {
namespace {

constexpr std::array kTradedTypes{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                  PieceType::Rook, PieceType::Queen};

using Noted = EvaluationNotes::Term;

struct NoNotes {
  void add(Noted /*term*/, Side /*side*/, int /*points*/, Bitboard /*squares*/) {}
};

constexpr const char* kKingEndGameKey = "king_endgame_squares";

constexpr int kRookForce = 5;
constexpr int kStartingForce = 31;

Setting weight(std::string key, std::string label, int initial, int max, std::string help) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .kind = IntegerRange{.min = 0, .max = max},
          .initial = std::int64_t{initial}};
}

std::string value_key(PieceType type) { return std::string(kPieceNames[type]) + "_value"; }

Setting piece_value(PieceType type, std::string label, std::string help) {
  return weight(value_key(type), std::move(label), kPieceValues[type], 2'000, std::move(help));
}

std::string squares_key(PieceType type) { return std::string(kPieceNames[type]) + "_squares"; }

Setting table_setting(std::string key, std::string label, const PlacementTable& standard,
                      std::string_view advice) {
  CellTable table{.columns = kFiles, .standard = {standard.begin(), standard.end()}, .limit = 999};
  for (Square square = 0; square < kSquareCount; ++square) {
    table.names.push_back(square_name(cell_index(square)));
  }
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::string(advice) +
                  " The table is in hundredths of a pawn, for White; Black's is its mirror image.",
          .kind = std::move(table),
          .initial = std::string(),
          .group = "Piece-square tables"};
}

PlacementTable table_in(const Settings& settings, const std::string& key) {
  const Setting& setting = *std::ranges::find(settings.table(), key, &Setting::key);
  PlacementTable table{};
  std::ranges::copy(std::get<CellTable>(setting.kind).numbers_in(settings.text(key)).value(),
                    table.begin());
  return table;
}

/// A side's pieces other than pawns, counted in pawns. It tells the phase of the game, so it does
/// not follow the values in the settings.
int force(const Board& board, Side side) {
  const auto count = [&](PieceType type) { return std::popcount(board.pieces(side, type)); };
  return 3 * (count(PieceType::Knight) + count(PieceType::Bishop)) +
         kRookForce * count(PieceType::Rook) + 9 * count(PieceType::Queen);
}

/// The squares in front of those of `set`, as `side` looks up the board.
Bitboard squares_ahead(Side side, Bitboard set) {
  for (const int shift : {8, 16, 32}) set |= side == kWhite ? set << shift : set >> shift;
  return forward(side, set);
}

Bitboard whole_files(Bitboard set) {
  return set | squares_ahead(kWhite, set) | squares_ahead(kBlack, set);
}

Bitboard widened(Bitboard set) { return west(set) | set | east(set); }

/// 0 for the four central squares, and one more for each ring of squares round them.
int ring_of(Square square) {
  return std::max(std::abs(2 * file_of(square) - 7), std::abs(2 * rank_of(square) - 7)) / 2;
}

}  // namespace

SettingTable Evaluation::settings() {
  using enum PieceType;
  return {
      piece_value(Pawn, "Pawn",
                  "The yardstick: at 100, a score of +150 is a lead of a pawn and a half. Raise it "
                  "and the AI gives up pieces for pawns."),
      piece_value(Knight, "Knight",
                  "About three pawns. Set it above the bishop and the AI trades its bishops for "
                  "knights."),
      piece_value(Bishop, "Bishop",
                  "About three pawns: it reaches further than a knight, but only half the board."),
      piece_value(Rook, "Rook",
                  "About five pawns: more than a knight or bishop, less than the two together."),
      piece_value(Queen, "Queen",
                  "About nine pawns, a little under two rooks. Lower it and watch the AI give its "
                  "queen away."),
      weight("placement", "Piece squares %", 100, 400,
             "How much a piece's square counts, from a table for each piece. The tables make the "
             "AI develop and take the centre; at 0 it drifts until it sees something to win."),
      weight("king_placement", "King square %", 100, 400,
             "How much the king's square counts. The king hides in a corner while the enemy has "
             "pieces, and walks to the centre as they are traded."),
      weight("king_shelter", "King shelter", 10, 100,
             "Bonus for each of the three files at the king with a pawn close in front of it. It "
             "fades as the enemy runs out of attackers."),
      weight("doubled_pawn", "Doubled pawn", 12, 100,
             "Penalty for a pawn in front of another on its file. They block each other and "
             "cannot defend each other."),
      weight("isolated_pawn", "Isolated pawn", 12, 100,
             "Penalty for a pawn with no friendly pawn on a neighbouring file. A piece has to "
             "stay behind to guard it."),
      weight("passed_pawn", "Passed pawn", 10, 100,
             "Bonus, for each rank it has advanced, for a pawn that no enemy pawn can stop. It "
             "makes the AI push towards a promotion too far off for the search to see."),
      weight("rook_open_file", "Rook on open file", 20, 100,
             "Bonus for a rook on a file without pawns, its road into the enemy camp. A file with "
             "only enemy pawns earns half."),
      weight("rook_seventh_rank", "Rook on seventh", 20, 100,
             "Bonus for a rook on the rank where the enemy pawns start. It attacks them from the "
             "side and shuts their king in."),
      weight("bishop_pair", "Bishop pair", 30, 200,
             "Bonus for bishops on both colours. Each covers the squares that the other cannot."),
      weight("mop_up", "Mop-up", 10, 40,
             "When far ahead of an enemy with little left, the reward for penning its king at the "
             "edge and walking up to it. It leads a shallow search to mates beyond its depth."),
      table_setting(squares_key(Pawn), "Pawn", kPawnPlacement,
                    "Take the centre, but leave the pawns in front of a castled king at home."),
      table_setting(squares_key(Knight), "Knight", kKnightPlacement,
                    "A knight has eight moves in the centre and two in a corner."),
      table_setting(squares_key(Bishop), "Bishop", kBishopPlacement,
                    "Leave the back rank for a long diagonal."),
      table_setting(squares_key(Rook), "Rook", kRookPlacement,
                    "The central files are the likeliest to open."),
      table_setting(
          squares_key(Queen), "Queen", kQueenPlacement,
          "Nearly flat: the queen is strong anywhere, and should not be lured out early."),
      table_setting(squares_key(King), "King", kKingMiddleGamePlacement,
                    "While the enemy has pieces to attack with, the king hides near a corner."),
      table_setting(kKingEndGameKey, "King, ending", kKingEndGamePlacement,
                    "Once the enemy's pieces are gone, the king heads for the centre."),
  };
}

Evaluation::Evaluation(const Settings& settings)
    : king_end_game_(table_in(settings, kKingEndGameKey)),
      placement_percent_(settings.small("placement")),
      king_placement_percent_(settings.small("king_placement")),
      king_shelter_(settings.small("king_shelter")),
      doubled_pawn_(settings.small("doubled_pawn")),
      isolated_pawn_(settings.small("isolated_pawn")),
      passed_pawn_(settings.small("passed_pawn")),
      rook_open_file_(settings.small("rook_open_file")),
      rook_seventh_rank_(settings.small("rook_seventh_rank")),
      bishop_pair_(settings.small("bishop_pair")),
      mop_up_(settings.small("mop_up")) {
  for (const PieceType type : kTradedTypes) values_[type] = settings.small(value_key(type));
  for (const PieceType type : kPieceTypes)
    placements_[type] = table_in(settings, squares_key(type));
}

int Evaluation::material(const Board& board, Side side, auto& notes) const {
  const Bitboard bishops = board.pieces(side, PieceType::Bishop);
  int score = on_both_colours(bishops) ? bishop_pair_ : 0;
  notes.add(Noted::BishopPair, side, score, bishops);
  for (const PieceType type : kTradedTypes) {
    const int points = values_[type] * std::popcount(board.pieces(side, type));
    notes.add(Noted::Material, side, points, board.pieces(side, type));
    score += points;
  }
  return score;
}

int Evaluation::piece_placement(const Board& board, Side side, auto& notes) const {
  const auto scaled = [&](int points) { return points * placement_percent_ / 100; };
  int score = 0;
  for (const PieceType type : kTradedTypes) {
    for (const Square square : Squares(board.pieces(side, type))) {
      const int points = placement(placements_[type], side, square);
      notes.add(Noted::PieceSquares, side, scaled(score + points) - scaled(score), bit(square));
      score += points;
    }
  }
  return scaled(score);
}

int Evaluation::king_position(const Board& board, Side side, auto& notes) const {
  const Square king = board.king_square(side);
  const Bitboard next_rank = forward(side, widened(bit(king)));
  const Bitboard pawns = board.pieces(side, PieceType::Pawn);
  const int sheltered_files = std::popcount(next_rank & (pawns | forward(opponent(side), pawns)));

  const int middle_game =
      placement(placements_[PieceType::King], side, king) * king_placement_percent_;
  const int end_game = placement(king_end_game_, side, king) * king_placement_percent_;
  const int danger = std::min(force(board, opponent(side)), kStartingForce);
  const auto blended = [&](int shelter) {
    return ((middle_game + shelter * 100) * danger + end_game * (kStartingForce - danger)) /
           (kStartingForce * 100);
  };
  const int score = blended(sheltered_files * king_shelter_);
  notes.add(Noted::KingSquare, side, blended(0), bit(king));
  notes.add(Noted::KingShelter, side, score - blended(0),
            pawns & (next_rank | forward(side, next_rank & ~pawns)));
  return score;
}

int Evaluation::pawn_structure(const Board& board, Side side, auto& notes) const {
  const Side enemy = opponent(side);
  const Bitboard pawns = board.pieces(side, PieceType::Pawn);
  const Bitboard files = whole_files(pawns);
  const Bitboard doubled = pawns & squares_ahead(side, pawns);
  const Bitboard isolated = pawns & ~(west(files) | east(files));
  const Bitboard held_back =
      squares_ahead(enemy, pawns | widened(board.pieces(enemy, PieceType::Pawn)));

  const int for_doubled = -doubled_pawn_ * std::popcount(doubled);
  const int for_isolated = -isolated_pawn_ * std::popcount(isolated);
  notes.add(Noted::DoubledPawns, side, for_doubled, doubled);
  notes.add(Noted::IsolatedPawns, side, for_isolated, isolated);
  int score = for_doubled + for_isolated;
  for (const Square passed : Squares(pawns & ~held_back)) {
    const int points = passed_pawn_ * (relative_rank(side, rank_of(passed)) - 1);
    notes.add(Noted::PassedPawns, side, points, bit(passed));
    score += points;
  }
  return score;
}

int Evaluation::rook_placement(const Board& board, Side side, auto& notes) const {
  const Bitboard rooks = board.pieces(side, PieceType::Rook);
  const Bitboard unblocked = rooks & ~whole_files(board.pieces(side, PieceType::Pawn));
  const Bitboard open = rooks & ~whole_files(board.pieces(PieceType::Pawn));
  const Bitboard seventh = rooks & rank_squares(relative_rank(side, 6));
  const int for_unblocked = rook_open_file_ * std::popcount(unblocked) / 2;
  const int for_files = rook_open_file_ * (std::popcount(unblocked) + std::popcount(open)) / 2;
  const int for_seventh = rook_seventh_rank_ * std::popcount(seventh);
  notes.add(Noted::RookFiles, side, for_unblocked, unblocked);
  notes.add(Noted::RookFiles, side, for_files - for_unblocked, open);
  notes.add(Noted::RookOnSeventh, side, for_seventh, seventh);
  return for_files + for_seventh;
}

int Evaluation::score_of(const Board& board, Side side, auto& notes) const {
  const int score = material(board, side, notes) + pawn_structure(board, side, notes);
  // In a mating hunt the usual advice on where pieces belong only distracts.
  const int enemy_force = force(board, opponent(side));
  const bool hunting = enemy_force <= kRookForce && force(board, side) >= enemy_force + 4 &&
                       board.pieces(opponent(side), PieceType::Pawn) == 0;
  if (hunting) {
    const int points = mop_up(board, side);
    notes.add(Noted::MopUp, side, points, board.pieces(PieceType::King));
    return score + points;
  }
  return score + piece_placement(board, side, notes) + king_position(board, side, notes) +
         rook_placement(board, side, notes);
}

int Evaluation::operator()(const Board& board) const {
  const int white_lead = platform::with_fast_bits([&] {
    NoNotes none;
    return score_of(board, kWhite, none) - score_of(board, kBlack, none);
  });
  return std::clamp(board.side_to_move() == kWhite ? white_lead : -white_lead, -kLimit, kLimit);
}

std::vector<EvaluationTerm> Evaluation::terms(const Board& board) const {
  EvaluationNotes notes(board.side_to_move());
  for (const Side side : kSides) score_of(board, side, notes);
  Breakdown breakdown{.terms = notes.terms()};
  breakdown.note_limit(kLimit);
  return breakdown.terms;
}

int Evaluation::mop_up(const Board& board, Side side) const {
  const Square hunter = board.king_square(side);
  const Square prey = board.king_square(opponent(side));
  const int files_apart = std::abs(file_of(hunter) - file_of(prey));
  const int ranks_apart = std::abs(rank_of(hunter) - rank_of(prey));
  // King steps matter most; of two equally near squares, the one opposite the prey is better.
  const int distance = 2 * std::max(files_apart, ranks_apart) + files_apart + ranks_apart;
  const int cornered = 4 * (centre_distance(prey) + ring_of(prey));
  // Never negative, so that the hunter has no reason to put off the hunt.
  constexpr int kFurthest = 2 * 7 + 7 + 7 + centre_distance(0);
  return mop_up_ * (cornered + kFurthest - distance - centre_distance(hunter)) / 2;
}

}  // namespace ply::chess
