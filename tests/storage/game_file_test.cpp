#include "storage/game_file.hpp"

#include <doctest/doctest.h>

#include "arena/series.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "play/game_session.hpp"
#include "support/data.hpp"

namespace ply::storage {
namespace {

using doctest::Contains;

std::string sample_file() { return read_file(test::fixture("storage/fixtures/games_v1.json"), 1); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

std::string rewritten(std::string_view text) {
  std::vector<std::string> entries;
  for (const Entry& entry : parse_games(text, all_games())) {
    entries.push_back(entry.game ? game_text(*entry.game) : entry.error);
  }
  return file_text(entries);
}

SavedGame sample_game(std::size_t index) {
  return parse_games(sample_file(), all_games()).at(index).game.value();
}

TEST_CASE("version 1 of the file of games is read, and written byte for byte") {
  CHECK(rewritten(sample_file()) == sample_file());
  const SavedGame chess = sample_game(0);
  CHECK(chess.start.line_name(chess.moves) == "e4 e5 Nf3");
  CHECK(chess.tag("Event") == "Café \"night\"");
  CHECK(sample_game(1).verdict == Outcome{Side::First, Reason::Resignation});
  CHECK_FALSE(sample_game(2).verdict);
}

TEST_CASE("every ending off the board is saved with its reason") {
  using enum Reason;
  for (const Outcome verdict :
       {Outcome{Side::Second, Resignation}, Outcome{Side::First, OutOfTime},
        Outcome{Side::First, IllegalMove}, Outcome{Side::Second, EngineFailure},
        Outcome{std::nullopt, Adjudication}, Outcome{std::nullopt, Agreement}}) {
    SavedGame game = sample_game(0);
    game.verdict = verdict;
    CHECK(parse_game(game_text(game), all_games()).verdict == verdict);
  }
}

TEST_CASE("a file of games reads the same with a BOM, CRLF, or its keys in another order") {
  std::string windows = "\xEF\xBB\xBF\r\n";
  for (const char c : sample_file()) windows += c == '\n' ? "\r\n" : std::string(1, c);
  CHECK(looks_like_game_file(windows));
  CHECK(rewritten(windows) == sample_file());
  const std::string sorted =
      replaced(replaced(sample_file(), R"("version":1,)", ""), "\n]}", R"(], "version": 1})");
  CHECK(rewritten(sorted) == sample_file());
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
    const auto entries = parse_games(text, all_games());
    REQUIRE(entries.size() == 3);
    CHECK(entries[1].line == 3);
    CHECK(doctest::String(entries[1].error.c_str()) == Contains(message));
    CHECK((entries[0].game && entries[2].game));

    const auto after = parse_games(with_game(text, 2, sample_game(0)), all_games());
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
    const auto entries = parse_games(whole.substr(0, size), all_games());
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
  refused(R"({"format":"plyground-games","version":2,"records":{}})", "version 2, from a newer");
  refused(replaced(sample_file(), R"("version":1)", R"("version":"1")"), "'version' should be");
  refused(std::string(100'000, '['), "nested too deeply");
  refused(file_text(std::vector<std::string>(kMaxGames + 1, "0")), "too many games");
  const std::string moves = join(std::vector<std::string>(kMaxPlies + 1, R"("1")"));
  CHECK_THROWS_WITH(parse_game(R"({"game":"chess","moves":[)" + moves + "]}", all_games()),
                    Contains("the limit is 20000"));
}

TEST_CASE("any game goes from a cabinet to a file and back") {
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
      const auto entries = parse_games(file_text(capture(before)), all_games());
      CHECK(restore(after, entries.at(0).game.value(), Origin::Own).empty());
      CHECK(game_text(capture(after)) == entries[0].text);
      CHECK(after.position().text() == before.position().text());
      CHECK(after.cursor().final_outcome() == before.cursor().final_outcome());
      CHECK(after.assisted() == (seed % 5 == 0));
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
    SavedGame game{&module, module.start_position()};
    game.players[Side::First] = spec;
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
