#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "play/game_module.hpp"
#include "rules/game_tree.hpp"

// All text here is UTF-8 and a user's own. Games are indexed from 0, and numbered from 1 in
// messages.
namespace ply::storage {

/// Why one game of a file cannot be loaded.
struct GameError {
  std::size_t line = 0;  // from 1; 0 when it is not known
  std::string move;      // "12... Nf9"; empty when no move is at fault
  std::string message;   // whole: "game 3, line 57, move 12...: 'Nf9' is not a move ..."
};

/// One row in a list of games. What the file does not say is empty.
struct GameSummary {
  const GameModule* game = nullptr;  // null only with an error
  PerSide<std::string> players;
  std::string event;
  std::string date;
  std::string result;  // "1-0", "0-1", "1/2-1/2" or "*"
  /// The length of the main line and its last position, as far as it could be read.
  std::size_t plies = 0;
  std::string position;
  std::optional<GameError> error;
};

/// The games in a file or a pasted text. It is immutable, so any thread may use it.
class Collection {
 public:
  virtual ~Collection() = default;

  /// At least one, in the order of the file.
  virtual std::span<const GameSummary> games() const = 0;
  /// Those about the whole file, and then the first few about its games.
  virtual std::span<const std::string> warnings() const = 0;
  /// Those about the whole file. One about the encoding comes first.
  virtual std::span<const std::string> general_warnings() const = 0;
  /// Whether some bytes did not decode, so that another encoding is worth offering.
  virtual bool misencoded() const = 0;

  // These three read one game again, which takes well under a frame for any real game.
  virtual Tags tags(std::size_t index) const = 0;
  /// Throws InputError for a game with an error. Its main line has no null move.
  virtual GameTree load(std::size_t index) const = 0;
  /// Such as that a variation could not be read.
  virtual std::vector<std::string> warnings_about(std::size_t /*index*/) const { return {}; }

  /// Whether with_added() can take a game with this id. PGN holds only chess.
  virtual bool can_add(std::string_view /*game*/) const { return true; }

  // These give the bytes of the whole file, in its encoding, so call them off the frame's thread.
  // Every other game keeps its bytes. They throw InputError rather than lose anything.
  virtual std::string bytes() const = 0;
  /// `game` is added instead where game `index` is damaged, starts elsewhere, or has text that
  /// load() does not give.
  virtual std::string with_replaced(std::size_t index, const GameTree& game) const = 0;
  virtual std::string with_added(const GameTree& game) const = 0;
};

struct OpenOptions {
  std::string encoding;  // any name that iconv knows; empty for UTF-8
  /// Called often on the opening thread, with a share from 0 to 1. May be empty.
  std::function<void(double)> on_progress;
  std::stop_token stop;
};

/// The ways to read and write games. games/file_formats.hpp has the one that knows them all.
struct FileFormats {
  /// Both may take seconds, and give null when stopped. They throw InputError for an unknown
  /// encoding, and for input that is unreadable, too large or without any game.
  std::shared_ptr<const Collection> (*open_file)(const std::string& path, const OpenOptions&);
  std::shared_ptr<const Collection> (*open_text)(std::string bytes, const OpenOptions&);
  /// One game, as UTF-8 text for a new file or the clipboard.
  std::string (*text_of)(const GameTree&);
  /// A game of a match as PGN, with each move's score and time as its comment, and `ending` after
  /// the last. Only for a game whose files are PGN.
  std::string (*match_pgn_of)(GameTree, std::string_view ending);
  /// How the name of such a file ends: ".pgn" or ".json".
  std::string (*extension_of)(const GameModule&);
};

}  // namespace ply::storage
