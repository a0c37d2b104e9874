#include <doctest/doctest.h>

#include "core/text.hpp"
#include "games/chess/pgn/opening.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/pgn/writer.hpp"
#include "support/random_tree.hpp"

namespace ply::chess::pgn {
namespace {

/// PGN has no place for scores or the waiting side's clock. The start has only a comment, and only
/// a variation has a lead-in.
GameTree random_game(Rng& rng) {
  const Position start = parse_position(rng.pick(std::array{kStartFen, kKiwipete, kPromotions}));
  GameTree game = test::random_tree("chess", start, rng);
  for (const NodeId node : game.subtree()) {
    const Notes all = std::exchange(game.annotate(node), {});
    Notes& notes = game.annotate(node);
    notes.comment = all.comment;
    if (node == NodeId::Root) continue;
    const Side mover = game.position_at(game.parent(node)).side_to_move();
    notes.marks = all.marks;
    notes.clocks[mover] = all.clocks[mover];
    if (game.first_child(game.parent(node)) != node) notes.lead_in = all.lead_in;
  }
  return game;
}

std::size_t plies_in_file(std::string_view text) {
  std::size_t plies = 0;
  for (Reader reader(text); const auto record = reader.next();) {
    plies += record->game.subtree().size() - 1;
  }
  return plies;
}

TEST_CASE("a tree that was edited at random is written and read back the same") {
  Rng rng(2);
  for (int round = 0; round < 200; ++round) {
    const GameTree game = random_game(rng);
    const std::string text = write(game);
    CAPTURE(text);
    const auto file = opened(text);
    REQUIRE(file->games().size() == 1);
    CHECK(file->warnings().empty());
    CHECK(file->load(0).info().tag("White") == game.info().tag("White"));
    test::check_same_tree(file->load(0), game);
    for (const std::string_view line : split(text, "\n")) {
      CHECK((line.size() < 80 || line.starts_with('[') || split(line).size() == 1));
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

    const GameTree stored = file->load(index);
    const std::vector<NodeId> line = stored.path_to(stored.end_of_line());
    const std::size_t kept = rng.below(line.size());
    const Position fork = stored.position_at(line[kept]);
    if (fork.legal_moves().empty()) continue;
    const GameTree played =
        played_on(*file, index, kept, fork.move_id(rng.pick(fork.legal_moves())));
    std::string changed;
    if (refusal_of([&] { changed = file->with_replaced(index, played); }) != "accepted") continue;
    CAPTURE(changed);
    const auto again = opened(changed);
    const bool added = again->games().size() > file->games().size();
    const std::size_t saved = added ? file->games().size() : index;
    REQUIRE(again->games().size() == file->games().size() + (added ? 1 : 0));
    CHECK(again->games()[saved].position == played.final_position().text());
    CHECK(again->load(saved).subtree().size() == played.subtree().size());
    CHECK(plies_in_file(changed) >= plies_in_file(text));
    for (std::size_t other = 0; other < file->games().size(); ++other) {
      CHECK((other == saved || again->games()[other].position == file->games()[other].position));
    }
    if (!added) ++saves;
  }
  CHECK(saves > 200);
}

}  // namespace
}  // namespace ply::chess::pgn
