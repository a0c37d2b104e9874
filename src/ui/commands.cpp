#include "ui/commands.hpp"

#include <array>

#include "platform/system.hpp"

namespace ply::ui {
namespace {

using engine::Key;
using engine::key_of;

/// For the keys that a browser keeps for itself.
constexpr std::string_view on_desktop(std::string_view key) {
  return platform::kInBrowser ? "" : key;
}

// Digits, arrows, Enter and Space belong to the boards.
constexpr auto kCommands = std::to_array<CommandInfo>({
    {Command::NewGame, key_of('n'), "N", "New game", "Choose a side, a level and a clock"},
    {Command::Ladder, key_of('u'), "U", "Next level", "Go on up the ladder"},
    {Command::Rematch, key_of('r'), "R", "Rematch", "Play again, with the other player starting"},
    {Command::Restart, key_of('r'), on_desktop("Ctrl+R"), "Restart", "Start this game again", true},
    {Command::Undo, key_of('z'), "Z", "Undo", "Take back a move"},
    {Command::Redo, key_of('y'), "Y", "Redo", "Replay the move taken back"},
    {Command::MoveNow, key_of('m'), "M", "Move now", "Make the AI play its best move so far"},
    {Command::Hint, key_of('h'), "H", "Hint", "Show the best move, and why"},
    {Command::Values, key_of('v'), "V", "Values", "Show what each move is worth, on the board"},
    {Command::Unveil, key_of('v'), "Shift+V", "Show the AI's score",
     "Show the AI's score and plan for the rest of this game. It counts as help", false, true},
    {Command::Review, key_of('a'), "A", "Review", "Mark each move, and find where the game turned"},
    {Command::SetUp, key_of('e'), "E", "Set up a position"},
    {Command::Resign, key_of('g'), "G", "Resign", "Give up this game"},
    {Command::OfferDraw, key_of('d'), "D", "Offer draw", "Offer to end this game in a draw"},
    {Command::TypeMove, key_of('k'), "K", "Type moves", "Type your moves, each followed by Enter"},
    {Command::SwapSides, key_of('x'), "X", "Swap sides", "Change seats with the other player"},
    {Command::TurnBoard, key_of('t'), "T", "Turn the board", "See the board from the other side"},
    {Command::EarlierMove, Key::PageUp, "PgUp", "Earlier move"},
    {Command::LaterMove, Key::PageDown, "PgDn", "Later move"},
    {Command::FirstMove, Key::Home, "Home", "Start of the game"},
    {Command::LastMove, Key::End, "End", "Latest move"},
    {Command::WatchDemo, key_of('w'), "W", "Watch demo", "Start or stop AI against AI"},
    {Command::Pause, key_of('p'), "P", "Pause or resume", "Pause or resume the game"},
    {Command::Step, key_of('.'), ".", "Single step", "Play one move, then pause"},
    {Command::Slower, key_of('-'), "−", "Slower"},
    {Command::Faster, key_of('='), "=", "Faster"},
    {Command::TakeOver, key_of('o'), "O", "Take over", "Play the side to move yourself"},
    {Command::Overlay, Key::Tab, "Tab", "AI panel", "Show or hide the AI panel"},
    {Command::Sound, key_of('s'), "S", "Sound", "Switch sound on or off"},
    {Command::Motion, key_of('l'), "L", "Reduce motion", "Switch animation on or off"},
    {Command::FullScreen, Key::F11, "F11", "Full screen"},
    {Command::Rules, key_of('i'), "I", "Rules", "How to play this game"},
    {Command::Settings, key_of(','), ",", "Settings", "Text size, the board, sound and motion"},
    {Command::Help, Key::F1, "F1", "Keys", "List the keys, and set sound and motion"},
    {Command::Lobby, Key::Escape, "Esc", "Lobby", "Back to the lobby; the game will wait"},
    {Command::Open, key_of('o'), "Ctrl+O", "Open", "Open a saved game or a PGN file", true},
    {Command::Save, key_of('s'), "Ctrl+S", "Save", "Save this game to a file", true},
    {Command::SaveAs, key_of('s'), "Ctrl+Shift+S", "Save as", "", true, true},
    {Command::CopyGame, key_of('c'), "Ctrl+C", "Copy the game", "", true},
    {Command::CopyPosition, key_of('c'), "Ctrl+Shift+C", "Copy the position", "", true, true},
    {Command::CopyLink, key_of('k'), platform::kInBrowser ? "Ctrl+K" : "", "Copy a link",
     "An address that opens this position, with these players", true},
    {Command::Paste, key_of('v'), "Ctrl+V", "Paste", "A game, a position or some moves", true},
    {Command::GameList, key_of('l'), on_desktop("Ctrl+L"), "List of games",
     "The opened file's games", true},
    {Command::PreviousGame, key_of('['), "[", "Previous game", "The file's previous game"},
    {Command::NextGame, key_of(']'), "]", "Next game", "The file's next game"},
    {Command::PlayOn, key_of('p'), "Ctrl+P", "Play on", "Take the game up from this move", true},
    {Command::MainLine, key_of('b'), "B", "Main line", "Back to the moves that were played"},
    {Command::Analyse, key_of('a'), "Shift+A", "Analyse", "Try variations on an analysis board",
     false, true},
    {Command::Tournament, key_of('t'), on_desktop("Ctrl+T"), "Tournament",
     platform::kRunsPrograms ? "Rank several players, or a folder of your own agents"
                             : "Rank several players",
     true},
    {Command::Puzzles, key_of('u'), "Ctrl+U", "Puzzles",
     "Solve positions from your own games, which come back until you know them", true},
    {Command::MyGames, key_of('g'), "Ctrl+G", "My games", "Every game that you played or analysed",
     true},
});

constexpr bool in_enum_order() {
  for (std::size_t i = 0; i < kCommands.size(); ++i) {
    if (kCommands[i].command != static_cast<Command>(i)) return false;
  }
  return kCommands.back().command == Command::MyGames;
}
static_assert(in_enum_order());

}  // namespace

std::span<const CommandInfo> all_commands() { return kCommands; }

const CommandInfo& info_of(Command command) { return kCommands[static_cast<std::size_t>(command)]; }

std::string key_note(Command command) {
  const std::string_view key = info_of(command).key_name;
  return key.empty() ? "" : "Key: " + std::string(key);
}

std::optional<Command> command_for(const engine::Input& input) {
  std::optional<Command> found;
  for (const CommandInfo& info : kCommands) {
    // Of the commands on one key, those that need more held down come later.
    if (info.key == input.key && !info.key_name.empty() && (input.ctrl || !info.needs_ctrl) &&
        (input.shift || !info.needs_shift)) {
      found = info.command;
    }
  }
  return found;
}

}  // namespace ply::ui
