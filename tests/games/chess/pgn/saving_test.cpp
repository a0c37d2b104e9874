#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "games/chess/pgn/opening.hpp"
#include "storage/game_file.hpp"

namespace ply::chess::pgn {
namespace {

storage::SavedGame new_game(std::string_view id, std::string_view moves) {
  const GameModule& game = find_game(id);
  return {&game, game.start_position(), game.start_position().parse_moves(moves)};
}

/// Little-endian, with a byte order mark, of Latin-1 text.
std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char c : text) bytes += {c, '\0'};
  return bytes;
}

TEST_CASE("a set-up game is saved with its position and its own move numbers") {
  const Position start = parse_position("4k3/8/8/8/8/8/4P3/4K3 b - - 3 27");
  const std::string text =
      file_formats().text_of({&find_game("chess"), start, start.parse_moves("Kd7 e4")});
  check_holds(text, "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 3 27\"]\n[SetUp \"1\"]");
  check_holds(text, "\n27... Kd7 28. e4 *\n");
  CHECK(opened(text)->games()[0].position == "8/3k4/8/8/4P3/8/8/4K3 b - - 0 28");
}

TEST_CASE("a new game is saved with its players, result and clocks") {
  storage::SavedGame game = new_game("chess", "e4 e5");
  game.players = {{"human", "level:n=3"}};
  game.verdict = {kBlack, Reason::OutOfTime};
  game.clock = {TimeControl::parse("300+2"), {{{300, 300}}, {{299.5, 300}}, {{0, 61}}}};
  const std::string text = file_formats().text_of(game);
  check_holds(text, "[Black \"level:n=3\"]\n[Result \"0-1\"]");
  check_holds(text, "1. e4 {[%clk 0:04:59.5]} 1... e5 {[%clk 0:01:01.0]} 0-1");
  CHECK(opened(text)->load(0).game.verdict == game.verdict);
}

TEST_CASE("new moves extend the main line") {
  const auto file = opened("[Result \"*\"]\n[PlyCount \"2\"]\n\n1. f3 e5 ; so far");
  CHECK(file->with_replaced(0, played_on(*file, 0, 2, "g4 Qh4")) ==
        "[Result \"0-1\"]\n[PlyCount \"4\"]\n\n1. f3 e5 ; so far\n2. g4 Qh4# 0-1");
  const auto bare = opened("[Event \"a\"]\n[Event \"b\"]");
  CHECK(bare->with_replaced(0, played_on(*bare, 0, 0, "e4")) ==
        "[Event \"a\"]\n\n1. e4 *\n[Event \"b\"]");
}

TEST_CASE("other moves become the main line, and the old ones a variation") {
  const auto file = opened("[Result \"1-0\"]\n\n1. e4 e5! {open} (1... e6) 2. Nf3 1-0\n");
  const storage::SavedGame played = played_on(*file, 0, 1, "c5 Nc3");
  CHECK(file->with_replaced(0, played) ==
        "[Result \"*\"]\n\n1. e4\n1... c5 (1...\ne5! {open} (1... e6) 2. Nf3\n"
        "{The record ended here: 1-0}) 2. Nc3 *\n");
  check_holds(file->text_of(0, played), "1. e4 c5 (1... e5 $1 {open} (1... e6) 2. Nf3 {The record");
}

TEST_CASE("a game without new moves stays as it was, unless it is now decided") {
  const std::string text = "1.e4  e5 2.Nf3 *";
  const auto file = opened(text);
  CHECK(file->with_replaced(0, played_on(*file, 0, 1, "")) == text);
  storage::SavedGame resigned = played_on(*file, 0, 3, "");
  CHECK(file->with_replaced(0, resigned) == text);
  resigned.verdict = {kWhite, Reason::Resignation};
  CHECK(file->with_replaced(0, resigned) == "1.e4  e5 2.Nf3\n1-0");
}

