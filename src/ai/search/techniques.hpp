#pragma once

#include "core/settings.hpp"

namespace ply {

/// The switches on the alpha-beta kernel. With all of them off it is the textbook algorithm.
struct Techniques {
  static constexpr std::string_view kOrderingGroup = "Move ordering";

  bool table = false;
  bool scout = false;  // principal variation search
  bool quiescence = false;
  bool null_move = false;
  int null_reduction = 0;

  bool table_move = false;
  bool tactics_first = false;
  bool eval_order = false;
  bool centre_first = false;
  bool killers = false;
  bool history = false;

  bool orders_moves() const {
    return table_move || tactics_first || eval_order || centre_first || killers || history;
  }

  /// `captures`: the game has them. Such a game also starts with the null move on.
  static SettingTable settings(bool captures);
  static Techniques from(const Settings& settings);
};

/// quick_wins and noise, which Scorer reads.
SettingTable scoring_settings();

}  // namespace ply
