#include "training/learner_snapshot.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "training/learner_file.hpp"

namespace ply::learn {
namespace {

Settings non_defaults_of(Settings settings, const LearnerKind& kind) {
  if (!kind.method.empty()) settings.set_text(kMethodKey, kind.method);
  for (const Setting& setting : settings.table()) {
    if (!kind.uses(setting.group) || settings.value(setting.key) == settings.initial(setting)) {
      settings.reset(setting.key);
    }
  }
  return settings;
}

/// A setting that would have no effect is most likely meant for the other method.
void refuse_unused(const Settings& settings, const LearnerKind& kind) {
  for (const Setting& setting : settings.table()) {
    if (setting.key == kFileKey || kind.uses(setting.group)) continue;
    if (!settings.is_given(setting.key)) continue;
    throw InputError(fmt::format("{} is not a setting of {}={}; it belongs to the other {}",
                                 setting.key, kMethodKey, kind.method, kMethodKey));
  }
}

std::string name_of(const PlayerSpec& learner, bool with_method) {
  const std::string& method = kind_of(learner).method;
  if (!with_method || method.empty()) return learner.type->name;
  return fmt::format("{}:{}={}", learner.type->name, kMethodKey, method);
}

}  // namespace

LearnerSnapshot::LearnerSnapshot(const PlayerSpec& player, Memory memory) : spec(player) {
  spec.name.clear();  // it belongs to the seat
  spec.settings = non_defaults_of(player.settings, kind_of(player));
  auto created = kind().create(std::move(memory));
  created->tune(spec.settings);
  learner = std::move(created);
}

void LearnerSnapshot::retune(const Settings& settings) {
  Settings wanted = non_defaults_of(settings, kind());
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
  LearnerSnapshot snapshot = path.empty() ? LearnerSnapshot(spec) : load_learner(environment, path);
  const bool names_method = spec.settings.has(kMethodKey) && spec.settings.is_given(kMethodKey);
  if (snapshot.spec.type != spec.type || (names_method && &snapshot.kind() != &kind_of(spec))) {
    throw InputError(fmt::format("{} holds a {} learner, not a {} one", in_quotes(path),
                                 name_of(snapshot.spec, names_method),
                                 name_of(spec, names_method)));
  }
  refuse_unused(spec.settings, snapshot.kind());
  snapshot.retune(overridden(snapshot.spec.settings, spec.settings));
  return snapshot;
}

}  // namespace ply::learn