TEST_CASE("saving keeps every other byte, in the file's encoding and with its line ends") {
  const std::string head = "Caf\xE9\r\n[Event \"a\"]\r\n1. e9 \xFF *\r\n[White \"\xE9\"]\r\n1. e4";
  const std::string tail = "\r\n[Event \"\xE8\"]\r\n1. d4 {open";
  const std::string before = head + " e5 {\xE9} *" + tail;
  const std::string after = head + "\r\n1... c5 (1...\r\ne5 {\xE9}\r\n) *" + tail;
  for (const std::string encoding : {"", "ISO-8859-1", "UTF-16", "UTF-16LE"}) {
    CAPTURE(encoding);
    const bool wide = encoding.starts_with("UTF-16");
    const auto file = opened(wide ? as_utf16(before) : before, encoding);
    CHECK(file->with_replaced(1, played_on(*file, 1, 1, "c5")) == (wide ? as_utf16(after) : after));

    const std::string longer = file->with_added(new_game("chess", "c4 c5 g3"));
    CHECK(longer.starts_with(wide ? as_utf16(before) : before));
    const auto again = opened(longer, encoding);
    REQUIRE(again->games().size() == 4);
    CHECK(again->games()[3].plies == 3);
  }
}

TEST_CASE("what cannot replace a game is added, and what cannot be added is refused") {
  const auto file = opened("1. e9 *\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"]", "ASCII");
  storage::SavedGame game = new_game("chess", "e4");
  for (const std::size_t index : {0, 1}) {
    CHECK(outline(file->with_replaced(index, game)).ends_with(" | 0 | 1"));
  }
  game.set_tag("White", "Réti");
  check_holds(refusal_of([&] { file->with_added(game); }), "cannot be written into this file");
  CHECK_FALSE(file->can_add(find_game("connect4")));
  check_holds(refusal_of([&] { file->with_added(new_game("connect4", "4")); }), "only chess");
}

TEST_CASE("an added game never changes how the others read") {
  storage::SavedGame game = new_game("chess", "e4");
  const auto with_footer = opened("[Event \"a\"]\n\n!?\n\nMoves to follow\n");
  CHECK(outline(with_footer->with_added(game)) == "0 | 1");

  const auto unclosed = opened("1. c4 {open\n\n[Event \"b\"]\n\n1. d4 d5 *\n");
  CHECK(outline(unclosed->with_added(game)).ends_with(" | 2 | 1"));
  game.set_tag("White", ":-}");
  check_holds(refusal_of([&] { unclosed->with_added(game); }), "name a new file");
}

TEST_CASE("play goes on from the part of a game that was loaded around a null move") {
  const auto file = opened("1. e4 e5 2. -- d6 *");
  CHECK(file->with_replaced(0, played_on(*file, 0, 2, "d4")) == "1. e4 e5\n2. d4 (\n2. -- d6\n) *");
}

TEST_CASE("an export keeps null moves, but not in its main line") {
  const auto file = opened("1. e4 {odds} -- 2. d4 e6 3. c4 -- 4. f4 *");
  const std::string text = file->text_of(0, file->load(0).game);
  check_holds(text, "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2\"]");
  check_holds(text, "{1. e4 (odds) 1... --} 2. d4 e6 3. c4 (3. c4 -- 4. f4) *");
}

TEST_CASE("the arcade's own saves open, extend and grow in the same way") {
  storage::SavedGame first = new_game("connect4", "44");
  first.set_tag("Event", "Final");
  const std::string text = storage::file_text(std::vector<std::string>{
      storage::game_text(first), R"({"game":"tictactoe","moves":["5","5"]})"});
  CHECK(outline(text).starts_with("2 | game 2, line 3: move 2"));
  const auto file = opened(text);

  const std::string extended = file->with_replaced(0, new_game("connect4", "445"));
  CHECK(outline(extended).starts_with("3 | game 2, line 3: move 2"));
  CHECK(opened(extended)->games()[0].event == "Final");
  const std::string forked = outline(file->with_replaced(0, new_game("connect4", "3")));
  CHECK(forked.starts_with("2 | game 2"));
  CHECK(forked.ends_with(" | 1"));

  CHECK(opened(file_formats().text_of(first))->games()[0].position == "44");
  CHECK(file_formats().extension_of(*first.game) == ".json");
}

}  // namespace
}  // namespace ply::chess::pgn
