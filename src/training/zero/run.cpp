#include "training/zero/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ply::zero {

Run::Run(const GameModule& of, const PlayerSpec& player, std::uint64_t first_seed)
    : game(&of), spec(*player.type), seed(first_seed) {
  retune(player.settings);
  Rng rng(seed);
  Network untrained = untrained_network(of.zero_config->rules->tuples(), options().neurons, rng);
  untrained.rewards = options().rewards;
  network = std::make_shared<const Network>(std::move(untrained));
}

void Run::retune(const Settings& player) {
  for (const Setting& setting : player.table()) {
    const bool trains = setting.for_training || setting.key == "exploration";
    if (trains && player.is_given(setting.key)) {
      spec.settings.set(setting.key, player.value(setting.key));
    }
  }
}

TrainingOptions Run::options() const {
  const Settings& settings = spec.settings;
  return {.self_play = {.simulations = settings.small("simulations"),
                        .exploration = settings.real("exploration"),
                        .randomness = settings.real("randomness"),
                        .discount = settings.real("discount")},
          .rewards = {settings.real("win"), settings.real("draw")},
          .neurons = static_cast<std::size_t>(settings.integer("neurons")),
          .learning_rate = settings.real("learning_rate")};
}

const Exam* Run::latest_milestone() const {
  const auto best =
      std::ranges::max_element(exams, {}, [](const Exam& exam) { return std::floor(exam.level); });
  return best != exams.end() && best->level >= 1 ? &*best : nullptr;
}

bool is_zero(const PlayerSpec& player) { return player.type->name == kPlayerName; }

const Loss* loss_at(const Run& run, std::int64_t games) {
  if (run.losses.empty()) return nullptr;
  const auto later = std::ranges::upper_bound(run.losses, games, {}, &LossPoint::games);
  return &(later == run.losses.begin() ? later : later - 1)->loss;
}

std::string exams_csv(const Run& run) {
  std::string text = "games,level,instinct_percent,conclusion_percent,value_loss,policy_loss\n";
  for (const Exam& exam : run.exams) {
    const Loss* loss = loss_at(run, exam.games);
    text += fmt::format("{},{:.2f},{:.1f},{:.1f},{}\n", exam.games, exam.level, 100 * exam.instinct,
                        100 * exam.conclusion,
                        loss ? fmt::format("{:.4f},{:.4f}", loss->value, loss->policy) : ",");
  }
  return text;
}

}  // namespace ply::zero
