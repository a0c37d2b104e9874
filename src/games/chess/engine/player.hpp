#pragma once

#include "ai/player_spec.hpp"
#include "games/chess/engine/engine.hpp"
#include "games/chess/people/imitator.hpp"

namespace ply::chess::engine {

/// The player `engine`, with its settings.
const PlayerType& engine_type();

/// Plays by the settings of engine_type(), whose handicaps make the levels.
class EnginePlayer final : public Player {
 public:
  /// `habits` stand in for those that are built in, and must outlive it.
  explicit EnginePlayer(const people::Habits* habits = nullptr) : imitator_(habits) {}

  void prepare(const Settings& settings, const std::stop_token& stop) override;
  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override;
  /// For a caller with more to ask than settings can say. They overrule what they cover.
  Decision decide(const Position& position, const Settings& settings, const SearchControl& control,
                  Request request);
  void new_game() override;

 private:
  Style style_for(const Settings& settings) const;

  Engine engine_;
  people::Imitator imitator_;
  std::string network_path_;
  std::shared_ptr<const Network> network_ = shipped_network();
};

}  // namespace ply::chess::engine
