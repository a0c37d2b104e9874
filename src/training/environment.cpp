#include "training/environment.hpp"

#include <algorithm>

#include "training/learner_snapshot.hpp"

namespace ply::learn {
namespace {

const std::vector<LearnerKind>& all_kinds() {
  static const std::vector<LearnerKind> kinds{reward_learner(), q_learner()};
  return kinds;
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

std::vector<const PlayerType*> Environment::learner_types() const {
  std::vector<const PlayerType*> types;
  for (const PlayerType& type : game_->players) {
    if (kind_of(type)) types.push_back(&type);
  }
  return types;
}

const LearnerKind* kind_of(const PlayerType& type) {
  const auto found = std::ranges::find(all_kinds(), type.name, &LearnerKind::name);
  return found == all_kinds().end() ? nullptr : &*found;
}

void add_learners(GameModule& game, Observer observe) {
  game.environment = std::make_shared<Environment>(game, observe);
  for (const LearnerKind& kind : all_kinds()) {
    SettingTable settings = kind.settings;
    settings.push_back(
        {kFileKey, "File",
         "A saved learner to start from. Its settings apply unless others are given.", FreeText{},
         std::string(), "Saved learner"});
    game.players.push_back({kind.name, kind.label, kind.help, settings, [&game, &kind] {
                              return std::make_unique<LearnerPlayer>(*game.environment,
                                                                     game.player_type(kind.name));
                            }});
  }
}

}  // namespace ply::learn
