#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "games/chess/pgn/opening.hpp"
#include "storage/game_file.hpp"

namespace ply::chess::pgn {
namespace {

GameTree new_game(const std::string& id, std::string_view moves) {
  GameTree game = chess_game(find_game(id).start_position(), moves);
  game.info().game = id;
  return game;
}

/// The seven tags that every written game has, when only its result is known.
std::string bare_tags(const std::string& result) {
  return "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
         "[Black \"?\"]\n[Result \"" +
         result + "\"]\n";
}

/// Little-endian, with a byte order mark, of Latin-1 text.
std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char c : text) bytes += {c, '\0'};
  return bytes;
}

TEST_CASE("a set-up game is saved with its position and its own move numbers") {
  const Position start = parse_position("4k3/8/8/8/8/8/4P3/4K3 b - - 3 27");
  const std::string text = file_formats().text_of(chess_game(start, "Kd7 e4"));
  check_holds(text, "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 3 27\"]\n[SetUp \"1\"]");
  check_holds(text, "\n27... Kd7 28. e4 *\n");
  CHECK(opened(text)->games()[0].position == "8/3k4/8/8/4P3/8/8/4K3 b - - 0 28");
}

TEST_CASE("a new game is saved with its players, result and clocks") {
  GameTree game = new_game("chess", "e4 e5");
  game.info().players = {{"human", "level:n=3"}};
  game.info().verdict = {kBlack, Reason::OutOfTime};
  game.info().time_control = TimeControl::parse("300+2");
  game.annotate(NodeId{1}).clocks = {{299.5, 300}};
  game.annotate(NodeId{2}).clocks = {{0, 61}};
  const std::string text = file_formats().text_of(game);
  check_holds(text, "[Black \"Level 3\"]\n[Result \"0-1\"]");
  check_holds(text, "1. e4 {[%clk 0:04:59.5]} 1... e5 {[%clk 0:01:01.0]} 0-1");
  CHECK(opened(text)->load(0).info().verdict == game.info().verdict);
}

TEST_CASE("new moves extend the main line") {
  const auto file = opened("[Result \"*\"]\n[PlyCount \"2\"]\n\n1. f3 e5 ; so far");
  CHECK(file->with_replaced(0, played_on(*file, 0, 2, "g4 Qh4")) ==
        bare_tags("0-1") + "[PlyCount \"4\"]\n\n1. f3 e5 {so far} 2. g4 Qh4# 0-1");
  const auto bare = opened("[Event \"?\"]\n[Event \"b\"]");
  CHECK(bare->with_replaced(0, played_on(*bare, 0, 0, "e4")) ==
        bare_tags("*") + "\n1. e4 *\n[Event \"b\"]");
}

TEST_CASE("other moves in a finished game are a variation, and its result stays") {
  const auto file = opened(
      "[Result \"1-0\"][Termination \"Bo resigned\"]\n\n1. e4 e5! {open} (1... e6 Ke3) 2. Nf3 "
      "1-0\n");
  CHECK(file->with_replaced(0, played_on(*file, 0, 1, "c5 Nc3")) ==
        bare_tags("1-0") +
            "[Termination \"Bo resigned\"]\n\n"
            "1. e4 e5 $1 {open} (1... e6 {Ke3}) (1... c5 2. Nc3) 2. Nf3 1-0\n");
}

TEST_CASE("a game with text that its tree lacks stays as it is, and is added again") {
  for (const std::string& text : std::vector<std::string>{
           "1. e4\n% a note\ne5 *", "1. e4 {\xFF} e5 *", "[A \"1\"]\n[A \"2\"]\n1. e4 e5 *",
           "[A \"1\"]\n\nA fine game\n1. e4 e5 *"}) {
    const auto file = opened(text);
    const std::string saved = file->with_replaced(0, played_on(*file, 0, 2, "d4"));
    CHECK(saved.starts_with(text));
    CHECK(outline(saved) == "2 | 3");
  }
}

TEST_CASE("a recorded result stands over the board's, also in a save") {
  const auto file = opened("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 99 80\"] 80. Ra2 Kd8 1-0");
  REQUIRE(file->load(0).final_position().outcome() == Outcome{{}, Reason::FiftyMoves});
  const auto save = opened(storage::file_text(file->load(0)));
  CHECK(save->games()[0].result == "1-0");
  CHECK(moves_of(save->load(0)) == "80. Ra2 Kd8 1-0");
}

