#include "ui/files/saving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "storage/game_file.hpp"

namespace ply::ui {
namespace {

namespace fs = std::filesystem;

auto stamp_of(const std::string& path) {
  std::error_code absent;
  return std::pair(fs::last_write_time(path, absent), fs::file_size(path, absent));
}

bool has_contents(const std::string& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && fs::file_size(path, absent) > 0;
}

auto identity_of(const storage::GameSummary& game) {
  return std::tie(game.game, game.players.items, game.event, game.date, game.result, game.plies,
                  game.position);
}

enum class Change : std::uint8_t { None, InPlace, NewGame };

/// Somebody's record of a finished game is never given another course or another result.
Change change_to(const GameSource& source, const storage::SavedGame& played) {
  if (source.own) return Change::InPlace;
  const storage::SavedGame stored = source.file.games->load(source.index).game;
  if (stored.moves == played.moves && stored.verdict == played.verdict) return Change::None;
  const std::string& result = source.summary().result;
  return result.empty() || result == "*" ? Change::InPlace : Change::NewGame;
}

struct Draft {
  std::optional<std::string> bytes;  // none when the file has the game already
  std::size_t index = 0;
  std::size_t games_before = 0;
};

Draft merged(const storage::Collection& file, const SaveOrder& order) {
  const std::size_t count = file.games().size();
  const bool from_here = order.source && order.source->file.path == order.path;
  const auto index = from_here ? find_again(*order.source, file) : std::nullopt;
  if (index) {
    const Change change = change_to(*order.source, order.game);
    if (change == Change::None) return {std::nullopt, *index, count};
    if (change == Change::InPlace) return {file.with_replaced(*index, order.game), *index, count};
  }
  if (!file.can_add(*order.game.game)) {
    throw InputError(
        fmt::format("that kind of file cannot hold a game of {}", order.game.game->title));
  }
  if (index || !order.source) return {file.with_added(order.game), count, count};
  return {file.with_copied(*order.source->file.games, order.source->index, order.game), count,
          count};
}

}  // namespace

std::optional<std::size_t> find_again(const GameSource& source, const storage::Collection& now) {
  const auto moves = source.file.games->load(source.index).game.moves;
  const auto is_it = [&](std::size_t index) {
    const storage::GameSummary& game = now.games()[index];
    return !game.error && identity_of(game) == identity_of(source.summary()) &&
           now.load(index).game.moves == moves;
  };
  if (source.index < now.games().size() && is_it(source.index)) return source.index;
  for (std::size_t index = 0; index < now.games().size(); ++index) {
    if (is_it(index)) return index;
  }
  return std::nullopt;
}

std::string game_as_text(const storage::FileFormats& formats, const storage::SavedGame& game,
                         const std::optional<GameSource>& source, const std::string& extension) {
  const bool as_save = extension == ".json" || formats.extension_of(*game.game) == ".json";
  if (source) {
    std::string text = source->file.games->text_of(source->index, game);
    if (storage::looks_like_game_file(text) == as_save) return text;
  }
  return as_save ? storage::file_text(game) : formats.text_of(game);
}

std::optional<SaveReceipt> save_game(const storage::FileFormats& formats, const SaveOrder& order,
                                     const storage::OpenOptions& options) {
  const auto half = [&](double from, const std::string& encoding, std::stop_token stop) {
    const auto report = [&options, from](double share) {
      if (options.on_progress) options.on_progress(from + share / 2);
    };
    return storage::OpenOptions{encoding, report, std::move(stop)};
  };
  const auto stamp = stamp_of(order.path);
  const std::string name = in_quotes(fs::path(order.path).filename().string());
  OpenedFile file{nullptr, order.path, order.encoding};
  if (order.keep_contents && has_contents(order.path)) {
    file.games = formats.open_file(order.path, half(0, file.encoding, options.stop));
    if (!file.games) return std::nullopt;
  } else if (order.source && order.source->file.path == order.path) {
    file = order.source->file;  // It has been deleted or emptied: its other games go back too.
  }

  Draft draft;
  if (file.games) {
    draft = merged(*file.games, order);
    if (!draft.bytes && has_contents(order.path)) {
      return SaveReceipt{name + " has this game already.", GameSource{file, draft.index}, false};
    }
    if (!draft.bytes) draft.bytes = file.games->with_replaced(draft.index, order.game);
  } else {
    file.encoding.clear();
    draft.bytes = game_as_text(formats, order.game, order.source,
                               lower_case(fs::path(order.path).extension().string()));
  }
  if (options.stop.stop_requested()) return std::nullopt;
  if (stamp_of(order.path) != stamp) throw InputError("another program is changing the file");
  write_file(order.path, *draft.bytes);

  SaveReceipt receipt{"Saved " + name};
  try {
    // Too late to stop: the next save must know where the game now is.
    file.games = formats.open_text(std::move(*draft.bytes), half(0.5, file.encoding, {}));
  } catch (const InputError&) {
    return receipt;  // It has outgrown a limit.
  }
  const std::size_t count = file.count();
  const std::size_t index =
      count > draft.games_before ? count - 1 : std::min(draft.index, count - 1);
  if (count > 1) {
    receipt.message +=
        fmt::format(", as game {} of {}", with_commas(index + 1), with_commas(count));
  }
  std::error_code unresolved;
  if (const auto real = fs::canonical(order.path, unresolved); !unresolved) file.path = real;
  receipt.source = GameSource{file, index};
  return receipt;
}

}  // namespace ply::ui
