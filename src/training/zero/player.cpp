#include "training/zero/player.hpp"

#include <cmath>

#include "training/zero/run_file.hpp"

namespace ply::zero {
namespace {

SettingTable playing_settings() {
  Setting simulations = nodes_setting(kUsualSimulations);
  simulations.label = "Simulations";
  simulations.help =
      "How many positions it asks its network about. At 1 it plays by instinct, with no search.";
  SettingTable table{simulations,
                     timeout_setting(1000),
                     {"exploration", "Exploration",
                      "How far the search follows the network's priors, rather than the results "
                      "that it has seen so far.",
                      RealRange{.min = 0, .max = 4}, 0.7}};
  append(table,
         {{"temperature", "Temperature",
           "At 0 it plays the move that it visited most. At 1 it picks one in proportion to the "
           "visits, so that its games vary.",
           RealRange{.min = 0, .max = 2}, 0.0},
          {kFileKey, "File", "A network that you trained, in place of the built-in one.",
           FreeText{}, std::string()},
          sampled_tree_size_setting(),
          threads_setting(1)},
         "Limits and style");
  return table;
}

SettingTable training_settings() {
  SettingTable table;
  append(table,
         {{"simulations", "Simulations",
           "For each move of its training games, though every move gets at least one. More give "
           "better lessons, but fewer games.",
           IntegerRange{.min = 1, .max = 2000, .logarithmic = true}, std::int64_t{32}},
          {"randomness", "Exploration",
           "How many random moves open a training game, and how often it strays from the move "
           "that seems best. At 0 it repeats itself, and meets nothing new.",
           RealRange{.min = 0, .max = 1}, 0.6},
          {"learning_rate", "Learning rate",
           "How far each position moves the weights; 1 is the usual step. Too short and it crawls. "
           "Too long and each lesson wipes out the last.",
           RealRange{.min = 0, .max = 10}, 1.0},
          {"neurons", "Network size",
           "The neurons of its first layer. More can know more, but play fewer games a second. A "
           "change keeps the neurons that both sizes have.",
           IntegerRange{.min = 1, .max = kMostNeurons, .logarithmic = true}, std::int64_t{64}}},
         kTrainingGroup);
  append(table,
         {{"win", "Win",
           "What the winner gains and the loser pays. Below 0, it learns to lose as surely as it "
           "can.",
           RealRange{.min = -1, .max = 1}, 1.0},
          {"draw", "Draw",
           "What a draw gives the side that moves first, and costs the other. At −1, only a win "
           "will do for the first.",
           RealRange{.min = -1, .max = 1}, 0.0},
          {"discount", "Discount",
           "What is left of a reward for each ply that it lies ahead. Below 1 it prefers a quick "
           "win, and far below it stops caring for the distant future.",
           RealRange{.min = 0.5, .max = 1}, 0.995}},
         kRewardsGroup);
  for (Setting& setting : table) setting.for_training = true;
  return table;
}

/// Plays a move with a chance that grows with its visits, or else with its prior.
void vary(Decision& decision, double temperature, std::uint64_t seed) {
  std::vector<Variation>& variations = decision.report.variations;
  const auto strength = [searched = variations.front().visits > 0](const Variation& variation) {
    return searched ? static_cast<double>(variation.visits) : variation.prior.value();
  };
  std::vector<double> weights;
  weights.reserve(variations.size());
  for (const Variation& variation : variations) {
    weights.push_back(
        std::pow(strength(variation) / strength(variations.front()), 1 / temperature));
  }
  const auto chosen = variations.begin() + static_cast<std::ptrdiff_t>(Rng(seed).weighted(weights));
  std::rotate(variations.begin(), chosen, chosen + 1);
  decision.report.score = variations.front().score;
  decision.report.line = variations.front().line;
  decision.move = decision.report.line.front();
}

class ZeroPlayer final : public Player {
 public:
  explicit ZeroPlayer(const GameModule& game) : game_(&game) {}

  void prepare(const Settings& settings, const std::stop_token& /*stop*/) override {
    const std::string& file = settings.text(kFileKey);
    if (network_ && file == file_) return;
    network_ = file.empty() ? parse_run(*game_, game_->zero_config->shipped_bytes()).network
                            : load_run(*game_, file).network;
    file_ = file;
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    prepare(settings, control.stop);
    return zero::decide(*game_, *network_, position, settings, control);
  }

 private:
  const GameModule* game_;
  std::string file_;
  std::shared_ptr<const Network> network_;
};

}  // namespace

Decision decide(const GameModule& game, const Network& network, const Position& position,
                const Settings& settings, const SearchControl& control) {
  Decision decision =
      game.zero_config->rules->decide(network, position, settings, control, game.score_scale);
  const double temperature = settings.real("temperature");
  if (temperature > 0) vary(decision, temperature, control.seed);
  return decision;
}

void add_zero(GameModule& game, Config config) {
  game.zero_config = std::make_shared<const Config>(std::move(config));
  SettingTable settings = playing_settings();
  append(settings, training_settings());
  game.players.push_back(
      {.name = std::string(kPlayerName),
       .label = "Zero",
       .help = "A network that taught itself from the rules alone, as AlphaZero did. Its instinct "
               "guides a tree search.",
       .settings = settings,
       .create = [&game] { return std::make_unique<ZeroPlayer>(game); },
       .recordable = true,
       .sampling = true});
}

}  // namespace ply::zero
