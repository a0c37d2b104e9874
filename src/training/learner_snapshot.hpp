#pragma once

#include <memory>

#include "training/curve.hpp"
#include "training/environment.hpp"

namespace ply::learn {

/// A learner with its settings and its learning curve. The learner itself never changes, so copies
/// are cheap and safe to hand to another thread.
struct LearnerSnapshot {
  /// `player` is a learner. Its `file` setting is ignored.
  explicit LearnerSnapshot(const PlayerSpec& player, Memory memory = {});

  /// Ignores `file`, `method` and the settings that its kind does not use.
  void retune(const Settings& settings);
  void learn(const Episode& game);
  const LearnerKind& kind() const { return kind_of(spec); }

  PlayerSpec spec;  // gives exactly the values that are not the defaults
  std::shared_ptr<const Learner> learner;
  std::int64_t games = 0;
  Curve curve;
};

/// `base`, but for the values that `given` gives.
Settings overridden(Settings base, const Settings& given);

/// The learner that a spec stands for: a new one, or that of its file. Throws InputError.
LearnerSnapshot snapshot_of(const Environment& environment, const PlayerSpec& spec);

}  // namespace ply::learn
