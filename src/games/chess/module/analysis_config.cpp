#include <algorithm>
#include <bit>

#include "analysis/analysis_config.hpp"
#include "core/text.hpp"
#include "games/chess/bare_fen.hpp"
#include "games/chess/coach/coach.hpp"
#include "games/chess/evaluation_notes.hpp"
#include "games/chess/module/module.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/openings/openings.hpp"
#include "rules/position_of.hpp"

namespace ply::chess {
namespace {

using analysis::Arrangement;

/// The switches after the first two, which give Black the move and choose Chess960.
constexpr std::string_view kCastlingLetters = "KQkq";

std::vector<analysis::PieceKind> capturable_pieces() {
  std::vector<analysis::PieceKind> kinds;
  for (const PieceType type : kPieceTypes) {
    if (type != PieceType::King) kinds.push_back({kPieceNames[type], kPieceValues[type]});
  }
  return kinds;
}

int count_pieces(const Position& position, Side side, std::size_t kind) {
  return std::popcount(position.state<Board>().pieces(side, kPieceTypes[kind]));
}

std::optional<analysis::Opening> opening_at(const Position& position) {
  const auto named = opening_named(position.state<Board>());
  return named ? std::optional<analysis::Opening>({named->eco, named->name}) : std::nullopt;
}

analysis::Shape arrow_of(Move move) { return {cell_index(from_of(move)), cell_index(to_of(move))}; }

Arrangement arrange(const Position& position) {
  const auto& board = position.state<Board>();
  Arrangement arrangement{
      .switches = {board.side_to_move() == kBlack, board.rules() == Rules::Chess960}};
  for (int cell = 0; cell < kSquareCount; ++cell) {
    const auto piece = board.piece_at(relative_square(kBlack, cell));
    arrangement.cells += piece ? letter_of(*piece) : Arrangement::kEmpty;
  }
  for (const Side side : kSides) {
    for (const Wing wing : kWings) {
      arrangement.switches.push_back(board.has_castling_right(side, wing));
    }
  }
  return arrangement;
}

Position build(const Arrangement& arrangement) {
  std::string fen;
  for (int cell = 0; const char letter : arrangement.cells) {
    if (cell > 0 && cell % kFiles == 0) fen += '/';
    fen += letter == Arrangement::kEmpty ? '1' : letter;
    ++cell;
  }
  fen += arrangement.switches.front() ? " b -" : " w -";
  for (std::size_t i = 0; i < kCastlingLetters.size(); ++i) {
    if (arrangement.switches[i + 2]) fen += kCastlingLetters[i];
  }
  return parse_position_under(arrangement.switches[1] ? Rules::Chess960 : Rules::Standard, fen);
}

bool is_position(std::string_view text) {
  return looks_like_fen(text) || text == "startpos" || parse_number<int>(text);
}

}  // namespace

const analysis::AnalysisConfig& analysis_config() {
  static const analysis::AnalysisConfig config{
      .analysts = {"engine:nodes=4000000"},
      .reviewer = "engine:nodes=200000",
      .glance = "engine:depth=2,tt_mb=1",
      .sparring = {{"level:n=3", "level:n=3"}},
      .short_finish = 5,
      .evaluations = {{"The engine's network", "engine"},
                      {"The engine's classic terms", "engine:evaluation=classic"},
                      {"The searches' evaluation", "pvs"}},
      .hundred_points = "pawns",
      .pieces = capturable_pieces(),
      .count = count_pieces,
      .recaptures = coach::recaptures,
      .win_theme = coach::kMate,
      .themes = coach::kThemes,
      .tactics = coach::tactics,
      .drawback = coach::drawback,
      .opening = opening_at,
      .arrow = arrow_of,
      .setup = {.columns = kFiles,
                .rows = kRanks,
                .letters = "KQRBNPkqrbnp",
                .switches = {"Black to move", "Chess960", "White O-O", "White O-O-O", "Black O-O",
                             "Black O-O-O"},
                .example = "a FEN, or moves such as 1. e4 e5 2. Nf3",
                .arrange = arrange,
                .build = build,
                .is_position = is_position}};
  return config;
}

}  // namespace ply::chess
