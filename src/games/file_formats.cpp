#include "games/file_formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "games/chess/module/module.hpp"
#include "games/chess/pgn/collection.hpp"
#include "games/chess/pgn/writer.hpp"
#include "storage/binary_formats.hpp"
#include "storage/save_collection.hpp"
#include "storage/text_collection.hpp"

namespace ply {
namespace {

using Opened = std::shared_ptr<const storage::Collection>;

constexpr std::size_t kBytesSniffed = 4096;

bool is_chess(std::string_view id) { return id == chess::game_module().id; }

std::string new_file_text(const GameTree& game) {
  return is_chess(game.info().game) ? chess::pgn::write(game) : storage::file_text(game);
}

std::string new_file_extension(const GameModule& game) {
  return is_chess(game.id) ? ".pgn" : ".json";
}

/// PGN may begin with a comment that begins with a quotation, but no colon follows that.
bool is_save(std::string_view text) {
  if (!storage::looks_like_game_file(text)) return false;
  const std::size_t key_end = text.find('"', text.find('"') + 1);
  if (key_end == std::string_view::npos) return true;
  const std::string_view rest = trim(text.substr(key_end + 1));
  return rest.empty() || rest.starts_with(':');
}

/// Its errors are clauses about "it".
Opened open_bytes(std::string bytes, const storage::OpenOptions& options) {
  if (bytes.size() > storage::kMaxFileMb << 20) {
    throw InputError(fmt::format("it is too large; the limit is {} MB", storage::kMaxFileMb));
  }
  storage::refuse_binary_format(bytes);
  storage::SourceText source(std::move(bytes), options.encoding, options.stop);
  if (options.stop.stop_requested()) return nullptr;
  const std::string_view text = source.text();
  if (trim(without_bom(text)).empty()) throw InputError("it is empty");
  const bool binary = text.substr(0, kBytesSniffed).find('\0') != std::string_view::npos;
  const bool garbled = source.first_undecoded() || text.find('\0') != std::string_view::npos;
  Opened games = is_save(text)
                     ? storage::open_saves(std::move(source), all_games(), options)
                     : chess::pgn::open_games(std::move(source), chess::game_module(), options);
  if (options.stop.stop_requested()) return nullptr;
  // Binary data can pass for a move or a comment by chance, but not for a tag, nor for two moves.
  const bool tagged = binary && text.find("[Event \"") != std::string_view::npos;
  const auto is_game = [tagged](const storage::GameSummary& game) {
    return !game.error && (tagged || game.plies > 1);
  };
  if (binary && std::ranges::none_of(games->games(), is_game)) {
    throw InputError(
        fmt::format("it is not plain text; export a database, such as ChessBase's, as PGN, or if "
                    "it is text, {}",
                    storage::kEncodingAdvice));
  }
  if (!games->games().empty()) return games;
  throw InputError(fmt::format("it holds no game, either as PGN or as a save of the arcade{}{}",
                               garbled ? "; if it is text, " : "",
                               garbled ? storage::kEncodingAdvice : ""));
}

Opened open_named(std::string_view name, std::string bytes, const storage::OpenOptions& options) {
  try {
    return open_bytes(std::move(bytes), options);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot open {}: {}", name, error.what()));
  }
}

Opened open_games_file(const std::string& path, const storage::OpenOptions& options) {
  storage::check_encoding(options.encoding);
  return open_named(in_quotes(path), read_file(path, storage::kMaxFileMb), options);
}

Opened open_games_text(std::string bytes, const storage::OpenOptions& options) {
  storage::check_encoding(options.encoding);
  return open_named("the text", std::move(bytes), options);
}

}  // namespace

const storage::FileFormats& file_formats() {
  static constexpr storage::FileFormats kFormats{open_games_file, open_games_text, new_file_text,
                                                 chess::pgn::write_match_game, new_file_extension};
  return kFormats;
}

}  // namespace ply
