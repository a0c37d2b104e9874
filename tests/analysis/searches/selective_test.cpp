// The recordings of the chess engine and the Connect Four solver.

#include <doctest/doctest.h>

#include <set>

#include "analysis/searches/repeat.hpp"
#include "games/chess/engine/search/value.hpp"
#include "play/game_session.hpp"
#include "support/positions.hpp"
#include "support/waiting.hpp"

namespace ply::analysis {
namespace {

bool wins_at_once(const Position& position) {
  return std::ranges::any_of(position.legal_moves(), [&](Move move) {
    const auto outcome = position.after(move).outcome();
    return outcome && outcome->winner;
  });
}

bool leaves_no_safe_reply(const Position& position, Move move) {
  const Position next = position.after(move);
  return !wins_at_once(next) && std::ranges::all_of(next.legal_moves(), [&](Move reply) {
    return wins_at_once(next.after(reply));
  });
}

/// Checks that every node's value follows from its children's, for the reason given, and that every
/// legal move is searched, skipped or pruned. It notes which reasons came up.
struct Auditor {
  struct Results {
    std::map<Move, Value> moves;  // the last search of each, trials aside
    std::map<Trial, Value> trials;
    Value pass = -kInfinity;
  };

  Results results_below(const Recording& tree, SearchNodeId id, const Position& position) {
    Results results;
    for (SearchNodeId next = tree.nodes[id].first_child; next != kNoNode;) {
      const RecordedNode& child = tree.nodes[next];
      Value value = -child.value;
      if (child.move == Move::None) {
        results.pass = value;
      } else {
        REQUIRE(position.is_legal(child.move));
        audit(tree, next, position.after(child.move));
        if (child.level == 1 && !is_decisive(value) && tree.bonuses.contains(child.move)) {
          value += tree.bonuses.at(child.move);
        }
        (child.trial == Trial::None ? results.moves[child.move] : results.trials[child.trial]) =
            value;
      }
      trials.insert(child.trial);
      if (child.reduced) ++reductions;
      next = child.next_sibling;
    }
    return results;
  }

  void audit(const Recording& tree, SearchNodeId id, const Position& position) {
    const RecordedNode& node = tree.nodes[id];
    const Results results = results_below(tree, id, position);
    value_sources.insert(node.value_source);
    omissions |= node.omissions;
    INFO(position.text(), " ending ", static_cast<int>(node.value_source));
    REQUIRE(follows(node, results, position));
  }

  static bool follows(const RecordedNode& node, const Results& results, const Position& position) {
    Value best = node.stand_pat;
    for (const auto& [move, value] : results.moves) best = std::max(best, value);
    const std::vector<Move> legal = position.legal_moves();
    const bool captures_only = node.stand_pat > -kInfinity;
    const bool accounted =
        captures_only || results.moves.size() + node.skipped + node.pruned == legal.size();
    // A move that was left out may still have a bound, which is no better than alpha.
    const bool is_best = node.value == best || (node.pruned > 0 && node.value > best &&
                                                node.value <= std::max<Value>(node.alpha, best));
    const bool alone = results.moves.empty();
    const bool high = node.value >= node.beta;
    switch (node.value_source) {
      case ValueSource::Searched: return is_best && accounted;
      case ValueSource::Cutoff:
        return is_best && accounted && (high || best == kWin - node.level - 1);
      case ValueSource::GameOver: return position.outcome().has_value();
      case ValueSource::Repetition: return node.value == 0;
      case ValueSource::Estimate: return alone && node.depth == 0;
      case ValueSource::Futile: return alone && node.depth == 0 && !high;
      case ValueSource::NullMove: return alone && high && results.pass >= node.beta;
      case ValueSource::FarBehind: return alone && node.value <= node.alpha;
      case ValueSource::ProbCut:
        return alone && high && results.trials.at(Trial::ProbCut) == node.value;
      case ValueSource::MultiCut:
        return alone && high && results.trials.at(Trial::Rivals) >= node.beta;
      case ValueSource::FarAhead:
      case ValueSource::FollowUp: return alone && high;
      case ValueSource::Trap:
        return node.value == kWin - node.level - 3 && std::ranges::any_of(legal, [&](Move move) {
                 return leaves_no_safe_reply(position, move);
               });
      case ValueSource::TableHit:
      case ValueSource::TooSlow:
      case ValueSource::StaticBounds: return alone && (high || node.value <= node.alpha);
      case ValueSource::Stopped: return true;
    }
    return false;
  }

