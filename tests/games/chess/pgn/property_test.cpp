#include <doctest/doctest.h>

#include "core/text.hpp"
#include "games/chess/pgn/opening.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/pgn/writer.hpp"

namespace ply::chess::pgn {
namespace {

std::string random_comment(Rng& rng) {
  constexpr std::array kWords{"é", "%", ";", "1-0", "(", ")", "[Event \"x\"]", "1.", "e4", "$1"};
  std::string comment;
  while (rng.below(3) == 0) append_words(comment, rng.pick(kWords));
  return comment;
}

std::vector<NotedMove> random_line(Board board, int depth, Rng& rng) {
  std::vector<NotedMove> moves;
  for (std::size_t left = 1 + rng.below(depth == 0 ? 60 : 5); left > 0 && board.has_moves();
       --left) {
    const bool passes = !board.in_check() && rng.below(100) == 0;
    NotedMove noted{passes ? kNullMove : rng.pick(board.moves()), random_comment(rng)};
    while (rng.below(6) == 0) noted.glyphs.push_back(static_cast<Glyph>(rng.next()));
    while (depth < 3 && rng.below(7) == 0) {
      noted.variations.push_back({random_comment(rng), random_line(board, depth + 1, rng)});
    }
    play_or_pass(board, noted.move);
    moves.push_back(std::move(noted));
  }
  return moves;
}

Game random_game(Rng& rng) {
  Game game{.tags = {{"White", random_comment(rng) + "\\"}},
            .start = parse_fen(rng.pick(std::array{kStartFen, kKiwipete, kPromotions})),
            .opening_comment = random_comment(rng)};
  game.moves = random_line(game.start, 0, rng);
  return game;
}

void check_same_line(std::span<const NotedMove> read, std::span<const NotedMove> written) {
  REQUIRE(read.size() == written.size());
  for (std::size_t ply = 0; ply < read.size(); ++ply) {
    CHECK(read[ply].move == written[ply].move);
    CHECK(read[ply].glyphs == written[ply].glyphs);
    CHECK(split(read[ply].comment) == split(written[ply].comment));
    REQUIRE(read[ply].variations.size() == written[ply].variations.size());
    for (std::size_t i = 0; i < read[ply].variations.size(); ++i) {
      const Line& line = written[ply].variations[i];
      CHECK(split(read[ply].variations[i].opening_comment) == split(line.opening_comment));
      check_same_line(read[ply].variations[i].moves, line.moves);
    }
  }
}

std::size_t count_plies(std::span<const NotedMove> moves) {
  std::size_t plies = moves.size();
  for (const NotedMove& noted : moves) {
    for (const Line& line : noted.variations) plies += count_plies(line.moves);
  }
  return plies;
}

std::size_t plies_in_file(std::string_view text) {
  std::size_t plies = 0;
  for (Reader reader(text); const auto record = reader.next();) {
    plies += count_plies(record->game.moves);
  }
  return plies;
}

TEST_CASE("what is written reads back the same") {
  Rng rng(2);
  for (int round = 0; round < 200; ++round) {
    const Game game = random_game(rng);
    const std::string text = write(game);
    CAPTURE(text);
    Reader reader(text);
    const ParsedGame record = reader.next().value();
    CHECK_FALSE(record.error);
    CHECK(record.warnings.empty());
    CHECK(record.tag("White") == game.tags.at("White"));
    check_same_line(record.game.moves, game.moves);
    CHECK_FALSE(reader.next());
    for (const std::string_view line : split(text, "\n")) {
      CHECK((line.size() < 80 || line.starts_with("[FEN")));
    }
  }
}

TEST_CASE("a damaged file opens, and playing on from any of its games loses no move") {
  constexpr std::array kDamage{"{",    "}",    "(",  ")",         "[",    "]", "\"",
                               "\\",   ";",    "\n", "\n\n1. ",   "*",    "%", "$",
                               " -- ", "\xFF", "\r", "[Event \"", " 1-0 "};
  Rng rng(3);
  int saves = 0;
  for (int round = 0; round < 600; ++round) {
    std::string text = write(random_game(rng));
    text += write(random_game(rng));
    text = mangled(text, rng);
    for (std::size_t edits = rng.below(3); edits > 0; --edits) {
      const std::size_t place = rng.below(text.size());
      const std::size_t removed = rng.below(12);
      text.replace(place, removed, rng.pick(kDamage));
    }
    CAPTURE(text);
    const auto file = opened(text);
    const std::size_t index = rng.below(file->games().size());
    if (file->games()[index].error) continue;

    storage::SavedGame played = file->load(index).game;
    played = played_on(*file, index, rng.below(played.moves.size() + 1), "");
    const std::vector<Move> legal = played.final_position().legal_moves();
    if (legal.empty()) continue;
    played.moves.push_back(rng.pick(legal));
    const std::string changed = file->with_replaced(index, played);
    CAPTURE(changed);
    const auto again = opened(changed);
    REQUIRE(again->games().size() == file->games().size());
    REQUIRE_FALSE(again->games()[index].error);
    CHECK(plies_in_file(changed) == plies_in_file(text) + (changed == text ? 0 : 1));
    if (changed == text) continue;
    CHECK(opened(file->text_of(index, played))->games()[0].position ==
          played.final_position().text());
    CHECK(again->games()[index].position == played.final_position().text());
    ++saves;
  }
  CHECK(saves > 200);
}

}  // namespace
}  // namespace ply::chess::pgn
