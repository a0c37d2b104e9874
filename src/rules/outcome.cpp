#include "rules/outcome.hpp"

namespace ply {
namespace {

struct ReasonNames {
  std::string_view id;
  std::string_view words;
};

ReasonNames names_of(Reason reason) {
  switch (reason) {
    case Reason::Line: return {"line", "a complete line"};
    case Reason::FullBoard: return {"full_board", "the board is full"};
    case Reason::Count: return {"count", "the final count"};
    case Reason::Checkmate: return {"checkmate", "checkmate"};
    case Reason::Stalemate: return {"stalemate", "stalemate"};
    case Reason::Repetition: return {"repetition", "threefold repetition"};
    case Reason::FiftyMoves: return {"fifty_moves", "the fifty-move rule"};
    case Reason::InsufficientMaterial: return {"insufficient_material", "insufficient material"};
    case Reason::IllegalMove: return {"illegal_move", "an illegal move"};
    case Reason::OutOfTime: return {"time", "time ran out"};
    case Reason::Resignation: return {"resignation", "resignation"};
    case Reason::EngineFailure: return {"engine_failure", "an engine's failure"};
    case Reason::Adjudication: return {"adjudication", "adjudication"};
    case Reason::Agreement: return {"agreement", "agreement"};
    case Reason::Unrecorded: return {"unrecorded", "the reason is not recorded"};
  }
  return {};
}

}  // namespace

std::string_view id_of(Reason reason) { return names_of(reason).id; }

std::string_view describe(Reason reason) { return names_of(reason).words; }

}  // namespace ply
