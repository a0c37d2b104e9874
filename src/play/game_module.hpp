#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/player_spec.hpp"
#include "rules/position.hpp"
#include "rules/side.hpp"

namespace ply {

namespace analysis {
struct AnalysisConfig;
}
namespace learn {
class Environment;
}
namespace zero {
struct Config;
}

/// Another way to play a game, with rules or starts of its own. The same players and views serve
/// it.
struct Variant {
  std::string id;  // as Position::variant() gives it
  std::string title;
  std::string help;

  /// Its start positions are numbered from 0.
  int starts = 1;
  /// The one that stands where none is named.
  int usual_start = 0;
  Position (*start_position)(int number) = nullptr;
  /// Throws InputError.
  Position (*parse_position)(std::string_view text) = nullptr;

  Position random_start(std::uint64_t seed) const;
};

/// One of a game's rules, in words for a newcomer.
struct Rule {
  std::string_view heading;
  std::string_view text;
  /// Pieces to show beside it, by the letters of the game's SetupKit. May be empty.
  std::string_view pieces{};
};

/// All that the rest of the program knows of a game. Specs point into it, so it is never moved.
struct GameModule {
  /// `describe` fills it in where it stands.
  explicit GameModule(void (*describe)(GameModule&)) { describe(*this); }
  GameModule(const GameModule&) = delete;
  GameModule& operator=(const GameModule&) = delete;

  std::string id;       // "connect4"
  std::string title;    // "Connect Four"
  std::string tagline;  // for its card in the lobby
  PerSide<std::string> side_names;
  std::vector<Rule> rules;
  /// Whether its players resign when it is hopeless, and offer draws.
  bool ends_by_agreement = false;

  Position (*start_position)() = nullptr;
  /// Throws InputError.
  Position (*parse_position)(std::string_view text) = nullptr;

  /// The moves from the usual start, as the game's players pass a game around. May be null.
  std::string (*transcript)(std::span<const Move> moves) = nullptr;

  std::vector<Variant> variants;

  /// The estimate that counts as a clear advantage, for Score::advantage.
  int score_scale = 100;
  ScoreStyle score_style = ScoreStyle::Points;
  /// The length of the random opening that varies the games of a match.
  int opening_plies = 0;

  /// What `plyground --benchmark` plays before it times frames, leaving the second side to move.
  /// It uses the first game that has one, which must be too big for `pvs` to search to the end.
  std::string benchmark_opening;

  /// The specs that take the seats unless the user names others.
  std::string default_opponent;
  PerSide<std::string> demo_players;
  std::string lobby_player;  // takes next to no time or memory
  /// An installed outside program that a new game offers beside the levels. May be empty.
  std::string guest;

  /// In the order shown: "human", "level", then from simple to strong.
  std::deque<PlayerType> players;
  /// Null unless some of them are learners.
  std::shared_ptr<const learn::Environment> environment;
  /// Null unless `zero` is one of them.
  std::shared_ptr<const zero::Config> zero_config;
  /// How its positions are analysed, explained and set up.
  const analysis::AnalysisConfig* analysis_config = nullptr;

  /// Null for the usual rules: an empty name, or "standard". Throws InputError, naming the choices.
  const Variant* variant(std::string_view name) const;
  /// A position under the rules that variant() finds; for no text, their start. Throws InputError.
  Position position_in(std::string_view variant_name,
                       std::optional<std::string_view> text = std::nullopt) const;
  /// The game's title, or that of the position's variant.
  const std::string& title_for(const Position& position) const;

  /// A score of `side`, as this game's players write it.
  std::string score_text(const Score& score, Side side) const {
    return describe(score, score_style, side);
  }

  /// These two throw InputError, naming the valid choices.
  const PlayerType& player_type(std::string_view name) const;
  PlayerSpec parse_player(std::string_view spec) const;
};

}  // namespace ply
