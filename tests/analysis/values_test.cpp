#include <doctest/doctest.h>

#include <algorithm>
#include <unordered_set>

#include "support/oracle.hpp"

namespace ply::test {
namespace {

void check_exact(analysis::Analyst& analyst, Oracle& oracle, const Position& position) {
  const analysis::Analysis found = analyst.analyse(position);
  REQUIRE(found.finished);
  REQUIRE(found.moves.size() == position.legal_moves().size());
  int rank = analysis::rank_of(Score::win(0));
  for (const analysis::MoveValue& value : found.moves) {
    const Score exact = oracle.of_move(position, value.move());
    REQUIRE_MESSAGE(value.score == exact, position.text(), " ", position.move_id(value.move()));
    CHECK(analysis::rank_of(exact) <= std::exchange(rank, analysis::rank_of(exact)));
    if (value.line.size() < 2) continue;
    const Score reply = oracle.of_move(position.after(value.move()), value.line[1]);
    CHECK(reply.backed_up() == exact);
  }
}

TEST_CASE("the labels are exact on every unfinished tic-tac-toe position") {
  const GameModule& game = find_game("tictactoe");
  analysis::Analyst analyst = usual_analyst(game);
  Oracle oracle;
  std::unordered_set<std::uint64_t> seen;
  for (std::vector waiting{game.start_position()}; !waiting.empty();) {
    const Position position = waiting.back();
    waiting.pop_back();
    if (position.outcome() || !seen.insert(position.hash()).second) continue;
    check_exact(analyst, oracle, position);
    for (const Move move : position.legal_moves()) waiting.push_back(position.after(move));
  }
  CHECK(seen.size() == 4520);
}

TEST_CASE("the labels are exact on seeded Connect Four positions") {
  const GameModule& game = find_game("connect4");
  analysis::Analyst analyst = usual_analyst(game);
  Rng rng(6);
  for (int checked = 0; checked < 200;) {
    Position position = game.start_position();
    while (position.ply() < 28 && !position.outcome()) {
      position = position.after(decide(game, position, "tactical", rng.next()).move);
    }
    if (position.outcome()) continue;
    Oracle oracle;
    check_exact(analyst, oracle, position);
    ++checked;
  }
}

TEST_CASE("the best of the analysed moves scores as the same player's own search does") {
  for (const auto& [id, spec] :
       {std::pair{"connect4", "alphabeta:depth=5"}, std::pair{"chess", "alphabeta:depth=2"}}) {
    const GameModule& game = find_game(id);
    Rng rng(7);
    for (int trial = 0; trial < 25; ++trial) {
      const Position position = random_position(game, rng, 24);
      const auto found = analysis::Analyst({game.parse_player(spec)}).analyse(position);
      CHECK(found.moves.front().score == decide(game, position, spec).report.score);
    }
  }
}

TEST_CASE("the engine values every chess move, and values arrive before the end") {
  const GameModule& game = find_game("chess");
  const Position position = game.parse_position("7k/8/5KQ1/8/8/8/8/8 w - -");
  int reports = 0;
  const auto found = analysis::Analyst({game.parse_player("engine:depth=4")})
                         .analyse(position, {.on_progress = [&](const auto&) { ++reports; }});
  CHECK(reports > 1);
  CHECK(std::ranges::all_of(found.moves, [](const auto& value) { return bool(value.score); }));
  CHECK(position.move_name(found.moves.front().move()) == "Qg7#");
  CHECK(found.moves.front().score == Score::win(1));
  CHECK(found.find(position.parse_move("Kf7"))->score == Score::draw());
}

TEST_CASE("a stopped analysis says so, and a player without scores is refused") {
  const GameModule& game = find_game("tictactoe");
  std::stop_source stop;
  const auto found = usual_analyst(game).analyse(
      game.start_position(),
      {.stop = stop.get_token(), .on_progress = [&](const auto&) { stop.request_stop(); }});
  CHECK_FALSE(found.finished);
  CHECK_FALSE(found.moves.back().score);
  CHECK_THROWS_AS(analysis::Analyst({game.parse_player("random")}), InputError);
}

}  // namespace
}  // namespace ply::test
