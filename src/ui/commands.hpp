#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/input.hpp"

namespace ply::ui {

/// What a button or a key asks for.
enum class Command : std::uint8_t {
  NewGame,
  Ladder,
  Rematch,
  Restart,
  Undo,
  Redo,
  MoveNow,
  Hint,
  Values,
  Unveil,
  Review,
  SetUp,
  Resign,
  OfferDraw,
  TypeMove,
  SwapSides,
  TurnBoard,
  EarlierMove,
  LaterMove,
  FirstMove,
  LastMove,
  WatchDemo,
  Pause,
  Step,
  Slower,
  Faster,
  TakeOver,
  Overlay,
  Sound,
  Motion,
  FullScreen,
  Rules,
  Settings,
  Help,
  Lobby,
  Open,
  Save,
  SaveAs,
  CopyGame,
  CopyPosition,
  CopyLink,
  Paste,
  GameList,
  PreviousGame,
  NextGame,
  PlayOn,
  MainLine,
  Analyse,
  Tournament,
  Puzzles,
  MyGames,
};

/// The one description of a command, from which come its key, its tooltip and its line under F1.
struct CommandInfo {
  Command command;
  engine::Key key;
  std::string_view key_name;  ///< Empty if it has no key on this system.
  std::string_view label;
  std::string_view help;
  bool needs_ctrl = false;
  bool needs_shift = false;
};

std::span<const CommandInfo> all_commands();
const CommandInfo& info_of(Command command);
/// "Key: N", for a tooltip. Empty without a key.
std::string key_note(Command command);
/// The command whose key this frame's input presses.
std::optional<Command> command_for(const engine::Input& input);

}  // namespace ply::ui
