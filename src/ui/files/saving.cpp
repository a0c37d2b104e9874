#include "ui/files/saving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "storage/comparison.hpp"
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

struct Draft {
  std::optional<std::string> bytes;  // none when the file has the game already
  std::size_t index = 0;
  std::size_t games_before = 0;
};

Draft draft_into(const storage::Collection& file, const SaveOrder& order) {
  const std::size_t count = file.games().size();
  if (!file.can_add(order.game.info().game)) {
    throw InputError("that kind of file cannot hold this game; name a .json file");
  }
  const bool from_here = order.source && order.source->file.path == order.path;
  const auto index = from_here ? find_again(*order.source, file) : std::nullopt;
  if (index) {
    const GameTree stored = file.load(*index);
    if (storage::same_record(stored, order.game)) return {std::nullopt, *index, count};
    // What was written into the game since it was read must not be lost.
    const bool as_read =
        storage::same_record(stored, order.source->file.games->load(order.source->index));
    if (as_read && storage::may_replace(stored, order.game)) {
      return {file.with_replaced(*index, order.game), *index, count};
    }
  }
  return {file.with_added(order.game), count, count};
}

}  // namespace

std::optional<std::size_t> find_again(const GameSource& source, const storage::Collection& now) {
  const auto moves = source.file.games->load(source.index).main_line();
  const auto is_it = [&](std::size_t index) {
    const storage::GameSummary& game = now.games()[index];
    return !game.error && identity_of(game) == identity_of(source.summary()) &&
           now.load(index).main_line() == moves;
  };
  if (source.index < now.games().size() && is_it(source.index)) return source.index;
  for (std::size_t index = 0; index < now.games().size(); ++index) {
    if (is_it(index)) return index;
  }
  return std::nullopt;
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
    draft = draft_into(*file.games, order);
    if (!draft.bytes && has_contents(order.path)) {
      return SaveReceipt{name + " has this game already.", GameSource{file, draft.index}};
    }
    if (!draft.bytes) draft.bytes = file.games->bytes();
  } else {
    file.encoding.clear();
    const bool as_save = lower_case(fs::path(order.path).extension().string()) == ".json";
    draft.bytes = as_save ? storage::file_text(order.game) : formats.text_of(order.game);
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
  file.path = platform::real_path(order.path).string();
  receipt.source = GameSource{file, index};
  return receipt;
}

}  // namespace ply::ui
