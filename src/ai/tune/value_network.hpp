#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rng.hpp"

// A network that values a position from sparse inputs. It knows no game.
namespace ply::tune {

/// Both sides' views of a position pass through the same layer of neurons, which are clipped to
/// between 0 and 1, squared, weighted and summed. Each input also adds straight to its side's
/// value. The value is the logarithm of the odds for the side to move.
struct ValueNetwork {
  static constexpr std::size_t kNeuronStep = 64;

  /// All zero. The inputs are a multiple of kLanes, and the neurons of kNeuronStep.
  ValueNetwork(std::size_t input_count, std::size_t neuron_count);

  /// Gives the layer the small random weights that learning starts from.
  void randomise(Rng& rng);

  std::span<float> row(std::size_t index) { return {&layer[index * neurons], neurons}; }
  std::span<const float> row(std::size_t index) const { return {&layer[index * neurons], neurons}; }
  std::size_t bias_row() const { return inputs; }
  /// `view` is 0 for the side to move, and 1 for the other.
  std::size_t output_row(std::size_t view) const { return inputs + 1 + view; }
  std::size_t tempo_index() const { return inputs; }

  std::size_t inputs;
  std::size_t neurons;
  /// A row for each input, then the biases and the output weights.
  std::vector<float> layer;
  /// One for each input, then the worth of having the move, and padding.
  std::vector<float> direct;
};

/// A few positions that are much alike, such as those of consecutive moves. Each view is given by
/// how it differs from an earlier one, which saves most of the work of both passes.
struct Family {
  static constexpr int kEmptyView = -1;

  struct Change {
    std::uint16_t input;
    float sign;  // 1 for one that comes, -1 for one that goes
  };

  struct View {
    int parent = kEmptyView;
    std::size_t changes_end = 0;  // its changes follow those of the view before
  };

  /// Its value is `base` plus the network's, times the gain for that one's sign.
  struct Sample {
    std::array<int, 2> views{};  // the side to move's, then the other's
    float base = 0;
    float gain_ahead = 1;
    float gain_behind = 1;
    float target = 0;  // the score that the side to move should expect, from 0 to 1
  };

  /// Makes a view of the changes added since the last, and returns its index.
  int close_view(int parent) {
    views.push_back({parent, changes.size()});
    return static_cast<int>(views.size()) - 1;
  }

  void clear() {
    changes.clear();
    views.clear();
    samples.clear();
  }

  std::vector<Change> changes;
  std::vector<View> views;
  std::vector<Sample> samples;
};

/// One thread's working memory for running a network forwards and backwards.
class Backpropagation {
 public:
  /// Returns the samples' summed cross-entropy, and adds its slope for each weight to `slopes`.
  double run(const ValueNetwork& network, const Family& family, ValueNetwork& slopes);

 private:
  void forward(const ValueNetwork& network, const Family& family);
  double judge(const ValueNetwork& network, const Family::Sample& sample, ValueNetwork& slopes);
  void backward(const Family& family, ValueNetwork& slopes);

  // A row of neurons, and a direct sum, for each view.
  std::vector<float> sums_;
  std::vector<float> sum_slopes_;
  std::vector<float> direct_;
  std::vector<float> direct_slopes_;
};

}  // namespace ply::tune
