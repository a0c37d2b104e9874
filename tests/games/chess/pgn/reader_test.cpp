#include <doctest/doctest.h>

#include <map>
#include <stop_token>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/pgn/opening.hpp"
#include "games/chess/pgn/parsed_game.hpp"
#include "storage/game_file.hpp"
#include "support/data.hpp"
#include "support/random_tree.hpp"

namespace ply::chess::pgn {
namespace {

std::string last_position(std::string text) { return opened(std::move(text))->games()[0].position; }

TEST_CASE("castling with zeros is read") {
  const std::string text = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. 0-0 0-0 *";
  CHECK(outline(text) == "8");
  CHECK(last_position(text) == "rnbq1rk1/ppppppbp/5np1/8/8/5NP1/PPPPPPBP/RNBQ1RK1 w - - 4 5");
}

TEST_CASE("a blank line in a comment does not split the game") {
  const std::string text = "1. c4 {one\n\ntwo} e5 2. g3\nNf6 *";
  CHECK(outline(text) == "4");
  CHECK(last_position(text) == "rnbqkb1r/pppp1ppp/5n2/4p3/2P5/6P1/PP1PPP1P/RNBQKBNR w KQkq - 1 3");
}

TEST_CASE("every way of writing a game gives the same one") {
  using namespace std::string_literals;
  const std::string clean = "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. Nf3 Bxd6 5. Bb5+ c6 6. O-O";
  const std::string position = last_position(clean);
  REQUIRE(outline(clean) == "11");
  for (const std::string& text : std::vector<std::string>{
           "1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.Nf3 Bxd6 5.Bb5+ c6 6.o-o 1/2-1/2",
           "e4 Nf6 e5 d5 exd6e.p. e6 Nf3 Bxd6 Bb5 c6 0-0",
           "1 e4 1 ... Nf6 7. e5 2...d5 3 . exd6 3…e6 4Nf3, Bxd6 5. Bb5+ c6 6.0-0*",
           "1. e4 ♞f6 2. e5 d5 3. e×d6 e6 4. ♘f3 ♝xd6 5. ♗b5† c6 6.\u00A0O–O ½–½",
           "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 g1f3 f8d6 f1b5 c7c6 e1g1 1-0",
           "1. e4! Nf6?! 2. e5$1 d5 +- 3. exd6 ± e6 N 4. Nf3 (=) Bxd6 5. Bb5+!? c6 6. O-O $999",
           "1. e4 ; a { b\nNf6 {; (} 2. e5\n%d4 }\nd5 (2... Nd5 (2... Ng8) 3. d4 1-0) 3. exd6 "s +
               "e6 4. Nf3 Bxd6 5. Bb5+ c6 6. O-O {[Event \"x\"]\n[Site \"y\"]\n1. d4} *",
           "\uFEFF% by a program\r\n[Event \"x\"]\r\n\r\n[Site \"y\"]\r\n\r\n" + clean + "\r\n\x1A",
           "[Event \"x\"] ; first\r[Site \"y\"]\r\r; note\r" + clean + "\r",
           "My best games (2024)\n[from the club]\n***\n1. Smith - Jones 1-0\ne4 openings\n\n" +
               clean + " *\nThe end.\n",
           "Round 2: " + clean + " 1-0", "Game 1 of 6: " + clean + " 1-0.",
           "Club games\n----------\n" + clean + "\n----------\n",
           "--\n[Event \"x\"]\n\nA fine game (annotated)\n" + clean + "\n\nThe end\n",
           "1. e4 Nf6 (1... c5 1-0 Smith-Jones 2014) (1... e5 1/2-1/2 (41) )" + clean.substr(9),
           R"([Variant "From Position"][fen ")" + std::string(kStartFen) + "\"]" + clean}) {
    CAPTURE(text);
    CHECK(outline(text) == "11");
    CHECK(last_position(text) == position);
    CHECK(opened(text)->warnings().empty());
  }
  CHECK(last_position("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. a8(R)+") ==
        "R6k/8/8/8/8/8/8/K7 b - - 0 1");
}

TEST_CASE("games are told apart without tags, results or blank lines") {
  CHECK(outline("1. e4 e5 1-0 1. d4 0-1[Event \"c\"] 1. c4 c5 2. g3[Event \"d\"]*") ==
        "2 | 1 | 3 | 0");
  CHECK(outline("1. e4 e5\n2. Nf3\n1. d4 d5\n\n1. c4") == "3 | 2 | 1");
  CHECK(outline("[Event \"a\"]\n[Event \"b\"]\n1. e4\n\n1... e5 * {over}\n{next} 1. d4") ==
        "0 | 2 | 1");
  CHECK(outline("[White \"a\"]\n\n[White \"b\"]\n[ECO \"A\"]\n[ECO \"B\"]\n1. e4") == "0 | 1");
}

TEST_CASE("titles and rules part games that have no result, but hide no move") {
  CHECK(outline("Game one\n1. e4 e5 2. Nf3\n\nGame 2\n=====\n1. d4 d5") == "3 | 2");
  CHECK(outline("[Event \"a\"]\n1. e4\n\nSecond\n[Event \"b\"]\n--+\n-----\n[Event \"c\"] d4") ==
        "1 | 0 | 1");
  CHECK(outline("1 e4 e5\n\n1 d4 d5\n2 c4 c6") == "2 | 4");
  check_holds(outline("1. e4 e5\n\nSf3 Sf6"), "'Sf3' seems to use");
  check_holds(outline("1. e4 e5\n\nand then\n\nNf3"), "'and' is not a move");
  CHECK(opened("1. e4 e5 0 - 1")->games()[0].result == "0-1");
  CHECK(opened("1. e4 e5 0.5-0.5")->games()[0].result == "1/2-1/2");
}

TEST_CASE("an ending in words is kept as a comment") {
  for (const std::string words : {"Resigns", "Black resigns.", "Draw agreed", "WHITE WINS!"}) {
    CAPTURE(words);
    const auto file = opened("1. e4 e5 2. Nf3 " + words + " 1-0\n1. d4 d5 *");
    REQUIRE(file->games().size() == 2);
    CHECK(file->games()[0].result == "1-0");
    CHECK(file->load(0).notes(NodeId{3}).comment == words);
  }
  CHECK(outline("1. f3 e5 2. g4 Qh4 mate") == "4");
  check_holds(outline("1. e4 e5 2. Nf 1-0"), "'Nf' is not a move");
}

TEST_CASE("a draw has the reason that the board or a tag gives") {
  const auto reason_in = [](const std::string& game) {
    return opened(game + " 1/2-1/2")->load(0).outcome().value().reason;
  };
  CHECK(reason_in("1. e4 e5") == Reason::Unrecorded);
  CHECK(reason_in("[Termination \"Game drawn by agreement\"] 1. e4 e5") == Reason::Agreement);
  CHECK(reason_in("[Termination \"adjudication\"] 1. e4 e5") == Reason::Adjudication);
  CHECK(reason_in("[Termination \"Time forfeit\"] 1. e4 e5") == Reason::OutOfTime);
  CHECK(reason_in(repeated("Nf3 Nf6 Ng1 Ng8 ", 2)) == Reason::Repetition);
}

TEST_CASE("a double forfeit is a result, not castling") {
  const std::string tags = "[Event \"a\"]\n[Result \"0-0\"]\n\n";
  const std::string moves = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. ";
  CHECK(outline(tags + "0-0\n\n" + tags + "0-0 {Neither came}\n") == "0 | 0");
  CHECK(outline(tags + moves + "0-0 0-0\n") == "7");
  CHECK(outline(tags + moves + "0-0 *") == "7");
  CHECK(outline("[Result \"*\"] " + moves + "0-0 0-0") == "8");
  CHECK(opened(tags + "0-0")->games()[0].result == "*");
}

TEST_CASE("a line that is passed over gives a warning if it seems to be part of a game") {
  for (const std::string line :
       {"1. Springer-f3 d5 2. g3", "Round 2: 1. d4 d5", "1) e4 e5 2) Nf3 1-0",
        "k7/8/8/8/8/8/4P3/4K3 w - - 0 1", "4k3/8/8/8/8/8/8/4K3 w"}) {
    const auto file = opened("1. e4 *\n" + line + "\n1. d4 *");
    CAPTURE(line);
    REQUIRE(file->warnings().size() == 1);
    check_holds(file->general_warnings()[0], "line 2 was passed over");
  }
}

TEST_CASE("tags are read as programs write them") {
  const auto file = opened(R"([EVENT "a \"b\" \\ ]"]
[white "Joe "the Rook" Smith"]
[ Black  "C:\" ]
[Date "????.??.??"]
[Round 3]
[Own_Tag "x]
[result "0-1"]
1. e4)");
  CHECK(file->tags(0) == Tags{{"Event", R"(a "b" \ ])"},
                              {"White", R"(Joe "the Rook" Smith)"},
                              {"Black", R"(C:\)"},
                              {"Date", "????.??.??"},
                              {"Round", "3"},
                              {"Own_Tag", "x"},
                              {"Result", "0-1"}});
  CHECK(file->games()[0].date.empty());
  CHECK(file->games()[0].result == "0-1");
  CHECK(file->load(0).info().verdict == Outcome{kBlack, Reason::Unrecorded});
}

TEST_CASE("a bad game is named by number, line and move, and the others load") {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const auto file = opened(
        join(std::vector<std::string>{"[Event \"a\"]", "1. e4 *", "", "[Event \"b\"]", "1. e4 e5",
                                      "2. Nf3 Nf9 (2... d6) 3. d4 *", "[Event \"c\"]", "1. d4 *"},
             end));
    REQUIRE(file->games().size() == 3);
    const storage::GameError error = file->games()[1].error.value();
    CHECK(error.line == 6);
    CHECK(error.move == "2... Nf9");
    CHECK(error.message.starts_with("game 2, line 6, move 2...: 'Nf9'"));
    CHECK(file->games()[1].plies == 3);
    CHECK(refusal_of([&] { file->load(1); }) == error.message);
    CHECK(file->load(2).main_line().size() == 1);
  }
}

TEST_CASE("no damage swallows the next game") {
  const std::map<std::string, std::string> faults{
      {"1. e4 {open e5 *", "line 1: a comment's { is never closed"},
      {"1. e4\n(1. d4 d5 *", "line 2: a variation's ( is never closed"},
      {"1. e4 ) e5 *", "closes no variation"},
      {"1. e5 *", "'e5' is not a legal move"},
      {"1. e4 [see below] *", "is not a move"},
      {"1. f3 e5 2. g4 Qh4# 3. a3 *", "'a3' follows the end of the game"},
      {"1. e4 f5 2. Qh5+ -- *", "a null move cannot answer a check"},
      {"12. Nf3 *", "start at number 12"},
      {"[Variant \"Atomic\"] 1. e4 *", "the variant 'Atomic' is not supported"},
      {"[FEN \"k7/8/8/8/8/8/8/R3K3 w - - 0 1\"] *", "Black is in check"}};
  for (const auto& [bad, fault] : faults) {
    for (const std::string next : {"\n[Event \"b\"]\n1. d4 d5 *", "\n\n1. d4 {fine} d5 *"}) {
      const std::string games = outline(bad + next);
      CAPTURE(games);
      check_holds(games, fault);
      CHECK(games.starts_with("game 1, line"));
      CHECK(games.ends_with(" | 2"));
    }
  }
  check_holds(opened("1. e4 {open e5 2. d4 {shut} e6")->warnings().front(), "a } may be missing");
}

TEST_CASE("a bad variation costs only a warning") {
  const auto file = opened("1. e4 (1. d4 Ke7 (1... d5) 2. c4) e5 *");
  CHECK(file->games()[0].plies == 2);
  REQUIRE(file->warnings().size() == 1);
  check_holds(file->warnings()[0], "game 1, line 1, move 1...: 'Ke7'");
  CHECK(file->general_warnings().empty());
  CHECK(moves_of(file->load(0)) == "1. e4 (1. d4 {Ke7 ( 1... d5 ) 2. c4}) 1... e5 *");
}

TEST_CASE("a game comes with its comments, marks, clocks and variations") {
  const GameTree loaded =
      opened(
          "{Before} 1. e4!? $14 {Best\nby [%clk 1:02:03.5] test} (1. d4 $1 d5 (1... f5 {Dutch}) "
          "2. c4) ({Or} 1. c4) e5 {[%eval 0.2]} 1-0 {Flag}")
          ->load(0);
  const std::vector<NodeId> first = loaded.children(NodeId::Root);
  REQUIRE(first.size() == 3);
  CHECK(loaded.notes(NodeId::Root).comment == "Before");
  CHECK(loaded.notes(first[0]) ==
        Notes{.comment = "Best by test", .marks = {5, 14}, .clocks = {{3723.5, std::nullopt}}});
  CHECK(loaded.start().line_name(loaded.moves_to(loaded.end_of_line(first[1]))) == "d4 d5 c4");
  CHECK(loaded.notes(loaded.children(first[1]).at(1)).comment == "Dutch");
  CHECK(loaded.notes(first[2]).lead_in == "Or");
  CHECK(loaded.notes(loaded.end_of_line()) == Notes{.comment = "[%eval 0.2] Flag"});
}

TEST_CASE("a null move counts as a ply, and the longest part without one is loaded") {
  for (const std::string null : {"--", "Z0", "0000", "@@@@"}) {
    const auto file = opened("1. e4 " + null + " 2. d4 d5 3. e5 *");
    CHECK(file->games()[0].plies == 5);
    CHECK(file->games()[0].position ==
          "rnbqkbnr/ppp1pppp/8/3pP3/3P4/8/PPP2PPP/RNBQKBNR b KQkq - 0 3");
    const GameTree loaded = file->load(0);
    CHECK(loaded.start().line_name(loaded.main_line()) == "d4 d5 e5");
    check_holds(file->warnings_about(0).at(0), "null move");
  }
}

TEST_CASE("a record plays on after a draw by rule") {
  const auto file = opened(repeated("Nf3 Nf6 Ng1 Ng8 ", 40) + "f3 e5 g4 Qh4#");
  CHECK(file->load(0).outcome() == Outcome{kBlack, Reason::Checkmate});
}

TEST_CASE("bytes that do not decode give one warning, and every game loads") {
  const std::string text =
      "[White \"R\xE9ti\"]\n1.\xA0"
      "e4 {\xFF} d5 2. e\xD7"
      "d5 \xBD-\xBD\n";
  const auto file = opened(text + text);
  CHECK(outline(text + text) == "3 | 3");
  CHECK(file->games()[0].players[kWhite] == "R\uFFFDti");
  CHECK(file->misencoded());
  REQUIRE(file->warnings().size() == 1);
  check_holds(file->warnings()[0], "--encoding");

  const auto named = opened(text, "Latin1");
  CHECK(named->games()[0].players[kWhite] == "Réti");
  CHECK(named->games()[0].result == "1/2-1/2");
  CHECK(named->warnings().empty());
  for (const std::string name : {"klingon", "UTF-8//IGNORE"}) {
    check_holds(refusal_of([&] { opened(text, name); }), "unknown encoding '" + name);
  }
}

TEST_CASE("a text without a game is refused") {
  check_holds(refusal_of([] { opened("\uFEFF\n"); }), "it is empty");
  check_holds(refusal_of([] { opened("Dear Sir,\nno."); }), "no game");
  check_holds(refusal_of([] {
                opened(
                    {"\xFF\xFE"
                     "e\0"
                     "4\0",
                     6});
              }),
              "--encoding");
  CHECK(outline(R"({"Chess is life" - Fischer} 1. e4)") == "1");
}

TEST_CASE("a game past a limit is refused by itself") {
  const auto nested = [](std::size_t depth) {
    return "1. e4 " + repeated("(1. d4 ", depth) + repeated(")", depth) + " *\n1. c4 *";
  };
  CHECK(outline(nested(kMaxNesting)) == "1 | 1");
  CHECK(outline(nested(kMaxNesting + 1)).ends_with("too deeply; the limit is 500 | 1"));
  const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", kMaxMainLinePlies / 4);
  CHECK(outline(longest) == "20000");
  CHECK(outline(longest + "e4 *\n1. c4").ends_with("the limit is 20,000 | 1"));
  CHECK(outline(repeated("[A \"b\"]", kMaxTags + 1) + "*\n1. c4").ends_with("is 1,000 | 1"));
  const std::string widest = "1. e4 " + repeated("(d4)", kMaxPliesWithVariations - 1);
  CHECK(outline(widest) == "1");
  CHECK(outline(widest + "(d4) *\n1. c4").ends_with("the limit is 1,000,000 | 1"));
}

TEST_CASE("a file of too many games is refused") {
  CHECK_THROWS_WITH_AS(outline(repeated("1. e4 *\n", storage::kMaxGames + 1)),
                       doctest::Contains("too many games; the limit is 1,000,000"), InputError);
}

TEST_CASE("opening reports its progress, and stops when asked") {
  std::stop_source stop;
  std::vector<double> shares;
  const auto note = [&](double share) {
    shares.push_back(share);
    if (share >= 0.5) stop.request_stop();
  };
  CHECK_FALSE(file_formats().open_text(repeated("1. e4 *\n", 10),
                                       {.on_progress = note, .stop = stop.get_token()}));
  CHECK(shares.size() == 6);
  CHECK(std::ranges::is_sorted(shares));
}

TEST_CASE("files from other programs read to their listed positions, and so do their exports" *
          doctest::skip(!test::outside_data("pgn/expected.tsv"))) {
  const std::string rows = read_file(test::outside_data("pgn/expected.tsv").value(), 1);
  std::map<std::string, std::shared_ptr<const storage::Collection>> files;
  std::size_t unlisted = 0;
  for (const std::string_view row : split(std::string_view(rows).substr(rows.find('\n')), "\r\n")) {
    CAPTURE(row);
    const auto cells = split(row, "\t");
    const std::string path = test::outside_data("pgn/" + std::string(cells[0])).value();
    auto& file = files[path];
    if (!file) {
      file = file_formats().open_file(path, {});
      unlisted += file->games().size();
    }
    const std::size_t index = parse_number<std::size_t>(cells[1]).value() - 1;
    REQUIRE(index < file->games().size());
    --unlisted;
    CHECK(std::to_string(file->games()[index].plies) == cells[2]);
    CHECK(file->games()[index].position == cells[3]);
    const GameTree game = file->load(index);
    const auto again = opened(file_formats().text_of(game));
    CHECK(again->games()[0].plies == game.main_line().size());
    CHECK(again->games()[0].position == cells[3]);
    test::check_same_tree(opened(storage::file_text(game))->load(0), game);
  }
  CHECK(unlisted == 0);
}

}  // namespace
}  // namespace ply::chess::pgn
