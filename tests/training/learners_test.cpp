#include <doctest/doctest.h>

#include "training/audit.hpp"
#include "training/fixtures.hpp"

namespace ply::learn {
namespace {

/// `moves` count from 1, and the learner made those of `own`.
Episode episode_of(std::string_view moves, Side own, Ending ending) {
  Episode game{.ending = ending};
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    game.turns.push_back(
        {board_after(moves.substr(0, ply)), moves[ply] - '1', kSides[ply % 2] == own});
  }
  return game;
}

std::optional<double> total_of(const LearnerSnapshot& snapshot, std::string_view moves, int cell) {
  return snapshot.learner->opinion(board_after(moves), cell - 1).total;
}

CellSet cells_in(std::string_view digits) {
  return CellSet::where([&](int cell) { return digits.find(static_cast<char>('1' + cell)) < 9; });
}

TEST_CASE("a reward reaches every move of its own, and a penalty only the illegal one") {
  LearnerSnapshot snapshot(spec_of("reward"));
  CHECK(snapshot.learner->favourites(board_after("15")) == CellSet::all());
  snapshot.learn(episode_of("14253", Side::First, Ending::Win));
  CHECK(total_of(snapshot, "", 1) == 2);
  CHECK(total_of(snapshot, "1425", 3) == 2);
  CHECK_FALSE(total_of(snapshot, "1", 4));
  CHECK(snapshot.learner->favourites(board_after("")) == cells_in("1"));

  snapshot.learn(episode_of("14253", Side::Second, Ending::Win));
  CHECK(total_of(snapshot, "1", 4) == -1);
  CHECK(snapshot.learner->favourites(board_after("1")) == cells_in("12356789"));

  snapshot.learn(episode_of("144", Side::First, Ending::Illegal));
  CHECK(total_of(snapshot, "14", 4) == -10);
  CHECK(total_of(snapshot, "", 1) == 2);
}

TEST_CASE("credit can go to the last move alone") {
  LearnerSnapshot snapshot(spec_of("reward:credit=last"));
  snapshot.learn(episode_of("14253", Side::Second, Ending::Win));
  CHECK(total_of(snapshot, "142", 5) == -1);
  CHECK_FALSE(total_of(snapshot, "1", 4));
}

TEST_CASE("rewards and symmetry apply to what is already remembered") {
  LearnerSnapshot snapshot(spec_of("reward"));
  snapshot.learn(episode_of("14253", Side::First, Ending::Win));
  snapshot.learn(episode_of("513746829", Side::First, Ending::Draw));
  CHECK_FALSE(total_of(snapshot, "36", 2));
  snapshot.retune(spec_of("reward:draw=5,symmetry=on").settings);
  CHECK(snapshot.learner->favourites(board_after("")) == cells_in("5"));
  CHECK(total_of(snapshot, "36", 2) == 2);  // the mirror image of 1 4 2
}

TEST_CASE("exploration avoids what has sunk to the penalty, and is otherwise as asked") {
  const auto picks_of = [](std::string_view spec) {
    LearnerSnapshot snapshot(spec_of(spec));
    snapshot.learn(episode_of("144", Side::First, Ending::Illegal));
    snapshot.learn(episode_of("14253", Side::First, Ending::Win));
    Rng rng(1);
    std::array<int, kCells> picks{};
    for (int i = 0; i < 8000; ++i) ++picks[snapshot.learner->explore(board_after("14"), {}, rng)];
    CHECK(picks[3] == 0);
    return picks[1];
  };
  CHECK(std::abs(picks_of("reward") - 1000) < 150);
  CHECK(picks_of("reward:explore=greedy") == 8000);
  CHECK(std::abs(picks_of("reward:explore=epsilon,epsilon=0.5") - 4500) < 200);
}

TEST_CASE("the rewards shape its character") {
  struct Expected {
    const char* spec;
    int games;
    PerEnding<double> percent;
    double margin;  // about three standard errors of a mean of three runs
  };
  for (const Expected& row : {Expected{"reward", 0, {{0, 1, 30, 69}}, 3},
                              Expected{"reward", 100'000, {{33, 67, 0.5, 0.1}}, 6},
                              Expected{"reward:draw=0", 100'000, {{63, 27, 8.5, 1.7}}, 5},
                              Expected{"reward:draw=5", 100'000, {{0.1, 99.5, 0.3, 0.1}}, 1},
                              Expected{"reward:symmetry=on", 20'000, {{48, 51, 0.5, 0.2}}, 7}}) {
    CAPTURE(std::string(row.spec));
    PerEnding<double> mean;
    for (const int seed : {1, 2, 3}) {
      const CurvePoint last = trained(row.spec, "tactical", row.games, seed).curve.back();
      for (const Ending ending : kEndings) mean[ending] += last.percent(ending) / 3;
    }
    for (const Ending ending : kEndings) {
      CHECK(std::abs(mean[ending] - row.percent[ending]) < row.margin);
    }
  }
}

TEST_CASE("drills start near the end, and a second learner is left as it was") {
  const LearnerSnapshot drilled = trained("reward:drill=on", "tactical", 3000);
  CHECK_FALSE(total_of(drilled, "", 5));
  CHECK(drilled.learner->boards_known() > 1000);

  const LearnerSnapshot run = trained("qlearn", "self", 2000);
  const LearnerSnapshot snapshot =
      train(test_environment(), LearnerSnapshot(spec_of("reward")), {run, 500, 1});
  CHECK(run.games == 2000);
  CHECK(snapshot.games == 500);
}

TEST_CASE("no learner picks a cell again that it has seen refused") {
  for (const char* spec :
       {"reward", "reward:explore=greedy", "reward:illegal=0", "qlearn", "qlearn:generalise=off",
        "qlearn:method=textbook,epsilon=0.5", "qlearn:method=textbook,symmetry=on,loss=-50"}) {
    CAPTURE(std::string(spec));
    // It takes a long run for every total on a board to sink to the penalty.
    const int games = std::string_view(spec) == "reward" ? 100'000 : 10'000;
    const LearnerSnapshot snapshot = trained(spec, "tactical", games);
    std::uint32_t most_refusals = 0;
    int refused_favourites = 0;
    for (const Observation board : snapshot.learner->memory().boards()) {
      for (int cell = 0; cell < kCells; ++cell) {
        const Experience& experience = snapshot.learner->memory().at(board)[cell];
        most_refusals = std::max(most_refusals, experience.endings[Ending::Illegal]);
        if (experience.refused() && snapshot.learner->favourites(board).has(cell)) {
          ++refused_favourites;
        }
      }
    }
    CHECK(most_refusals == 1);
    CHECK(refused_favourites == 0);
  }
}

TEST_CASE("a learner that is paid for illegal moves makes them") {
  for (const char* spec : {"reward:illegal=5", "qlearn:method=textbook,illegal=5"}) {
    CHECK(trained(spec, "tactical", 5000).curve.back().percent(Ending::Illegal) > 90);
  }
}

TEST_CASE("a learner that trains with another becomes good") {
  using Pair = std::pair<std::string, std::string>;
  for (const auto& [own, other] : {Pair{"reward", "reward"}, Pair{"reward", "qlearn"},
                                   Pair{"qlearn:method=textbook", "qlearn:method=textbook"}}) {
    const Training training{LearnerSnapshot(spec_of(other)), 500'000, 1};
    const CurvePoint last =
        train(test_environment(), LearnerSnapshot(spec_of(own)), training).curve.back();
    CHECK(last.percent(Ending::Illegal) < 2);
    CHECK(last.percent(Ending::Loss) < 10);
  }
}

TEST_CASE("the bounds learner soon cannot be beaten") {
  for (int seed = 1; seed <= 10; ++seed) {
    CAPTURE(seed);
    CHECK(audit(test_environment(), *trained("qlearn", "self", 600, seed).learner).total() == 0);
    CHECK(audit(test_environment(), *trained("qlearn:generalise=off", "self", 3000, seed).learner)
              .total() == 0);
  }
}

TEST_CASE("the bounds learner has no rules of its own: it learns whichever it is shown") {
  // Here the first side wins by picking the cell that is taken, and loses by any other.
  const auto learner = LearnerSnapshot(spec_of("qlearn")).learner->clone();
  const Observation board = board_after("15");
  Rng rng(1);
  for (int game = 0; game < 9; ++game) {
    const int cell = learner->explore(board, {}, rng);
    learner->learn({{{board, cell, true}}, cell == 4 ? Ending::Win : Ending::Loss});
  }
  CHECK(learner->favourites(board) == cells_in("5"));
}

std::int64_t count_losses(const Learner& learner, const Position& position, Side seat) {
  if (const auto outcome = position.outcome()) return outcome->winner == opponent(seat) ? 1 : 0;
  const bool own = position.side_to_move() == seat;
  const CellSet favourites = learner.favourites(test_environment().observe(position));
  std::int64_t losses = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (own && !favourites.has(cell)) continue;
    if (position.is_legal(move_to(cell))) {
      losses += count_losses(learner, position.after(move_to(cell)), seat);
    } else if (own) {
      ++losses;
    }
  }
  return losses;
}

TEST_CASE("the audit counts as a plain walk does, and its example is a game the learner may play") {
  for (const LearnerSnapshot& snapshot :
       {trained("reward", "tactical", 5000), trained("qlearn", "self", 150)}) {
    const Audit result = audit(test_environment(), *snapshot.learner);
    for (const Side seat : kSides) {
      CHECK(result.losing_lines[seat] ==
            count_losses(*snapshot.learner, test_environment().game().start_position(), seat));
    }
    REQUIRE(result.example);
    const auto& [seat, match] = *result.example;
    CHECK(match.outcome()->winner == opponent(seat));
    for (std::size_t ply = seat == Side::First ? 0 : 1; ply < match.moves().size(); ply += 2) {
      const Observation board = test_environment().observe(match.position_at(ply));
      CHECK(snapshot.learner->favourites(board).has(code_of(match.moves()[ply])));
    }
  }
}

TEST_CASE("asking a random player finds every game that can be lost") {
  const Audit result = audit_by_asking(test_environment(), spec_of("random"), 1);
  CHECK(result.losing_lines[Side::First] == 77'904);
  CHECK(result.losing_lines[Side::Second] == 131'184);
}

}  // namespace
}  // namespace ply::learn
