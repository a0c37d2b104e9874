// A file of self-play games, of either version.
#include "games/chess/tune/self_play.hpp"

#include "fuzz/target.hpp"
#include "games/chess/notation.hpp"

namespace ply::fuzz {
namespace {

std::string bytes_of(const chess::engine::SelfPlayFile& file) {
  std::string bytes = header_line(file.terms);
  for (const auto& game : file.games) bytes += game_bytes(game);
  return bytes;
}

void fuzz_self_play(std::string_view input) {
  const auto file = accepted([&] { return chess::engine::parse_self_play(input); });
  if (!file) return;
  for (const auto& game : file->games) {
    std::vector<Move> line = game.opening;
    for (const auto& turn : game.turns) line.push_back(turn.move);
    require_legal(chess::start_position(), line);
  }
  const std::string bytes = bytes_of(*file);
  require(bytes_of(chess::engine::parse_self_play(bytes)) == bytes, "the games read back");
}

const Target kSelfPlay("self_play", fuzz_self_play);

}  // namespace
}  // namespace ply::fuzz
