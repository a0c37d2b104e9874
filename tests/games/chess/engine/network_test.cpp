#include <doctest/doctest.h>

#include <cmath>

#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/network/network_evaluator.hpp"
#include "games/chess/samples.hpp"

namespace ply::chess::engine {
namespace {

/// Straight from the description in the manual, with no rounding.
double exact_output(const Network& network, const Board& board) {
  double sum = network.tempo;
  for (const Side side : kSides) {
    const bool moves = side == board.side_to_move();
    std::vector<double> neurons(network.biases.begin(), network.biases.end());
    for (const Square square : Squares(board.occupied())) {
      const int input = Viewpoint::of(board, side).input(*board.piece_at(square), square);
      sum += moves ? network.direct[input] : -network.direct[input];
      for (int at = 0; at < Network::kNeurons; ++at) neurons[at] += network.rows[input][at];
    }
    for (int at = 0; at < Network::kNeurons; ++at) {
      const double active = std::clamp(neurons[at] / Network::kOne, 0.0, 1.0);
      sum += active * active * network.outputs[moves ? 0 : 1][at];
    }
  }
  return sum / Network::kOne * kPointsForOddsOfE;
}

/// Its sums overflow all the time.
std::shared_ptr<const Network> wild_network() {
  Rng rng(1);
  auto network = std::make_shared<Network>();
  const auto any = [&] { return static_cast<std::int16_t>(rng.next()); };
  for (Network::Row& row : network->rows) std::ranges::generate(row, any);
  std::ranges::generate(network->direct, any);
  for (Network::Row& row : network->outputs) {
    std::ranges::generate(
        row, [&] { return static_cast<std::int16_t>(any() % Network::kLargestOutput); });
  }
  return network;
}

TEST_CASE("the network's whole numbers give the value that its weights stand for") {
  NetworkEvaluator evaluator(shipped_network());
  double worst = 0;
  for (const Board& board : random_boards(4, 1)) {
    worst = std::max(worst,
                     std::abs(evaluator.output(board) - exact_output(*shipped_network(), board)));
  }
  CHECK(worst < 2);
}

TEST_CASE("an updated value equals a fresh one, whichever instructions work it out") {
  constexpr int kPlies = 6;
  for (const auto& network : {shipped_network(), wild_network()}) {
    NetworkEvaluator best(network, kPlies);
    NetworkEvaluator portable(network, kPlies, platform::Instructions::Portable);
    Rng rng(5);
    int wrong = 0;
    for (Board board : random_boards(5, 2)) {
      // As in a search, some positions of a line are never evaluated.
      for (int ply = 0; ply <= kPlies && board.has_moves(); ++ply) {
        if (rng.below(4) > 0) {
          const int fresh = NetworkEvaluator(network).output(board);
          wrong += best.output(board, ply) != fresh || portable.output(board, ply) != fresh ? 1 : 0;
        }
        board.play(rng.pick(board.moves()));
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("the network favours neither colour and neither wing") {
  NetworkEvaluator evaluator(shipped_network());
  const auto value_of = [&](std::string_view fen) { return evaluator.evaluate(parse_fen(fen)); };
  const int value = value_of("r4rk1/pp3ppp/2n5/8/3P4/2B5/P4PPP/1K1R3R w - -");
  CHECK(value_of("1k1r3r/p4ppp/2b5/3p4/8/2N5/PP3PPP/R4RK1 b - -") == value);
  CHECK(value_of("1kr4r/ppp3pp/5n2/8/4P3/5B2/PPP4P/R3R1K1 w - -") == value);
  CHECK(value_of("r4rk1/pp3ppp/2n5/8/3P4/2B5/P4PPP/1K1R3R b - -") != value);
}

TEST_CASE("a king in its corner has inputs of its own") {
  const auto in_second_set = [](std::string_view fen, Side side) {
    return Viewpoint::of(parse_fen(fen), side).input({side, PieceType::Pawn}, 8) >=
           kInputsPerBucket;
  };
  CHECK(in_second_set("4k3/8/8/8/8/8/5K2/8 w", kWhite));
  CHECK_FALSE(in_second_set("4k3/8/8/8/8/8/5K2/8 w", kBlack));
  CHECK(in_second_set("2k5/8/8/8/8/7K/8/8 w", kBlack));
  CHECK_FALSE(in_second_set("2k5/8/8/8/8/7K/8/8 w", kWhite));
}

TEST_CASE("the network ranks the pieces as the textbooks do") {
  NetworkEvaluator evaluator(shipped_network());
  int last = evaluator.evaluate(Board());
  CHECK(std::abs(last) < 70);
  for (const std::string_view ranks :
       {"rnbqkbnr/ppppp1pp", "r1bqkbnr/pppppppp", "1nbqkbnr/pppppppp", "rnb1kbnr/pppppppp"}) {
    const int value =
        evaluator.evaluate(parse_fen(std::string(ranks) + "/8/8/8/8/PPPPPPPP/RNBQKBNR w"));
    CHECK_MESSAGE(value > last, ranks);
    last = value;
  }
}

TEST_CASE("a network's file reads back, and a bad one is refused") {
  const std::string bytes = network_bytes(*shipped_network());
  CHECK(bytes.size() < 1'000'000);
  CHECK(bytes.starts_with("plyground-chess-network 1\n"));
  CHECK(network_bytes(*parse_network(bytes)) == bytes);

  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { parse_network(text); });
  };
  CHECK(refusal("") == "it is not a chess network");
  CHECK(refusal("plyground-chess-network 2\n") == "only version 1 can be read");
  CHECK(refusal(bytes.substr(0, bytes.size() - 1)) == "it is cut short");
  CHECK(refusal(bytes + '\n') == "it is damaged");
  std::string flipped = bytes;
  flipped[1000] ^= 1;
  CHECK(refusal(flipped) == "it is damaged");
  const auto heavy = std::make_unique<Network>();
  heavy->outputs[1][7] = -Network::kLargestOutput - 1;
  CHECK(refusal(network_bytes(*heavy)) == "an output weight is out of range");
}

TEST_CASE("chances add up, mirror each other and grow with the score") {
  CHECK(chances_of(Score::win(3)) == Chances{1000, 0, 0});
  CHECK(chances_of(Score::loss(2)) == Chances{0, 0, 1000});
  Chances last = chances_of(Score::estimate(-20'000));
  CHECK(last.loss == 1000);
  for (int value = -2000; value <= 2000; value += 7) {
    const Chances chances = chances_of(Score::estimate(value));
    CHECK(chances.draw >= 0);
    CHECK(chances.win + chances.draw + chances.loss == 1000);
    CHECK(chances.win >= last.win);
    CHECK(chances.win == chances_of(Score::estimate(-value)).loss);
    last = chances;
  }
}

}  // namespace
}  // namespace ply::chess::engine
