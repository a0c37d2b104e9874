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

/// Compares slopes with how the loss really changes when a weight is nudged.
struct SlopeCheck {
  void operator()(float& weight, float slope) {
    constexpr float kNudge = 0.0002F;
    const float before = weight;
    weight = before + kNudge;
    const double above = loss();
    weight = before - kNudge;
    const double below = loss();
    weight = before;
    if (std::abs((above - below) / (2 * kNudge) - slope) > 0.003 + 0.01 * std::abs(slope)) ++wrong;
    if (std::abs(slope) > 0.02) ++steep;
  }

  double loss() {
    Judgement judgement;
    Slopes slopes{};
    judge(layers, example.planes, judgement, platform::best_instructions());
    const Loss both = backpropagate(layers, example, judgement, slopes, head_slopes);
    return both.value + kPolicyShare * both.policy;
  }

  Layers<float> layers;
  Example example;
  std::vector<float> head_slopes = std::vector<float>(layers.head.size());
  int wrong = 0;
  int steep = 0;
};

/// An example that the network gets wrong, so that the slopes are steep.
Example surprising(Example example) {
  example.value = 0.95F;
  example.policy = {};
  example.policy[std::countr_zero(example.planes.open)] = 255;
  return example;
}

TEST_CASE("the slopes of the later layers agree with finite differences") {
  const RulesOf<connect4::Encoding> rules;
  const Trained trained(rules, 70, platform::best_instructions());
  SlopeCheck check{trained.student.layers(), surprising(trained.examples[3])};
  check.loss();
  const std::vector<float> slopes = check.head_slopes;
  for (std::size_t index = 0; index < slopes.size(); ++index) {
    check(check.layers.head[index], slopes[index]);
  }
  CHECK(check.wrong == 0);
  CHECK(check.steep > 100);
}

TEST_CASE("the step of the shared input weights is their slope by finite differences") {
  const RulesOf<othello::Encoding> rules;
  Trained trained(rules, 70, platform::best_instructions());
  Network network = trained.student.rounded();
  std::ranges::fill(network.experience, 0);
  // Rounded weights could add up to exactly 0, where a neuron has no one slope.
  Student student(network);
  student.study(trained.examples, 1, 0.1F, trained.rng);
  const Layers<float> before = student.layers();
  const Example example = surprising(trained.examples[20]);
  student.study({&example, 1}, 1, 1, trained.rng);

  int matches = 0;  // it chose one of the symmetries
  for (const Symmetry& symmetry : rules.tuples().symmetries()) {
    SlopeCheck check{before, example.turned(symmetry)};
    Tuples::Active active;
    rules.tuples().find_active(check.example.planes, active);
    for (std::size_t index = 0; index < rules.tuples().active_inputs(); ++index) {
      const std::size_t input = active[index];
      for (std::size_t neuron = index % 16; neuron < before.width(); neuron += 16) {
        check(check.layers.weight(input, neuron),
              (before.weight(input, neuron) - student.layers().weight(input, neuron)) / kInputStep);
      }
      for (std::size_t slot = 0; slot < Tuples::kCells; ++slot) {
        check(check.layers.hints[input][slot],
              (before.hints[input][slot] - student.layers().hints[input][slot]) / kInputStep /
                  kHintBoost);
      }
    }
    if (check.wrong == 0 && check.steep > 100) ++matches;
  }
  CHECK(matches == 1);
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
