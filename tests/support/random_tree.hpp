#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/rng.hpp"
#include "rules/game_tree.hpp"

namespace ply::test {

inline std::string random_words(Rng& rng) {
  constexpr std::array kWords{
      "é",
      "%",
      ";",
      "1-0",
      "(",
      ")",
      "[Event \"x\"]",
      "1.",
      "e4",
      "$1",
      "[%eval 0.25]",
      "\\",
      ":-}",
      "{",
      "https://example.org/an/address/that/is/longer/than/any/line/of/the/export/format"};
  std::string words;
  while (rng.below(2) == 0) words += (words.empty() ? "" : " ") + std::string(rng.pick(kWords));
  return words;
}

inline Notes random_notes(Rng& rng) {
  Notes notes{.comment = random_words(rng), .lead_in = random_words(rng)};
  while (rng.below(3) == 0) notes.marks.push_back(static_cast<Glyph>(rng.next()));
  for (const Side side : kSides) {
    if (rng.below(3) > 0) notes.clocks[side] = static_cast<double>(rng.below(40'000)) / 8;
  }
  if (rng.below(2) == 0) {
    notes.score = rng.pick(
        std::array{Score::estimate(-31), Score::win(3), Score::loss(std::nullopt), Score::draw()});
    notes.depth = static_cast<int>(rng.below(20));
    notes.thinking_seconds = 1.0 / static_cast<double>(1 + rng.below(99));
  }
  return notes;
}

/// Adds a line, or promotes, removes or annotates a node. The main line gets no null move.
inline void edit_at_random(GameTree& game, Rng& rng) {
  NodeId node = rng.pick(game.subtree());
  const std::size_t edit = rng.below(8);
  GameTree edited = game;
  if (edit == 0 && node != NodeId::Root) {
    edited.remove(node);
  } else if (edit == 1 && node != NodeId::Root) {
    edited.promote(node);
  } else if (edit < 5) {
    edited.annotate(node) = random_notes(rng);
  } else {
    Position position = game.position_at(node);
    for (std::size_t left = 1 + rng.below(8); left > 0 && !position.legal_moves().empty(); --left) {
      const bool passes = position.allows_null_move() && rng.below(20) == 0;
      node = edited.add(node, passes ? Move::None : rng.pick(position.legal_moves()));
      position = position.after(edited.move(node));
    }
  }
  if (std::ranges::count(edited.main_line(), Move::None) == 0) game = std::move(edited);
}

inline GameTree random_tree(const std::string& id, const Position& start, Rng& rng) {
  GameTree game(start);
  game.info() = {.game = id, .tags = {{"White", random_words(rng) + "\\"}}};
  for (std::size_t edits = rng.below(40); edits > 0; --edits) edit_at_random(game, rng);
  if (rng.below(2) == 0) {
    game.info().verdict = {
        rng.pick(kSides),
        rng.pick(std::array{Reason::OutOfTime, Reason::Adjudication, Reason::Resignation})};
  }
  return game;
}

/// Compares the starts, the verdicts, and every node's move, notes and place.
inline void check_same_tree(const GameTree& read, const GameTree& written) {
  CHECK(read.start().text() == written.start().text());
  CHECK(read.info().verdict == written.info().verdict);
  const std::vector<NodeId> ours = read.subtree();
  const std::vector<NodeId> theirs = written.subtree();
  REQUIRE(ours.size() == theirs.size());
  for (std::size_t i = 0; i < ours.size(); ++i) {
    CAPTURE(i);
    CHECK(read.move(ours[i]) == written.move(theirs[i]));
    CHECK(read.children(ours[i]).size() == written.children(theirs[i]).size());
    CHECK(read.notes(ours[i]) == written.notes(theirs[i]));
    CHECK((read.info().bookmark == ours[i]) == (written.info().bookmark == theirs[i]));
  }
}

}  // namespace ply::test
