#include "games/chess/engine/breakdown.hpp"

#include <array>
#include <cmath>

#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/search/eval_noise.hpp"
#include "games/chess/engine/static_evaluator.hpp"
#include "games/chess/evaluation_notes.hpp"

namespace ply::chess::engine {
namespace {

/// The weights from `first` up to those of the next group.
struct TermGroup {
  Term first;
  const char* name;
  const char* help;
};

constexpr std::array<TermGroup, 12> kTermGroups{{
    {term::kMaterial, "Material", "The pieces, at values that shift as the board empties."},
    {term::kPlacement, "Piece squares", "What each piece's table gives for its square."},
    {term::kTempo, "Tempo", "Having the move."},
    {term::kBishopPair, "Imbalance", "The bishop pair, and how each piece suits its pawns."},
    {term::kKnightMobility, "Mobility", "The safe squares that each piece can reach."},
    {term::kOutpost, "Piece activity", "Outposts, open files, long diagonals and bad bishops."},
    {term::kSpace, "Space", "Safe central squares on a side's own half."},
    {term::kIsolated, "Pawn structure", "Pawns that are weak, and pawns that back each other."},
    {term::kPasser, "Passed pawns", "How far they have come, and how free their way is."},
    {term::kShelter, "King shelter", "The pawns near each king, and the right to castle."},
    {term::kKingZoneHits, "King attack", "Pieces that bear on the enemy king, and checks to give."},
    {term::kPawnThreat, "Threats", "Pieces that are attacked, loose or hemmed in."},
}};

using GroupValues = std::array<double, kTermGroups.size()>;

/// For White, with the middle-game and end-game values in these shares.
GroupValues group_values(const Trace& found, double early, double late) {
  GroupValues values{};
  std::size_t group = 0;
  for (int index = 0; index < kWeightCount; ++index) {
    if (group + 1 < values.size() && index == kTermGroups[group + 1].first.first) ++group;
    values[group] +=
        found.counts[index] * (kWeights[index].early() * early + kWeights[index].late() * late);
  }
  return values;
}

/// Towards 0, as the evaluation's integer division, whatever the error of the shares.
int whole_points(double points) { return static_cast<int>(points + std::copysign(1e-6, points)); }

int sign_of_mover(const Board& board) { return board.side_to_move() == kWhite ? 1 : -1; }

Bitboard removable_pieces(const Board& board) {
  return board.occupied() & ~board.pieces(PieceType::King);
}

Board without_piece(const Board& board, Square removed) {
  Setup setup{.side_to_move = board.side_to_move(), .rules = board.rules()};
  for (const Square square : Squares(board.occupied() ^ bit(removed))) {
    setup.pieces[square] = board.piece_at(square);
  }
  for (const Side side : kSides) {
    for (const Wing wing : kWings) {
      if (const auto rook = board.castling_rook(side, wing)) setup.castling_rooks |= bit(*rook);
    }
  }
  return Board(setup);
}

EvaluationTerm scaling_term(int value) {
  return {"Drawish ending", "What is taken off a lead that is hard or impossible to win with.",
          value};
}

void add_classic_heat(std::vector<EvaluationTerm>& terms, const Board& board, double phase,
                      const GroupValues& values) {
  const auto blended = [&](int index, Piece piece) {
    const double points = kWeights[index].early() * phase + kWeights[index].late() * (1 - phase);
    return piece.side == board.side_to_move() ? points : -points;
  };
  for (const Square square : Squares(board.occupied())) {
    const Piece piece = board.piece_at(square).value();
    const int cell = cell_index(square);
    terms[1].cells[cell] = blended(placement_index(piece, square), piece);
    if (piece.type == PieceType::King) continue;
    terms[0].cells[cell] = blended(term::kMaterial[index_of(piece.type)], piece);

    // The evaluation is not made for a board on which a king could be taken.
    const Board rest = without_piece(board, square);
    const Side us = rest.side_to_move();
    if (rest.attackers_to(rest.king_square(opponent(us))) & rest.pieces(us)) continue;
    const std::optional<Trace> found = trace(rest);
    if (!found) continue;
    const GroupValues left = group_values(*found, phase, 1 - phase);
    for (std::size_t group = 2; group < values.size(); ++group) {
      const double lost = sign_of_mover(board) * (values[group] - left[group]);
      if (lost != 0) terms[group].cells[cell] = lost;
    }
  }
}

std::vector<EvaluationTerm> classic_terms(const Board& board) {
  const Trace found = trace(board).value();
  const GroupValues values = group_values(found, found.phase, 1 - found.phase);
  const int sign = sign_of_mover(board);
  std::vector<EvaluationTerm> terms;
  double total = 0;
  for (std::size_t group = 0; group < values.size(); ++group) {
    // The running total is rounded and not each term, so that they add up exactly.
    const int before = whole_points(total);
    total += values[group];
    terms.push_back(
        {kTermGroups[group].name, kTermGroups[group].help, sign * (whole_points(total) - before)});
  }
  add_classic_heat(terms, board, found.phase, values);

  double scaled = 0;
  for (const double value : group_values(found, found.early, found.late)) scaled += value;
  terms.push_back(scaling_term(sign * (whole_points(scaled) - whole_points(total))));
  return terms;
}

/// What the pieces give the network's output without passing through a neuron.
EvaluationTerm direct_term(const Board& board, const Network& network) {
  EvaluationTerm direct{"Material and squares",
                        "What the network has learnt that each piece is worth on its square, "
                        "given only whether each king is in a corner."};
  const Viewpoint ours = Viewpoint::of(board, board.side_to_move());
  const Viewpoint theirs = Viewpoint::of(board, opponent(board.side_to_move()));
  double total = 0;
  for (const Square square : Squares(board.occupied())) {
    const Piece piece = board.piece_at(square).value();
    const int weight =
        network.direct[ours.input(piece, square)] - network.direct[theirs.input(piece, square)];
    const double points = static_cast<double>(weight) * kPointsForOddsOfE / Network::kOne;
    direct.cells[cell_index(square)] = points;
    total += points;
  }
  direct.value = whole_points(total);
  return direct;
}

std::vector<EvaluationTerm> network_terms(const Board& board,
                                          const std::shared_ptr<const Network>& network) {
  NetworkEvaluator evaluator(network);
  const int output = evaluator.output(board);
  EvaluationTerm direct = direct_term(board, *network);
  EvaluationTerm neurons{
      "Network",
      "What its neurons add for how the pieces stand together, and for having "
      "the move. It has no names for what it sees. Each piece's label is how much "
      "of this term its removal would take away.",
      output - direct.value};
  for (const Square square : Squares(removable_pieces(board))) {
    const int cell = cell_index(square);
    neurons.cells[cell] =
        output - evaluator.output(without_piece(board, square)) - direct.cells[cell];
  }
  const Side leader = output > 0 ? board.side_to_move() : opponent(board.side_to_move());
  const int scaled = output * winning_scale(board, leader) / kFullScale;
  return {std::move(direct), std::move(neurons), scaling_term(scaled - output)};
}

}  // namespace

Breakdown engine_breakdown(const Board& board, const std::shared_ptr<const Network>& network,
                           int knowledge) {
  Breakdown breakdown{StaticEvaluator(network).evaluate(board)};
  if (const auto known = known_value(board)) {
    breakdown.terms = {{"Known ending", "It knows this ending's result, and estimates nothing.",
                        sign_of_mover(board) * *known}};
  } else {
    breakdown.terms = network ? network_terms(board, network) : classic_terms(board);
  }
  breakdown.note_limit(kMaxEvaluation);
  if (const EvalNoise handicap{.knowledge = knowledge}; handicap.active()) {
    const auto seen = [&](int value) {
      return std::clamp(handicap.applied_to(value, board), -kMaxEvaluation, kMaxEvaluation);
    };
    breakdown.score = seen(breakdown.score);
    breakdown.terms.push_back({"Handicap",
                               "What this player overlooks of all but material, by its Knowledge.",
                               seen(breakdown.sum()) - breakdown.sum()});
  }
  if (const int points = reported_points(breakdown.score); points != breakdown.score) {
    breakdown.terms.push_back(
        {"Large lead", "Beyond three pawns, a lead is given on the scale that Lichess uses.",
         points - breakdown.score});
    breakdown.score = points;
  }
  return breakdown;
}

}  // namespace ply::chess::engine
