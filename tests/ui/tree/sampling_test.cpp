#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "ui/tree/legend.hpp"
#include "ui/tree/replays.hpp"

namespace ply::test {
namespace {

using Phase = ui::Sampling::Phase;

/// The recording has the child that the search took; the view works the sums out for itself.
void check_selection(const ui::Replay& replay) {
  const ui::Sampling& sampling = *replay.sampling();
  const SearchNodeId taken = sampling.focus();
  const SearchNodeId parent = replay.node(taken).parent;
  const auto on_card = [&](SearchNodeId id) { return std::stod(card_text_of(replay, {id}).value); };
  for (const SearchNodeId child : replay.children(parent)) {
    const ui::UctSum sum = sampling.uct(child).value();
    REQUIRE(sum.bonus ==
            doctest::Approx(sampling.exploration() *
                            std::sqrt(std::log(sampling.visits(parent)) / sampling.visits(child))));
    REQUIRE(std::pair(sum.total(), child) <= std::pair(sampling.uct(taken)->total(), taken));
    REQUIRE(on_card(child) <= on_card(taken));

    const std::string terms = card_text_of(replay, {child}).note;
    const double added = std::stod(terms) + std::stod(terms.substr(terms.find('+') + 1));
    REQUIRE(std::abs(added - on_card(child)) < 0.0011);
  }
}

TEST_CASE("the UCT sums on the cards pick the child that the search picked") {
  int selections = 0;
  for (const GameModule* game : all_games()) {
    Rng rng(9);
    for (const char* spec :
         {"mcts:nodes=150", "mcts:nodes=150,exploration=0", "mcts:nodes=120,playout_plies=1",
          "mcts:nodes=120,exploration=2.5,playouts=random"}) {
      const Position position = random_position(*game, rng, 12);
      INFO(game->id, " ", position.text(), " ", spec);
      ui::Replay replay = replay_of(*game, position, game->parse_player(spec), rng.next());
      // Backwards too, since the sums must not depend on the way to a step.
      for (std::uint32_t step = 0; step < replay.last_step(); ++step) {
        for (const std::uint32_t at : {step, replay.last_step() - 1 - step}) {
          replay.seek(at);
          if (replay.sampling()->phase() != Phase::Select) continue;
          check_selection(replay);
          ++selections;
        }
      }
    }
  }
  CHECK(selections > 2000);
}

TEST_CASE("with a network, the cards show the priors, and no rival's sum beats the move taken") {
  for (const char* id : {"tictactoe", "connect4", "othello"}) {
    ui::Replay replay = replay_of(id, "zero:nodes=200,exploration=2");
    ui::NodePositions positions = positions_for(replay);
    const ui::Sampling& sampling = *replay.sampling();
    CHECK(step_caption(replay, positions).headline.find("200 simulations") != std::string::npos);
    const SearchNodeId best = replay.best_child(replay.root());
    CHECK(sampling.prior(best) == replay.search().decision.report.variations[0].prior);
    CHECK(card_text_of(replay, {best}).tab.starts_with("P "));
    replay.seek(0);
    CHECK(step_caption(replay, positions).headline.starts_with("Evaluate: the network"));

    int rivals = 0;
    for (std::uint32_t step = 0; step < replay.last_step(); ++step) {
      replay.seek(step);
      REQUIRE_FALSE(step_caption(replay, positions).headline.empty());
      if (sampling.phase() != Phase::Select && sampling.phase() != Phase::Expand) continue;
      for (const SearchNodeId rival : replay.children(replay.node(sampling.focus()).parent)) {
        REQUIRE(sampling.uct(rival)->total() <= sampling.uct(sampling.focus())->total());
        ++rivals;
      }
    }
    CHECK(rivals > 1000);
  }
}

TEST_CASE("each iteration selects, expands, plays a legal game out and backs its result up") {
  for (const char* id : {"tictactoe", "connect4"}) {
    ui::Replay replay = replay_of(id, "mcts:nodes=300,exploration=0.3");
    ui::NodePositions positions = positions_for(replay);
    const ui::Sampling& sampling = *replay.sampling();
    for (std::uint32_t iteration = 0; iteration < 300; ++iteration) {
      const auto step_past = [&](Phase phase, const char* caption) {
        REQUIRE(sampling.phase() == phase);
        REQUIRE(step_caption(replay, positions).headline.starts_with(caption));
        replay.seek(replay.step() + 1);
      };
      replay.seek(sampling.first_step_of(iteration));
      while (sampling.phase() == Phase::Select) step_past(Phase::Select, "Select: ");
      Position position = positions.of(replay, {sampling.focus()}).position;
      if (sampling.phase() == Phase::Expand) {
        REQUIRE(sampling.visits(sampling.focus()) == 0);
        step_past(Phase::Expand, "Expand: ");
      } else {
        REQUIRE(position.outcome());
      }

      for (const Move move : sampling.playout_moves()) {
        REQUIRE(position.is_legal(move));
        position = position.after(move);
      }
      REQUIRE(positions.playout(replay, 1).position.hash() == position.hash());
      const auto winner = position.outcome().value().winner;
      REQUIRE(2 * sampling.reward() == 1 + (winner == Side::First) - (winner == Side::Second));
      REQUIRE(sampling.visits(replay.root()) == iteration);
      step_past(Phase::PlayOut, "Play out: ");
      REQUIRE(sampling.visits(replay.root()) == iteration + 1);
      step_past(Phase::BackUp, "Back up: ");
    }
    REQUIRE(replay.at_end());
    std::map<Move, std::uint64_t> visits;
    for (const SearchNodeId child : replay.children(replay.root())) {
      visits[replay.node(child).move] = sampling.visits(child);
    }
    for (const Variation& variation : replay.search().decision.report.variations) {
      CHECK(visits[variation.line.front()] == variation.visits);
    }
  }
}

TEST_CASE("a legend has only what its tree can show") {
  const auto words_of = [](const char* spec) {
    const ui::Legend legend = legend_of(replay_of("connect4", spec));
    std::string words;
    for (const ui::Legend::Entry& entry : legend.entries) words.append(entry.name).append(". ");
    for (const std::string_view note : legend.notes) words += note;
    return words;
  };
  CHECK(words_of("mcts:nodes=20").starts_with("Select. Expand. Play out. Back up. A move's sum"));
  CHECK_FALSE(mentions(words_of("mcts:nodes=20"), "α"));
  CHECK_FALSE(mentions(words_of("minimax:depth=2"), "α"));
  CHECK(words_of("alphabeta:depth=3").starts_with("Best line. Cut-off. α is"));
  CHECK(mentions(words_of("mtdf:depth=5"), "Table hit"));
}

}  // namespace
}  // namespace ply::test
