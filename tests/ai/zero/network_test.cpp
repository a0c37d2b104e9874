#include <doctest/doctest.h>

#include <set>

#include "ai/zero/rules_of.hpp"
#include "games/connect4/encoding.hpp"
#include "games/othello/encoding.hpp"
#include "games/tictactoe/encoding.hpp"

namespace ply::zero {
namespace {

constexpr SelfPlayOptions kQuickGames{.simulations = 8, .exploration = 1, .randomness = 0.6};

std::vector<Example> examples_of(const Rules& rules, const Network& network, int games) {
  std::vector<Example> examples;
  for (int game = 0; game < games; ++game) {
    for (const Example& example : rules.play_itself(network, kQuickGames, game)) {
      examples.push_back(example);
    }
  }
  return examples;
}

/// Its weights differ enough for some neurons to be at 0, and others between.
struct Trained {
  Trained(const Rules& rules, std::size_t neurons, platform::Instructions instructions)
      : untrained(untrained_network(rules.tuples(), neurons, rng)),
        examples(examples_of(rules, untrained, 4)),
        student(untrained, instructions) {
    student.study(examples, 1000, 3, rng);
  }

  Rng rng{1};
  Network untrained;
  std::vector<Example> examples;
  Student student;
};

std::vector<float> outputs_of(const Network& network, const Planes& planes,
                              platform::Instructions instructions) {
  Judgement judgement;
  judge(network, planes, judgement, instructions);
  std::vector<float> outputs{judgement.value};
  for_each_cell(planes.open, [&](int cell) { outputs.push_back(judgement.policy[cell]); });
  return outputs;
}

TEST_CASE("the slopes of every kind of weight agree with finite differences") {
  const RulesOf<connect4::Encoding> rules;
  const Trained trained(rules, 70, platform::best_instructions());
  Layers<float> layers = trained.student.layers();
  Example example = trained.examples[3];
  example.value = 0.9F;
  example.policy[std::countr_zero(example.planes.open)] = 255;
  Judgement judgement;
  Slopes slopes{};
  std::vector<float> head_slopes(layers.head.size());
  const auto loss_of = [&](Slopes& into, std::span<float> head_into) {
    judge(layers, example.planes, judgement, platform::best_instructions());
    const Loss loss = backpropagate(layers, example, judgement, into, head_into);
    return loss.value + kPolicyShare * loss.policy;
  };
  loss_of(slopes, head_slopes);

  int steep = 0;
  std::vector<float> unused(layers.head.size());
  const auto check = [&](float& weight, float slope) {
    constexpr float kStep = 0.001F;
    const float before = weight;
    Slopes other{};
    weight = before + kStep;
    const double above = loss_of(other, unused);
    weight = before - kStep;
    const double below = loss_of(other, unused);
    weight = before;
    CHECK(std::abs((above - below) / (2 * kStep) - slope) < 0.001 + 0.01 * std::abs(slope));
    if (std::abs(slope) > 0.01) ++steep;
  };
  for (std::size_t index = 0; index < layers.head.size(); ++index) {
    check(layers.head[index], head_slopes[index]);
  }
  CHECK(std::exchange(steep, 0) > 100);
  for (std::size_t neuron = 0; neuron < layers.neurons; ++neuron) {
    check(layers.weight(judgement.active[neuron % 69], neuron), slopes.first[neuron]);
  }
  CHECK(std::exchange(steep, 0) > 5);
  for_each_cell(example.planes.open, [&](int cell) {
    const auto [tuple, slot] = rules.tuples().places_of(cell).back();
    check(layers.hints[judgement.active[tuple]][slot], slopes.policy[cell]);
  });
  CHECK(steep > 0);
}

TEST_CASE("vector and portable code learn and judge alike, to the last bit") {
  using enum platform::Instructions;
  const RulesOf<othello::Encoding> rules;
  const Trained quick(rules, 40, platform::best_instructions());
  const Trained portable(rules, 40, Portable);
  CHECK(quick.student.layers().head == portable.student.layers().head);
  const Network network = quick.student.rounded();
  for (const Example& example : quick.examples) {
    const auto outputs = outputs_of(network, example.planes, platform::best_instructions());
    CHECK(outputs == outputs_of(network, example.planes, Portable));
    CHECK(outputs != outputs_of(quick.untrained, example.planes, Portable));
  }
}

TEST_CASE("rounding a network to bytes changes its values little, and a second time not at all") {
  const RulesOf<connect4::Encoding> rules;
  const Trained trained(rules, 64, platform::best_instructions());
  const Network network = trained.student.rounded();
  const Network again = Student(network).rounded();
  CHECK(again.experience == network.experience);
  for (const Example& example : trained.examples) {
    Judgement exact;
    judge(trained.student.layers(), example.planes, exact, platform::best_instructions());
    const auto outputs = outputs_of(network, example.planes, platform::best_instructions());
    CHECK(std::abs(outputs[0] - exact.value) < 0.05);
    CHECK(outputs == outputs_of(again, example.planes, platform::best_instructions()));
  }
}

TEST_CASE("a network that grows and then shrinks again is as it was") {
  const RulesOf<connect4::Encoding> rules;
  Trained trained(rules, 20, platform::best_instructions());
  const Network network = trained.student.rounded();
  const Network back = resized(resized(network, 100, trained.rng), 20, trained.rng);
  for (const Example& example : trained.examples) {
    CHECK(outputs_of(back, example.planes, platform::best_instructions()) ==
          outputs_of(network, example.planes, platform::best_instructions()));
  }
}

TEST_CASE("there is a tuple for each line of four, or of three on the smallest board") {
  CHECK(Tuples(connect4::Encoding::kShape).active_inputs() == 69 + 1);
  CHECK(Tuples(othello::Encoding::kShape).active_inputs() == 130 + 1);
  CHECK(Tuples(tictactoe::Encoding::kShape).active_inputs() == 8 + 1);
}

TEST_CASE("Connect Four's symmetry is the game with its columns reversed") {
  using connect4::Encoding;
  const Tuples tuples(Encoding::kShape);
  REQUIRE(tuples.symmetries().size() == 2);
  Rng rng(5);
  for (connect4::Board board, mirror; !board.outcome();) {
    const Planes image =
        Example{planes_of<Encoding>(board, board.moves())}.turned(tuples.symmetries()[1]).planes;
    const Planes expected = planes_of<Encoding>(mirror, mirror.moves());
    CHECK(std::tie(image.own, image.other, image.open) ==
          std::tie(expected.own, expected.other, expected.open));
    const Move move = rng.pick(board.moves());
    board.play(move);
    mirror.play(connect4::move_in(6 - connect4::column_of(move)));
  }
}

TEST_CASE("each of Othello's eight symmetries turns the legal moves with the discs") {
  const RulesOf<othello::Encoding> rules;
  Rng rng(5);
  const auto examples = examples_of(rules, untrained_network(rules.tuples(), 8, rng), 1);
  std::set<CellBits> images;
  for (const Symmetry& symmetry : rules.tuples().symmetries()) {
    for (const Example& example : examples) {
      const Planes image = example.turned(symmetry).planes;
      CHECK(othello::Board({.mover = image.own, .other = image.other}, image.side).legal() ==
            image.open);
    }
    images.insert(examples.back().turned(symmetry).planes.own);
  }
  CHECK(images.size() == 8);
}

}  // namespace
}  // namespace ply::zero
