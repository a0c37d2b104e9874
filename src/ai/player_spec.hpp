#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "ai/breakdown.hpp"
#include "ai/player.hpp"
#include "core/settings.hpp"

namespace ply {

struct PlayerSpec;

/// A text setting with a key such as "option.NAME" gathers every `option.A=1,option.B=2` of a spec,
/// as the comma list "A=1,B=2".
inline constexpr std::string_view kFamilySuffix = ".NAME";

/// The setting that names the file of a player that has been trained.
inline constexpr const char* kFileKey = "file";

/// A kind of player that a game offers.
struct PlayerType {
  std::string name;   // in a spec: "pvs"
  std::string label;  // in the window: "Principal variation search"
  std::string help;
  SettingTable settings;
  /// An AI has exactly one of `create` and `preset`, and the human neither.
  std::function<std::unique_ptr<Player>()> create;
  std::function<PlayerSpec(const Settings&)> preset;
  /// A preset's estimated Elo rating. May be empty.
  std::function<int(const Settings&)> rating;
  /// What to call a player whose settings say more than `label` does. May be empty.
  std::function<std::string(const Settings&)> title;
  /// It reports its search to SearchControl::recorder.
  bool recordable = false;
  /// Its search grows a tree by samples, as MCTS does, and not to a depth.
  bool sampling = false;
  /// Seating it retunes the learner that the user keeps, with every setting but its method.
  bool retunes_learner = false;
  /// The integer setting that, unless 0, lets it hand positions to another search. May be empty.
  std::string handover_key;
  /// What its search makes of an unfinished position, but for any random noise. Empty if it has no
  /// evaluation. It may wait for the disk or a program, and throws as Player::decide does.
  std::function<Breakdown(const Position&, const Settings&)> evaluate;
};

/// A kind of player with values for its settings: what `NAME:key=value,...` stands for.
struct PlayerSpec {
  explicit PlayerSpec(const PlayerType& of) : type(&of), settings(of.settings) {}

  /// `options` is the comma list after the colon. Giving depth or nodes and no timeout_ms lifts the
  /// time limit, and any player takes `name`. Throws InputError.
  PlayerSpec(const PlayerType& of, std::string_view options);

  bool is_human() const { return !type->create && !type->preset; }
  bool is_preset() const { return static_cast<bool>(type->preset); }

  /// The player that a preset stands for. A spec that is no preset is returned as it is.
  PlayerSpec resolved() const { return is_preset() ? type->preset(settings) : *this; }

  /// The same settings, as far as they fit, for another kind of player.
  PlayerSpec changed_to(const PlayerType& other) const;

  /// Parses back to the same player.
  std::string text() const;
  /// Its name, or else "Level 6", "Minimax", "Stockfish": never a path or an engine's option.
  std::string label() const;
  /// For a table that must tell players apart: its name, or else its text.
  std::string caption() const { return name.empty() ? text() : name; }
  /// The path of the user's own agent or evaluator that it runs. Empty if there is none.
  std::string own_program() const;

  bool operator==(const PlayerSpec&) const = default;

  const PlayerType* type;
  Settings settings;
  /// What `name=` gave. May be empty.
  std::string name;
};

}  // namespace ply
