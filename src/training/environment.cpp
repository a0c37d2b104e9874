#include "training/environment.hpp"

#include <algorithm>

#include "training/learner_snapshot.hpp"

namespace ply::learn {
namespace {

const std::vector<LearnerFamily>& all_families() {
  static const std::vector<LearnerFamily> families{reward_family(), qlearn_family()};
  return families;
}

const LearnerKind& kind_in(const LearnerFamily& family, const Settings& settings) {
  if (!settings.has(kMethodKey)) return family.kinds.front();
  return *std::ranges::find(family.kinds, settings.text(kMethodKey), &LearnerKind::method);
}

/// A learner as an ordinary player: it plays what its file holds, and learns nothing.
class LearnerPlayer final : public Player {
 public:
  LearnerPlayer(const Environment& environment, const PlayerType& type)
      : environment_(&environment), spec_(type) {}

  void prepare(const Settings& settings, const std::stop_token& /*stop*/) override {
    if (learner_ && settings == spec_.settings) return;
    learner_.reset();
    spec_.settings = settings;
    learner_ = snapshot_of(*environment_, spec_).learner;
  }

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    prepare(settings, control.stop);
    Rng rng(control.seed);
    return {move_to(learner_->favourites(environment_->observe(position)).pick(rng))};
  }

 private:
  const Environment* environment_;
  PlayerSpec spec_;
  std::shared_ptr<const Learner> learner_;
};

}  // namespace

const StateGraph& Environment::graph() const {
  std::call_once(
      built_, [this] { graph_ = std::make_unique<StateGraph>(game_->start_position(), observe_); });
  return *graph_;
}

PlayerSpec Environment::spec_of(const LearnerKind& kind) const {
  const auto family = std::ranges::find_if(all_families(), [&](const LearnerFamily& each) {
    return std::ranges::count(each.kinds, kind.id, &LearnerKind::id) > 0;
  });
  PlayerSpec spec(game_->player_type(family->name));
  if (!kind.method.empty()) spec.settings.set_text(kMethodKey, kind.method);
  return spec;
}

std::vector<const LearnerKind*> learner_kinds() {
  std::vector<const LearnerKind*> kinds;
  for (const LearnerFamily& family : all_families()) {
    for (const LearnerKind& kind : family.kinds) kinds.push_back(&kind);
  }
  return kinds;
}

bool is_learner(const PlayerType& type) {
  return std::ranges::count(all_families(), type.name, &LearnerFamily::name) > 0;
}

const LearnerKind& kind_of(const PlayerSpec& learner) {
  return kind_in(*std::ranges::find(all_families(), learner.type->name, &LearnerFamily::name),
                 learner.settings);
}

void add_learners(GameModule& game, Observer observe) {
  game.environment = std::make_shared<Environment>(game, observe);
  for (const LearnerFamily& family : all_families()) {
    SettingTable settings = family.settings;
    settings.push_back(
        {kFileKey, "File",
         "A saved learner to start from. Its settings apply unless others are given.", FreeText{},
         std::string(), "Saved learner"});
    const auto create = [&game, &family] {
      return std::make_unique<LearnerPlayer>(*game.environment, game.player_type(family.name));
    };
    const auto title = [&family](const Settings& given) {
      const bool from_file =
          !given.text(kFileKey).empty() && given.has(kMethodKey) && !given.is_given(kMethodKey);
      return from_file ? std::string("Saved learner") : kind_in(family, given).label;
    };
    game.players.push_back({.name = family.name,
                            .label = family.label,
                            .help = family.help,
                            .settings = settings,
                            .create = create,
                            .title = title,
                            .retunes_learner = true});
  }
}

}  // namespace ply::learn
