#include "storage/game_file.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "arena/series.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "play/game_session.hpp"
#include "storage/comparison.hpp"
#include "storage/restore.hpp"
#include "support/data.hpp"
#include "support/random_tree.hpp"

namespace ply::storage {
namespace {

using doctest::Contains;

std::string sample_file() { return read_file(test::fixture("storage/fixtures/games_v1.json"), 1); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

struct Entry {
  std::string text;
  std::size_t line = 0;
  std::optional<GameTree> game;
  std::string error;
};

std::vector<Entry> entries_of(std::string_view text) {
  std::vector<Entry> entries;
  for (const ListItem& item : split_games(text)) {
    Entry& entry = entries.emplace_back(Entry{std::string(item.text), item.line});
    try {
      entry.game = parse_game(item.text, all_games());
    } catch (const InputError& error) {
      entry.error = error.what();
    }
  }
  return entries;
}

std::string with_game(std::string_view text, std::size_t index, const GameTree& game) {
  return edited(text, edits_to_store(text, index, game));
}

std::string upgraded_sample() {
  return replaced(sample_file(), R"("version":1)", R"("version":2)");
}

std::string rewritten(std::string_view text) {
  std::vector<std::string> entries;
  for (const Entry& entry : entries_of(text)) {
    entries.push_back(entry.game ? game_text(*entry.game) : entry.error);
  }
  return file_text(entries);
}

GameTree sample_game(std::size_t index) { return entries_of(sample_file()).at(index).game.value(); }

TEST_CASE("version 1 of the file of games is read, and its games are written byte for byte") {
  CHECK(rewritten(sample_file()) == upgraded_sample());
  const GameTree chess = sample_game(0);
  CHECK(chess.start().line_name(chess.main_line()) == "e4 e5 Nf3");
  CHECK(chess.info().tag("Event") == "Café \"night\"");
  CHECK(sample_game(1).info().verdict == Outcome{Side::First, Reason::Resignation});
  CHECK_FALSE(sample_game(2).info().verdict);
}

TEST_CASE("version 2 of the file of games is read, and written byte for byte") {
  const std::string text = read_file(test::fixture("storage/fixtures/games_v2.json"), 1);
  CHECK(rewritten(text) == text);
  const GameCursor cursor(entries_of(text).at(0).game.value());
  CHECK(cursor.position_at(0).line_name(cursor.moves()) == "e4 c5 -- d5");
  CHECK(cursor.ply() == 3);
  CHECK(cursor.notes_at(1) ==
        Notes{.comment = "Best by test", .marks = {1, 14}, .clocks = {{298.5, std::nullopt}}});
  CHECK(cursor.notes_at(2).lead_in == "Sharper is");
  CHECK(entries_of(text).at(1).game.value().notes(NodeId{1}).score == Score::win(7));
}

TEST_CASE("a tree that was edited at random is saved and read back exactly") {
  Rng rng(1);
  for (int round = 0; round < 300; ++round) {
    const GameModule& module = *rng.pick(all_games());
    GameTree game = test::random_tree(module.id, module.start_position(), rng);
    if (rng.below(2) == 0) game.info().time_control = TimeControl::parse("60+1");
    const NodeId shown = rng.pick(game.subtree());
    if (shown != game.end_of_line()) game.info().bookmark = shown;
    const std::string text = game_text(game);
    CAPTURE(text);
    GameTree read = parse_game(text, all_games());
    test::check_same_tree(read, game);
    read.info().bookmark = game.info().bookmark;
    CHECK(read.info() == game.info());
  }
}

TEST_CASE("variations of any depth are saved without nesting") {
  GameTree game(find_game("chess").start_position());
  game.info().game = "chess";
  const std::vector<Move> cycle = game.start().parse_moves("Nf3 Nf6 Ng1 Ng8");
  NodeId node = NodeId::Root;
  for (std::size_t ply = 0; ply < 5'000; ++ply) {
    game.add(node, cycle[ply % cycle.size()]);
    node = game.add(node, cycle[ply % cycle.size()]);
  }
  test::check_same_tree(parse_game(game_text(game), all_games()), game);
  game.annotate(node).comment.assign(kMaxGameMb << 20, 'x');
  CHECK_THROWS_WITH(file_text(game), Contains("the limit for a game is 2 MB"));
  const auto oversized = file_formats().open_text(file_text(std::array{game_text(game)}), {});
  CHECK_THROWS_WITH(oversized->load(0), Contains("the limit for a game is 2 MB"));
}

TEST_CASE("a variation may be longer than a main line, as in PGN") {
  GameTree game(find_game("chess").start_position());
  game.info().game = "chess";
  const std::vector<Move> cycle = game.start().parse_moves("Nf3 Nf6 Ng1 Ng8");
  NodeId node = NodeId::Root;
  game.add(node, game.start().parse_move("e4"));
  for (std::size_t ply = 0; ply <= kMaxPlies; ++ply) node = game.add(node, cycle[ply % 4]);
  CHECK(parse_game(file_entry(game), all_games()).next_id() == game.next_id());
}

TEST_CASE("bad variations and notes are refused by name") {
  const auto damage = std::to_array<std::array<const char*, 2>>({
      {R"("variations":[{"after":2,"moves":["d2d4"]}])", "'after' should be"},
      {R"("variations":[{"after":1,"moves":["e7e5"]}])", "no move to stand in for"},
      {R"("variations":[{"after":0,"moves":["e7e5"]}])", "move 2"},
      {R"("variations":[7])", "'after' should be"},
      {R"("notes":[{"move":2}])", "'move' should be"},
      {R"("notes":[{"move":1,"marks":[256]}])", "from 0 to 255"},
      {R"("notes":[{"move":1,"score":{"kind":"big"}}])", "not a kind of score"},
      {R"("bookmark":-1)", "'bookmark' should be"},
      {R"("moves":["--"])", "move 1"},
  });
  for (const auto& [field, message] : damage) {
    const std::string entry = R"({"game":"chess","moves":["e2e4"],)" + std::string(field) + "}";
    CHECK_THROWS_WITH_AS(parse_game(entry, all_games()), Contains(message), InputError);
  }
}

TEST_CASE("a damaged game is found in a file of any layout") {
  for (const std::string space : {"", "\n  "}) {
    const std::string game = fmt::format(R"({0}{{"game":"connect4",{0}  "moves":["4"]}})", space);
    const std::string text =
        fmt::format(R"({{"format":"plyground-games","version":1,"games":[{0},{1},{0}{2}]}})", game,
                    replaced(game, "]", ""), space);
    const auto entries = entries_of(text);
    REQUIRE(entries.size() == 3);
    CHECK((entries[0].game && !entries[1].game && entries[2].game));
  }
}

TEST_CASE("storing a game in a file of version 1 changes only that game and the version") {
  CHECK(with_game(sample_file(), 1, sample_game(1)) == upgraded_sample());
}

TEST_CASE("every ending off the board is saved with its reason") {
  using enum Reason;
  for (const Outcome verdict :
       {Outcome{Side::Second, Resignation}, Outcome{Side::First, OutOfTime},
        Outcome{Side::First, IllegalMove}, Outcome{Side::Second, EngineFailure},
        Outcome{std::nullopt, Adjudication}, Outcome{std::nullopt, Agreement}}) {
    GameTree game = sample_game(0);
    game.info().verdict = verdict;
    CHECK(parse_game(game_text(game), all_games()).info().verdict == verdict);
  }
}

TEST_CASE("a file of games reads the same with a BOM, CRLF, or its keys in another order") {
  std::string windows = "\xEF\xBB\xBF\r\n";
  for (const char c : sample_file()) windows += c == '\n' ? "\r\n" : std::string(1, c);
  CHECK(looks_like_game_file(windows));
  CHECK(rewritten(windows) == upgraded_sample());
  const std::string sorted =
      replaced(replaced(sample_file(), R"("version":1,)", ""), "\n]}", R"(], "version": 1})");
  CHECK(rewritten(sorted) == upgraded_sample());
  CHECK_FALSE(looks_like_game_file("{A comment} 1. e4"));
}

TEST_CASE("a damaged game is named, the others load, and saving one of them keeps it") {
  const auto damage = std::to_array<std::array<const char*, 3>>({
      {R"("5","3")", R"("5","8")", "move 2"},
      {R"("5","3")", R"("5" "3")", "not valid JSON"},
      {R"("5","3")", "5,3", "in quotes"},
      {R"("3"])", R"("3")", "not valid JSON"},
      {R"(["5")", R"("5")", "not valid JSON"},
      {R"("5","3")", R"("5,"3")", "not valid JSON"},
      {R"({"game":"connect4")", R"("game":"connect4")", "not valid JSON"},
      {"connect4", "go", "unknown game 'go'"},
      {"resignation", "line", "do not end the game"},
      {R"("position":"44")", R"("position":44)", "'position' should be text"},
  });
  for (const auto& [good, bad, message] : damage) {
    const std::string text = replaced(sample_file(), good, bad);
    const auto entries = entries_of(text);
    REQUIRE(entries.size() == 3);
    CHECK(entries[1].line == 3);
    CHECK(doctest::String(entries[1].error.c_str()) == Contains(message));
    CHECK((entries[0].game && entries[2].game));

    const auto after = entries_of(with_game(text, 2, sample_game(0)));
    CHECK(after.at(1).text == entries[1].text);
    CHECK(after.at(2).text == entries[0].text);
    CHECK(split_games(with_game(text, 3, sample_game(0))).size() == 4);
  }
}

TEST_CASE("a file that is cut short anywhere says so, and gives the games before the cut") {
  const std::string whole = sample_file();
  const auto games = split_games(whole);
  const auto first = static_cast<std::size_t>(games[0].text.data() - whole.data());
  for (std::size_t size = 0; size < first - 1; ++size) {
    CHECK_THROWS_AS(split_games(whole.substr(0, size)), InputError);
  }
  for (std::size_t size = first; size < first + games[0].text.size() + 40; ++size) {
    const auto entries = entries_of(whole.substr(0, size));
    CHECK(entries.at(0).game.has_value() == (size >= first + games[0].text.size()));
    if (!entries.back().game) CHECK(entries.back().error == "it is cut short");
  }
}

TEST_CASE("another format, a newer version and anything past a limit are refused by name") {
  const auto refused = [](const std::string& text, const char* message) {
    CHECK_THROWS_WITH_AS(split_games(text), Contains(message), InputError);
  };
  refused(" \n", "empty");
  refused(R"({"games":[]})", "plyground-games");
  refused(R"({"format":"plyground-games","version":3,"records":{}})", "version 3, from a newer");
  refused(replaced(sample_file(), R"("version":1)", R"("version":"1")"), "'version' should be");
  refused(std::string(100'000, '['), "nested too deeply");
  refused(file_text(std::vector<std::string>(kMaxGames + 1, "0")), "too many games");
  const std::string moves = join(std::vector<std::string>(kMaxPlies + 1, R"("1")"));
  CHECK_THROWS_WITH(parse_game(R"({"game":"chess","moves":[)" + moves + "]}", all_games()),
                    Contains("the limit is 20000"));
}

TEST_CASE("any game goes from a session to a file and back") {
  for (const GameModule* module : all_games()) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Notices before_notices;
      GameSession before(*module, seed, before_notices);
      before.set_player(Side::Second, module->parse_player("human"));
      if (seed % 2 == 0) before.set_time_control(TimeControl::parse("2/60+1"));
      for (const Move move : random_opening(*module, 4, seed)) {
        before.update(0.125 * static_cast<double>(seed));
        before.play(move);
      }
      if (seed % 3 == 0) before.resign();
      if (seed % 5 == 0) before.undo();

      Notices after_notices;
      GameSession after(*module, 0, after_notices);
      const auto entries = entries_of(file_text(before.record()));
      CHECK(restore(after, entries.at(0).game.value(), Origin::Own).empty());
      CHECK(game_text(after.record()) == entries[0].text);
      CHECK(after.position().text() == before.position().text());
      CHECK(after.cursor().final_outcome() == before.cursor().final_outcome());
      CHECK(after.assisted() == (seed % 5 == 0 && seed % 3 != 0));  // as it was when it ended
      CHECK(after.clock_running() == before.clock_running());
      if (!before.referee().clock()) continue;
      const TimeLeft left = after.referee().clock()->time_left(Side::First);
      CHECK(left.own_ms == before.referee().clock()->time_left(Side::First).own_ms);
      CHECK(left.moves_to_go == before.referee().clock()->time_left(Side::First).moves_to_go);
    }
  }
}

TEST_CASE("an opened file starts no program, loads no file and takes no great resources") {
  const auto seats = std::to_array<std::array<const char*, 3>>({
      {"chess", "uci:cmd=/no/such/engine", ""},
      {"chess", "engine:depth=5,tt_mb=60000,threads=200", "engine:depth=5"},
      {"chess", "level:n=2,tt_mb=60000", "level:n=2"},
      {"connect4", "minimax:depth=3,tree_mb=60000", "minimax:depth=3"},
      {"tictactoe", "reward:file=/no/such/file", "reward"},
  });
  for (const auto& [id, spec, confined] : seats) {
    const GameModule& module = find_game(id);
    GameTree game(module.start_position());
    game.info().players[Side::First] = spec;
    Notices session_notices;
    GameSession session(module, 1, session_notices);
    CHECK_FALSE(restore(session, game).empty());
    CHECK(session.seat(Side::First).player ==
          module.parse_player(*confined != '\0' ? confined : module.default_opponent));
    CHECK(restore(session, game, Origin::Own).empty());
    CHECK(session.seat(Side::First).player == module.parse_player(spec));
  }
  Notices session_notices;
  GameSession session(find_game("chess"), 1, session_notices);
  restore(session, sample_game(0));
  CHECK_FALSE(session.ranked());
  restore(session, sample_game(0), Origin::Own);
  CHECK(session.ranked());
}

}  // namespace
}  // namespace ply::storage
