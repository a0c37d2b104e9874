#include "training/learner_snapshot.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "training/learner_file.hpp"

namespace ply::learn {
namespace {

Settings non_defaults_of(Settings settings) {
  settings.reset(kFileKey);
  for (const Setting& setting : settings.table()) {
    if (settings.value(setting.key) == setting.initial) settings.reset(setting.key);
  }
  return settings;
}

}  // namespace

LearnerSnapshot::LearnerSnapshot(const PlayerSpec& player, Memory memory) : spec(player) {
  spec.name.clear();  // it belongs to the seat
  spec.settings = non_defaults_of(player.settings);
  auto created = kind_of(*spec.type)->create(std::move(memory));
  created->tune(spec.settings);
  learner = std::move(created);
}

void LearnerSnapshot::retune(const Settings& settings) {
  Settings wanted = non_defaults_of(settings);
  if (wanted == spec.settings) return;
  spec.settings = std::move(wanted);
  auto tuned = learner->clone();
  tuned->tune(spec.settings);
  learner = std::move(tuned);
}

void LearnerSnapshot::learn(const Episode& game) {
  auto updated = learner->clone();
  updated->learn(game);
  learner = std::move(updated);
  ++games;
}

Settings overridden(Settings base, const Settings& given) {
  for (const Setting& setting : given.table()) {
    if (given.is_given(setting.key)) base.set(setting.key, given.value(setting.key));
  }
  return base;
}

LearnerSnapshot snapshot_of(const Environment& environment, const PlayerSpec& spec) {
  const std::string& path = spec.settings.text(kFileKey);
  if (path.empty()) return LearnerSnapshot(spec);
  LearnerSnapshot snapshot = load_learner(environment, path);
  if (snapshot.spec.type != spec.type) {
    throw InputError(fmt::format("{} holds a {} learner, not a {} one", in_quotes(path),
                                 snapshot.spec.type->name, spec.type->name));
  }
  snapshot.retune(overridden(snapshot.spec.settings, spec.settings));
  return snapshot;
}

}  // namespace ply::learn
