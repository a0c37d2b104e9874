#include "storage/library/studies.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::storage {
namespace {

using analysis::PositionValue;

constexpr int kMostUnsearched = 8;
constexpr int kReviewsCounted = 50;

/// The text of a game that has nothing but its main line.
std::string review_key(const GameTree& game) {
  GameTree line(game.start(), game.main_line());
  line.info().game = game.info().game;
  return game_text(line);
}

std::string line_text(Position position, std::span<const Move> line) {
  std::vector<std::string> ids;
  for (const Move move : line) {
    ids.push_back(position.move_id(move));
    position = position.after(move);
  }
  return join(ids, " ");
}

std::vector<PositionValue> read_values(const sqlite::Connection& database, const GameTree& game) {
  const std::vector<Position> positions = analysis::positions_of(game);
  auto rows = database.query(
      "SELECT kind, value, margin, margin_may_grow, best_line, only_move FROM review_values "
      "WHERE review = (SELECT id FROM reviews WHERE line = ?) ORDER BY ply",
      {review_key(game)});
  std::vector<PositionValue> values;
  for (const Position& position : positions) {
    if (!rows.next()) return {};
    constexpr int kMostPoints = 1'000'000'000;
    const std::int64_t kind = rows.integer(0);
    const std::optional<int> value = rows.optional_int(1);
    if (kind < 0 || kind > 3 || (kind == 0 && !value)) return {};
    if (value && (*value < -kMostPoints || *value > kMostPoints)) return {};
    const Score score{static_cast<Score::Kind>(kind), value, rows.optional_int(2).value_or(0),
                      rows.integer(3) != 0};
    try {
      values.push_back({score, position.parse_moves(rows.text(4)), rows.integer(5) != 0});
    } catch (const InputError&) {
      return {};
    }
    if (values.back().line.empty() && values.size() < positions.size()) return {};
  }
  return values;
}

std::vector<KeptPuzzle> read_puzzles(const sqlite::Connection& database, const GameModule& game) {
  auto rows = database.query(
      "SELECT variant, position, solution, themes, origin, due, days, solved, failed, lesson "
      "FROM puzzles WHERE game = ? ORDER BY due, rowid DESC",
      {game.id});
  std::vector<KeptPuzzle> puzzles;
  while (rows.next()) {
    const auto number = [&rows](int column) {
      return std::clamp(rows.optional_int(column).value_or(0), 0, 1'000'000);
    };
    try {
      const Position position = game.position_in(rows.text(0), rows.text(1));
      const std::vector<Move> solution = position.parse_moves(rows.text(2));
      if (solution.size() % 2 == 0) continue;
      puzzles.push_back({{.position = position,
                          .solution = solution,
                          .themes = analysis::themes_named(game, split(rows.text(3))),
                          .lesson = rows.text(9)},
                         rows.text(4),
                         {number(5), number(6), number(7), number(8)}});
    } catch (const InputError&) {
      continue;  // One damaged puzzle need not keep the user from the rest.
    }
  }
  return puzzles;
}

/// Reviewed games in which the user has a side come first, and then finished games without a
/// review.
std::vector<OwnGame> read_unsearched(const sqlite::Connection& database, const GameModule& module,
                                     Modules modules) {
  std::vector<OwnGame> games;
  const auto add_from = [&](std::string_view sql) {
    for (auto rows = database.query(sql, {module.id, kMostUnsearched}); rows.next();) {
      try {
        GameTree game = parse_game(rows.text(0), modules);
        const std::string key = review_key(game);
        const auto is_same = [&](const OwnGame& other) { return review_key(other.game) == key; };
        if (game.main_line().empty() || std::ranges::any_of(games, is_same) ||
            database.integer("SELECT searched FROM reviews WHERE line = ?", {key}) != 0) {
          continue;
        }
        std::vector<PositionValue> values = read_values(database, game);
        games.push_back({std::move(game), kSides[rows.integer(1) == 0 ? 0 : 1], std::move(values)});
      } catch (const InputError&) {
        continue;  // My games reports a damaged game.
      }
    }
  };
  add_from(
      "SELECT line, side FROM reviews WHERE game = ? AND side NOT NULL AND NOT searched "
      "ORDER BY id DESC LIMIT ?");
  add_from(
      "SELECT text, human FROM games JOIN texts USING(id) WHERE game = ? AND human NOT NULL AND "
      "result != '*' AND NOT deleted ORDER BY place DESC LIMIT ?");
  return games;
}

}  // namespace

std::vector<PositionValue> find_review(Library& library, const GameTree& game) {
  std::vector<PositionValue> values;
  library.read([&](const auto& database) { values = read_values(database, game); });
  return values;
}

void keep_review(Library& library, const GameTree& game, const analysis::Review& review,
                 std::optional<Side> own) {
  if (review.progress() < 1) return;
  const std::string key = review_key(game);
  const std::vector<Position> positions = analysis::positions_of(game);
  library.write([&](const auto& database) {
    const std::int64_t id = database.integer(
        "INSERT INTO reviews(line, game) VALUES(?, ?) ON CONFLICT DO UPDATE SET game = game "
        "RETURNING id",
        {key, game.info().game});
    if (own) {
      database.run(
          "UPDATE reviews SET searched = searched AND side IS ?1, side = ?1, missed = ?2 "
          "WHERE id = ?3",
          {static_cast<std::int64_t>(*own), join(analysis::ids_of(review.missed_by(*own)), " "),
           id});
    }
    for (std::size_t ply = 0; ply < positions.size(); ++ply) {
      const PositionValue& value = review.values[ply];
      const Score score = value.score.value_or(Score{});
      database.run("INSERT OR REPLACE INTO review_values VALUES(?, ?, ?, ?, ?, ?, ?, ?)",
                   {id, static_cast<std::int64_t>(ply), static_cast<std::int64_t>(score.kind),
                    sqlite::or_null(score.value), score.margin, score.margin_may_grow ? 1 : 0,
                    line_text(positions[ply], value.line), value.only_move ? 1 : 0});
    }
  });
}

Studies read_studies(Library& library, const GameModule& game) {
  Studies studies;
  library.read([&](const auto& database) {
    studies = {read_puzzles(database, game), read_unsearched(database, game, library.modules())};
    auto rows = database.query(
        "SELECT missed FROM reviews WHERE game = ? AND searched ORDER BY id DESC LIMIT ?",
        {game.id, kReviewsCounted});
    while (rows.next()) {
      const auto themes = analysis::themes_named(game, split(rows.text(0)));
      studies.missed.insert(studies.missed.end(), themes.begin(), themes.end());
    }
  });
  return studies;
}

void keep_puzzle(Library& library, const GameModule& game, const KeptPuzzle& kept) {
  const Position& position = kept.puzzle.position;
  const analysis::Schedule& schedule = kept.schedule;
  library.write([&](const auto& database) {
    database.run(
        "INSERT INTO puzzles VALUES(?, ?, ?, ?, ?, ?, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE "
        "SET due = ?7, days = ?8, solved = ?9, failed = ?10 WHERE solved + failed < ?9 + ?10",
        {game.id, std::string(position.variant()), position.text(),
         line_text(position, kept.puzzle.solution), join(analysis::ids_of(kept.puzzle.themes), " "),
         kept.origin, schedule.due, schedule.interval, schedule.solved, schedule.failed,
         kept.puzzle.lesson});
  });
}

void note_searched(Library& library, const GameTree& game) {
  library.write([key = review_key(game)](const auto& database) {
    database.run("UPDATE reviews SET searched = 1 WHERE line = ?", {key});
  });
}

}  // namespace ply::storage
