#include <doctest/doctest.h>

#include "core/files.hpp"
#include "games/chess/pgn/opening.hpp"
#include "storage/game_file.hpp"
#include "support/data.hpp"

namespace ply::chess::pgn {
namespace {

std::string sample_bytes(const std::string& name) {
  return read_file(test::fixture("games/chess/pgn/fixtures/" + name), 1);
}

TEST_CASE("another language's piece letters are named as the cause, and never misread") {
  check_holds(outline(sample_bytes("dutch-knights.pgn")), "'Pf3' seems to use another language's");
  check_holds(outline(sample_bytes("german.pgn")), "'Sf3' seems to use another language's");
  for (const std::string moves : {"1. e4 e5 2. Cc3 Cc6 3. Dd4", "1. Sf3 d5", "1. Кf3 d5",
                                  "1. d4 e5 2. Dxe5", "1. e4 e5 2. Re2", "1. Pc3"}) {
    check_holds(outline(moves), "another language's piece letters");
    check_holds(refusal_of([&] { start_position().after(moves); }), "another language's");
  }
}

TEST_CASE("a move with bytes that did not decode is named as the cause, and never misread") {
  const std::string dash = sample_bytes("cp1252-dash.pgn");
  check_holds(outline(dash), "move 5.: the move '0\uFFFD0' has bytes that did not decode");
  CHECK(opened(dash, "windows-1252")->games()[0].plies == 10);
  // A Russian knight, in windows-1251, and a dash in long notation.
  for (const std::string moves : {"1. d4 d5 2. \312f3", "1. d4 d5 2. e2\226e4"}) {
    check_holds(outline(moves), "has bytes that did not decode; name the file's encoding");
  }
  CHECK(opened("1. e4 e5 0\2261")->games()[0].result == "0-1");
}

TEST_CASE("an archive or another binary file is named as such") {
  using namespace std::string_literals;
  const auto refusal = [](const std::string& bytes) { return refusal_of([&] { opened(bytes); }); };
  check_holds(refusal(sample_bytes("games.zip")), "it is a zip archive; unpack it first");
  check_holds(refusal("\x1F\x8B\x08 1. e4 e5"), "gzip archive");
  check_holds(refusal("\xFD\x37zXZ"), "xz archive");
  check_holds(refusal(std::string(257, 'a') + "ustar\0 1. e4 e5"s), "tar archive");
  check_holds(refusal("{\\rtf1 1. e4 e5}"), "RTF document");
  check_holds(refusal("\0\0,\0\n{\x01\n e4"s), "not plain text");
  CHECK(outline("1. e4 e5 *\n\0\0"s) == "2");
}

TEST_CASE("a promotion to a knight is read as chess.com exports it") {
  CHECK(moves_of(opened(sample_bytes("knight-promotion.pgn"))->load(0)) == "1. c8=N+ Kd7 *");
  CHECK(moves_of(opened("1. e4=$146")->load(0)) == "1. e4 $10 $146 *");
}

TEST_CASE("a win past the fifty-move rule stays a win in a save, and in its export") {
  const GameTree game = opened(sample_bytes("won-past-fifty-moves.pgn"))->load(0);
  const auto save = opened(storage::file_text(game));
  CHECK(save->games()[0].result == "1-0");
  CHECK(save->load(0).outcome() == Outcome{kWhite, Reason::Unrecorded});
  CHECK(file_formats().text_of(save->load(0)) == file_formats().text_of(game));
}

TEST_CASE("a result without a reason gets none, in a save or an export") {
  for (const std::string result : {"1-0", "1/2-1/2"}) {
    for (const std::string tag : {"", "[Termination \"abandoned\"]", "[Termination \"Normal\"]",
                                  "[Termination \"Rules infraction\"]"}) {
      const auto file = opened(tag + "1. e4 e5 " += result);
      const GameTree saved = opened(storage::file_text(file->load(0)))->load(0);
      CHECK(saved.outcome().value().reason == Reason::Unrecorded);
      const GameTree exported = opened(file_formats().text_of(saved))->load(0);
      CHECK(exported.outcome() == saved.outcome());
      CHECK(exported.info().tag("Termination") == file->load(0).info().tag("Termination"));
    }
  }
  const auto by_hand = opened(storage::file_text(
      std::vector<std::string>{R"({"game":"chess","moves":[],"result":"first"})"}));
  CHECK(by_hand->load(0).outcome() == Outcome{kWhite, Reason::Unrecorded});
}

TEST_CASE("a reason that is known survives an export") {
  using enum Reason;
  CHECK(opened("[Termination \"timeout7 won by resignation\"] 1. e4 1-0")->load(0).outcome() ==
        Outcome{kWhite, Resignation});
  GameTree game = chess_game(start_position(), "e4");
  for (const Outcome& outcome :
       {Outcome{kWhite, Resignation}, Outcome{{}, Agreement}, Outcome{kWhite, EngineFailure},
        Outcome{kWhite, IllegalMove}, Outcome{kWhite, Adjudication}, Outcome{kBlack, Unrecorded}}) {
    // Each export begins with the tags of the one before, which no longer fit.
    game.info().verdict = outcome;
    game = opened(file_formats().text_of(game))->load(0);
    CHECK(game.outcome() == outcome);
  }
}

TEST_CASE("an export keeps a long address and a long command whole") {
  const GameTree game = opened(sample_bytes("latin1.pgn"), "latin1")->load(0);
  const std::string text = file_formats().text_of(game);
  check_holds(text, "[%cal Ge2e4,Gd2d4,");
  CHECK(opened(text)->load(0).notes(NodeId{1}) == game.notes(NodeId{1}));
}

}  // namespace
}  // namespace ply::chess::pgn