TEST_CASE("saving keeps every other byte, in the file's encoding and with its line ends") {
  const std::string head = "Caf\xE9\r\n[Event \"a\"]\r\n1. e9 \xFF *\r\n";
  const std::string tail = "\r\n[Event \"\xE8\"]\r\n1. d4 {open";
  const std::string before = head + "[White \"?\"]\r\n1. e4 e5 *" + tail;
  std::string after = head;
  for (const char c : bare_tags("*") + "\n1. e4 c5 (1... e5) *") {
    after += c == '\n' ? "\r\n" : std::string(1, c);
  }
  after += tail;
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

TEST_CASE("a game is added to a UTF-16 file in that file's byte order") {
  const auto big_endian = [](std::string bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += 2) std::swap(bytes[at], bytes[at + 1]);
    return bytes;
  };
  const std::string little = as_utf16("1. e4 e5 *\n");
  const GameTree game = new_game("chess", "c4 c5 g3");
  CHECK(opened(big_endian(little), "UTF-16")->with_added(game) ==
        big_endian(opened(little, "UTF-16")->with_added(game)));
}

TEST_CASE("what cannot replace a game is added, and what cannot be added is refused") {
  const auto file = opened("1. e9 *\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"]", "ASCII");
  GameTree game = new_game("chess", "e4");
  for (const std::size_t index : {0, 1}) {
    CHECK(outline(file->with_replaced(index, game)).ends_with(" | 0 | 1"));
  }
  game.info().set_tag("White", "Réti");
  check_holds(refusal_of([&] { file->with_added(game); }), "cannot be written into this file");
  CHECK_FALSE(file->can_add("connect4"));
  check_holds(refusal_of([&] { file->with_added(new_game("connect4", "4")); }), "only chess");
}

TEST_CASE("an added game never changes how the others read") {
  GameTree game = new_game("chess", "e4");
  const auto with_footer = opened("[Event \"a\"]\n\n!?\n\nMoves to follow\n");
  CHECK(outline(with_footer->with_added(game)) == "0 | 1");

  const auto unclosed = opened("1. c4 {open\n\n[Event \"b\"]\n\n1. d4 d5 *\n");
  CHECK(outline(unclosed->with_added(game)).ends_with(" | 2 | 1"));
  game.info().set_tag("White", ":-}");
  check_holds(refusal_of([&] { unclosed->with_added(game); }), "name a new file");
}

TEST_CASE("play goes on from the part of a game that was loaded around a null move") {
  const auto file = opened("1. e4 e5 2. -- d6 *");
  CHECK(file->with_replaced(0, played_on(*file, 0, 2, "d4")) ==
        bare_tags("*") + "\n1. e4 e5 (1... e5 2. -- d6) 2. d4 *");
}

TEST_CASE("an export keeps null moves, but not in its main line") {
  const auto file = opened("1. e4 {odds} -- 2. d4 e6 3. c4 -- 4. f4 *");
  const std::string text = file_formats().text_of(file->load(0));
  check_holds(text, "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2\"]");
  check_holds(text, "{1. e4 (odds) 1... --} 2. d4 e6 3. c4 (3. c4 -- 4. f4) *");
}

TEST_CASE("the arcade's own saves open, extend and grow in the same way") {
  GameTree first = new_game("connect4", "44");
  first.info().set_tag("Event", "Final");
  const std::string text = storage::file_text(std::vector<std::string>{
      storage::game_text(first), R"({"game":"tictactoe","moves":["5","5"]})"});
  CHECK(outline(text).starts_with("2 | game 2, line 3: move 2"));
  const auto file = opened(text);

  const std::string forked = file->with_replaced(0, played_on(*file, 0, 0, "3"));
  CHECK(outline(forked).starts_with("1 | game 2, line 3: move 2"));
  CHECK(opened(forked)->games()[0].event == "Final");
  CHECK(opened(forked)->load(0).children(NodeId::Root).size() == 2);
  CHECK(outline(file->with_added(first)).ends_with(" | 2"));

  CHECK(opened(file_formats().text_of(first))->games()[0].position == "44");
  CHECK(file_formats().extension_of(find_game("connect4")) == ".json");
}

}  // namespace
}  // namespace ply::chess::pgn
