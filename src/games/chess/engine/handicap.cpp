#include "games/chess/engine/handicap.hpp"

#include <fmt/format.h>

#include "ai/search/recording.hpp"
#include "games/chess/engine/levels.hpp"
#include "games/chess/engine/search/tactics.hpp"
#include "games/chess/engine/static_evaluator.hpp"
#include "games/chess/people/deliberation.hpp"

namespace ply::chess::engine {
namespace {

constexpr int kOpeningPlies = 10;
constexpr int kOpeningPieces = 30;
/// Enough for every usual opening to come up, and too little for many odd ones.
constexpr int kOpeningWhim = 70;
constexpr int kLargestHabitBonus = 2000;
/// How obvious a person finds the moves of a won game.
constexpr double kAgreementWhenWinning = 0.7;

bool is_opening(const Board& board) {
  return board.ply() < kOpeningPlies && std::popcount(board.occupied()) >= kOpeningPieces;
}

/// Far enough ahead that to fumble would only drag the game out.
bool is_clearly_winning(const Board& board) {
  const bool defenceless =
      piece_material(board, opponent(board.side_to_move())) <= kPieceValues[PieceType::Bishop];
  return material_lead(board) >= (defenceless ? 400 : 1200);
}

/// Whether the piece that has just moved can be taken at a profit, as after a capture.
bool can_take_back(const Position& position) {
  const auto last = position.last_move();
  const auto& board = position.state<Board>();
  return last && std::ranges::any_of(board.noisy_moves(), [&](Move move) {
           return to_of(move) == to_of(*last) && exchange_gains(board, move, 1);
         });
}

void record_unsearched_move(Recorder& recorder, Move move, const Board& next, Value value,
                            Value bonus) {
  recorder.add_root_bonus(move, bonus);
  recorder.enter(move, 0, -kInfinity, kInfinity);
  if (next.outcome()) recorder.explain(ValueSource::GameOver);
  recorder.leave(-value, false);
}

/// Takes the move after which the board looks best, without asking what the reply might be.
Decision decide_in_haste(const Board& board, const Request& request, Rng& rng, Recorder* recorder) {
  const Stopwatch stopwatch;
  StaticEvaluator evaluator(request.style.network);
  Decision decision;
  SearchReport& report = decision.report;
  Value best = -kUnbounded;
  if (recorder) {
    recorder->set_method(Recording::Method::Minimax);
    recorder->enter(Move::None, 1, -kInfinity, kInfinity, {.counted = false});
  }
  for (const Move move : board.moves()) {
    if (!request.only.empty() && std::ranges::count(request.only, move) == 0) continue;
    const Board next = after(board, move);
    Value value = -request.style.eval_noise.applied_to(evaluator.evaluate(next), next);
    if (const auto outcome = next.outcome()) value = outcome->winner ? mate_in(1) : 0;
    ++report.counts.nodes;

    const auto bonus = static_cast<int>(rng.below(request.slack + 1));
    if (recorder) record_unsearched_move(*recorder, move, next, value, bonus);
    const Value appeal = shifted(value, bonus);
    if (appeal <= best) continue;
    if (recorder) recorder->improve();
    best = appeal;
    decision.move = move;
    report.score = score_of(value);
  }
  if (recorder) recorder->leave(best, false);
  report.note = "Played in haste, without a look at the replies";
  report.depth = 1;
  report.line = {decision.move};
  report.seconds = stopwatch.seconds();
  return decision;
}

/// Narrows the request to the moves that appeal most, each with a bonus for its appeal.
void shortlist(std::vector<people::Inclination> moves, std::size_t count, int habit,
               Request& request) {
  std::erase_if(moves, [&](const people::Inclination& each) {
    return !request.only.empty() && std::ranges::count(request.only, each.move) == 0;
  });
  moves.resize(std::min(moves.size(), count));
  const auto drawback = [&](const people::Inclination& each) {
    const std::int64_t gap = moves.front().appeal - each.appeal;
    return static_cast<int>(
        std::min<std::int64_t>(gap * habit / people::kAppealUnit, kLargestHabitBonus));
  };
  request.only.clear();
  for (const people::Inclination& each : moves) {
    request.only.push_back(each.move);
    request.bonuses[each.move] = drawback(moves.back()) - drawback(each);
  }
}

std::string shortlist_note(std::size_t moves, const people::Manner& manner) {
  if (manner.care == people::Care::Hasty) return "Played in haste, and only then searched";
  if (moves == 1) return fmt::format("Chosen as people rated {} do, then searched", manner.rating);
  return fmt::format("Searched only {} moves that people rated {} favour", moves, manner.rating);
}

}  // namespace

SettingTable handicap_settings() {
  const auto up_to = [](std::int64_t max) { return IntegerRange{.min = 0, .max = max}; };
  return {
      {"imitate", "Imitate",
       "It considers only the moves that appeal most to people of this rating, and takes its time "
       "as they do.",
       IntegerRange{.min = kLowestRating, .max = kHighestRating, .allows_none = true}, kNoLimit},
      {"whim", "Whim",
       "How far chance sways its imitation after move 5. At 0 people's favourite move always "
       "appeals most; at "
       "100 each move does as often as they play it.",
       up_to(500), std::int64_t{15}},
      {"candidates", "Candidates",
       "How many of the most appealing moves it searches, when it imitates people.",
       IntegerRange{.min = 1, .max = 256, .logarithmic = true}, std::int64_t{3}},
      {"habit", "Force of habit",
       "What it will give up, in hundredths of a pawn, for a candidate that people play about "
       "three times as often.",
       up_to(1000), std::int64_t{100}},
      {"knowledge", "Knowledge",
       "The percentage that it sees of a position's merits beyond material, such as king safety "
       "and pawn structure.",
       up_to(100), std::int64_t{100}},
      {"noise", "Noise",
       "It misjudges each position by a random amount up to this, in hundredths of a pawn.",
       up_to(1000), std::int64_t{0}},
      {"slack", "Slack",
       "It may play a move that it knows to be worse than the best by up to this, in hundredths "
       "of a pawn. Small errors are the likeliest.",
       up_to(2000), std::int64_t{0}},
      {"variety", "Opening variety",
       "The least slack in the first five moves, so that games differ.", up_to(200),
       std::int64_t{0}},
      {"haste", "Haste",
       "The percentage of moves that it plays without a look at the replies, as a beginner does.",
       up_to(100), std::int64_t{0}},
      {"recaptures", "Sure recaptures",
       "No haste or slack while the piece that has just moved can be taken at a profit.", Switch{},
       true},
      {"finish_nodes", "Finishing nodes",
       "When clearly winning, it drops every handicap and may search at least this many nodes. "
       "At 0 it never does.",
       IntegerRange{.min = 0, .max = 1'000'000, .logarithmic = true}, std::int64_t{0}},
      {"mate_tables", "Hard mates",
       "It plays bishop and knight, or two bishops, against a bare king perfectly.", Switch{},
       true},
  };
}

Decision decide_with_handicaps(Engine& engine, people::Imitator& imitator, const Position& position,
                               const Settings& settings, const SearchControl& control,
                               Request request) {
  const auto& board = position.state<Board>();
  request.mate_tables = settings.on("mate_tables");
  const bool imitates = settings.integer("imitate") != kNoLimit;
  Rng rng(~control.seed);
  const auto paced = [&](Decision decision, double agreement) {
    if (imitates && control.clock) {
      decision.deliberation_seconds =
          people::deliberation_seconds(*control.clock, board.ply(), agreement, rng);
    }
    return decision;
  };
  if (const std::int64_t nodes = settings.integer("finish_nodes");
      nodes > 0 && is_clearly_winning(board)) {
    request.limits.nodes = std::max(request.limits.nodes, nodes);
    return paced(engine.search(position, request, control), kAgreementWhenWinning);
  }

  request.style.eval_noise = {settings.small("knowledge"), settings.small("noise"), rng.next()};
  const bool may_err = !settings.on("recaptures") || !can_take_back(position);
  if (may_err) {
    request.slack =
        std::max(settings.small("slack"), is_opening(board) ? settings.small("variety") : 0);
  }
  const bool hasty = may_err && static_cast<int>(rng.below(100)) < settings.small("haste");
  if (!imitates) {
    return hasty ? decide_in_haste(board, request, rng, control.recorder)
                 : engine.search(position, request, control);
  }

  const people::Manner manner{
      .rating = settings.small("imitate"),
      .care = hasty ? people::Care::Hasty : people::Care::Careful,
      .whim = may_err && is_opening(board) ? kOpeningWhim : settings.small("whim")};
  const auto [moves, agreement] = imitator.inclinations(position, manner, rng);
  shortlist(moves, hasty ? 1 : std::max(settings.small("candidates"), request.lines),
            settings.small("habit"), request);
  Decision decision = engine.search(position, request, control);
  if (decision.report.note.empty() && request.only.size() < moves.size()) {
    decision.report.note = shortlist_note(request.only.size(), manner);
  }
  return paced(std::move(decision), agreement);
}

}  // namespace ply::chess::engine
