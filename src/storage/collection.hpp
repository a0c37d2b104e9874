#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "storage/saved_game.hpp"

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

/// What a record says about one move.
struct MoveNotes {
  std::string marks;                    // "!?", or "?! +/-"
  std::string comment;                  // on one line, without commands such as [%clk ...]
  std::optional<double> clock_seconds;  // the mover's time after the move
  std::vector<std::string> variations;  // each instead of the move: "12... Nf6 13. e5 (13. d3)"
  std::vector<std::vector<Move>> variation_moves;  // of each, as far as a null move
};

struct LoadedGame {
  SavedGame game;
  std::string introduction;           // the comment before the first move
  std::vector<MoveNotes> notes;       // one for each move of `game`
  std::vector<std::string> warnings;  // such as that only a part can be shown
};

/// The games in a file or a pasted text. It is immutable, so any thread may use it.
class Collection {
 public:
  virtual ~Collection() = default;

  /// At least one, in the order of the file.
  virtual std::span<const GameSummary> games() const = 0;
  /// Those about the whole file, and then the first few about its games.
  virtual std::span<const std::string> warnings() const = 0;
  /// Only the former. One about the encoding comes first.
  virtual std::span<const std::string> general_warnings() const = 0;
  /// Whether some bytes did not decode, so that another encoding is worth offering.
  virtual bool misencoded() const = 0;

  // These three read one game again, which takes well under a frame for any real game.
  virtual Tags tags(std::size_t index) const = 0;
  /// Throws InputError for a game with an error.
  virtual LoadedGame load(std::size_t index) const = 0;
  /// That game alone, played on as `played`, with its tags, comments and variations: the UTF-8
  /// text for a new file or the clipboard. A game that starts elsewhere is written by itself.
  virtual std::string text_of(std::size_t index, const SavedGame& played) const = 0;

  /// Whether with_added() can take a game of this kind. PGN holds only chess.
  virtual bool can_add(const GameModule& game) const = 0;
  // These two give the bytes of the whole file, in its encoding, so call them off the frame's
  // thread. They throw InputError rather than lose anything.
  /// New moves extend the main line, or become it, with the old continuation as a variation.
  /// `played` is added at the end instead where game `index` is damaged or starts elsewhere, or
  /// where the file has no variations to keep its continuation in.
  virtual std::string with_replaced(std::size_t index, const SavedGame& played) const = 0;
  virtual std::string with_added(const SavedGame& game) const = 0;
  /// Adds game `index` of `from`, played on as `played`, with what this format can hold of its
  /// notes.
  virtual std::string with_copied(const Collection& /*from*/, std::size_t /*index*/,
                                  const SavedGame& played) const {
    return with_added(played);
  }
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
  std::string (*text_of)(const SavedGame&);
  /// How the name of such a file ends: ".pgn" or ".json".
  std::string (*extension_of)(const GameModule&);
};

}  // namespace ply::storage