  RecordedSearch record(const GameModule& game, const Position& position, const char* spec) {
    INFO(position.text(), " ", spec);
    RecordedSearch search = record_search(game.parse_player(spec), position, 1);
    const Recording& tree = search.recording;
    const SearchCounts& counts = search.decision.report.counts;
    REQUIRE_FALSE(tree.cut_short);
    for (const SearchNodeId root : tree.roots) audit(tree, root, position);
    if (!tree.roots.empty()) {
      CHECK(std::ranges::count_if(tree.nodes, [](auto& node) { return node.counted; }) ==
            counts.nodes);
      CHECK(tree.counted == counts.nodes);
    }
    const Decision unwatched = decide_afresh(search.spec, position, {.seed = 1});
    CHECK(unwatched.report.counts == counts);
    CHECK(unwatched.move == search.decision.move);
    return search;
  }

  std::set<ValueSource> value_sources;
  std::set<Trial> trials;
  unsigned omissions = 0;
  int reductions = 0;
};

void check_root_value(const RecordedSearch& search) {
  const Recording& tree = search.recording;
  const Value value = tree.nodes[tree.roots.back()].value;
  const Score score = search.decision.report.score.value();
  if (!is_decisive(value)) {
    CHECK(score == (tree.method == Recording::Method::Proving ? Score::draw()
                                                              : chess::engine::score_of(value)));
  } else {
    CHECK(score == (value > 0 ? Score::win(kWin - value) : Score::loss(kWin + value)));
  }
}

TEST_CASE("the engine's recording has its nodes and value, and each shortcut for its reason") {
  const GameModule& chess = find_game("chess");
  Auditor auditor;
  Rng rng(6);
  for (int round = 0; round < 12; ++round) {
    const Position position = test::random_position(chess, rng, 80);
    const RecordedSearch search = auditor.record(chess, position, "engine:depth=9");
    check_root_value(search);
    CHECK(std::ranges::count(search.recording.nodes, ValueSource::NullMove,
                             &RecordedNode::value_source) ==
          search.decision.report.counts.null_move_cuts);
    for (const char* spec : {"level:n=1", "level:n=4", "level:n=7", "engine:depth=4,lines=3"}) {
      auditor.record(chess, position, spec);
    }
  }
  const Position mate_in_two = chess.parse_position("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1");
  check_root_value(auditor.record(chess, mate_in_two, "engine:depth=6"));
  using enum ValueSource;
  for (const ValueSource value_source :
       {TableHit, NullMove, FarAhead, FarBehind, ProbCut, MultiCut, Futile, TooSlow}) {
    CHECK_MESSAGE(auditor.value_sources.contains(value_source), static_cast<int>(value_source));
  }
  CHECK(auditor.trials.size() == 4);
  CHECK(std::popcount(auditor.omissions) == 7);
  CHECK(auditor.reductions > 0);
}

TEST_CASE("the solver's recording has its nodes and value, and each shortcut for its reason") {
  const GameModule& game = find_game("connect4");
  Auditor auditor;
  Rng rng(6);
  for (int recorded = 0; recorded < 40;) {
    const Position position = test::random_position(game, rng, 38);
    if (position.ply() < 16) continue;
    const RecordedSearch search = auditor.record(game, position, "solver");
    if (search.recording.roots.empty()) continue;
    check_root_value(search);
    auditor.record(game, position, "solver:nodes=40");
    ++recorded;
  }
  using enum ValueSource;
  for (const ValueSource value_source : {TableHit, TooSlow, Trap, FollowUp, Stopped}) {
    CHECK_MESSAGE(auditor.value_sources.contains(value_source), static_cast<int>(value_source));
  }
}

TEST_CASE("a level's latest search is repeated node for node") {
  for (const auto& [id, level] : {std::pair{"chess", "level:n=4"},
                                  {"chess", "level:n=8"},
                                  {"connect4", "level:n=4"},
                                  {"connect4", "level:n=7"}}) {
    INFO(id, " ", level);
    const GameModule& game = find_game(id);
    Notices session_notices;
    GameSession session(game, 5, session_notices);
    session.set_player(Side::Second, game.parse_player(level));
    session.set_pace(0);
    const Position start = game.start_position();
    const Move first = start.legal_moves().back();
    session.load(GameTree(start, std::array{first, start.after(first).legal_moves().back()}));
    for (int turn = 0; turn < 3; ++turn) {
      REQUIRE(session.play(session.position().legal_moves().at(turn)));
      test::run_until([&] { session.update(0.01); }, [&] { return session.human_to_move(); });
    }
    REQUIRE(can_repeat(session, Side::Second));
    CHECK_FALSE(can_repeat(session, Side::First));
    const Repeat repeat = repeat_of(session, Side::Second);
    const RecordedSearch search = record_repeat(repeat);
    CHECK(repeat.matches(search.decision));
    CHECK(search.decision.move == session.cursor().moves().back());
  }
}

}  // namespace
}  // namespace ply::analysis
