#include "games/chess/bare_fen.hpp"

#include <doctest/doctest.h>

#include "analysis/setup.hpp"
#include "games/chess/module/module.hpp"
#include "games/chess/samples.hpp"

namespace ply::chess {
namespace {

void check_position_refused(const std::string& text, const char* reason) {
  CAPTURE(text);
  CHECK(refusal_of([&] { parse_position(text); }).c_str() == doctest::Contains(reason));
}

TEST_CASE("a position is read in every form that people copy it in") {
  const std::string pieces = "r3k2r/8/8/8/8/8/8/R3K2R";
  const std::string fen = pieces + " b KQkq - 3 27";
  const std::string joined = pieces + "_b_KQkq_-_3_27";
  const std::string escaped = "r3k2r%2F8%2F8%2F8%2F8%2f8%2F8%2FR3K2R+b+KQkq+-+3+27";
  for (const std::string& text : std::vector<std::string>{
           joined, escaped, "https://lichess.org/analysis/" + joined,
           "lichess.org/analysis/standard/" + joined + "?color=black#0",
           "<https://lichess.org/editor/" + pieces + "%20b%20KQkq%20-%203%2027/>",
           "https://www.chess.com/analysis?tab=analysis&fen=" + escaped + "&flip=true",
           "https://www.chessdb.cn/queryc_en/?" + joined, '"' + fen + '"', "'" + fen + "'",
           "“" + pieces + "\u00A0b KQkq – 3 27”", "[FEN \"" + fen + "\"]\r\n",
           "[SetUp \"1\"]\n[FEN \"" + fen + "\"]", "FEN: " + fen, "position fen " + fen,
           fen + " ;D1 26 ;D2 568", fen + " bm O-O",
           pieces + R"( b KQkq - bm Rxa1+; fmvn 27; hmvc 3; c0 "a/b; hmvc 9;";)",
           pieces + " b HAha - 3 27", pieces + " b AHah - 3 27"}) {
    CAPTURE(text);
    CHECK(parse_position(text).text() == fen);
    CHECK(analysis::read_game(game_module(), text).start().text() == fen);
  }
  CHECK(parse_position(pieces + " w Ha - fmvn 9;").text() == pieces + " w Kq - 0 9");
  CHECK(parse_position(pieces + " w - - id \"x\";").text() == pieces + " w - - 0 1");
}

TEST_CASE("what is not one position is refused with the cause") {
  const std::string fen(kStartFen);
  check_position_refused("https://lichess.org/abcdefgh", "holds no FEN");
  check_position_refused("nrbkqbrn/8/8/8/8/8/8/NRBKQBRN w GCgb - 0 1", "a white rook on c1");
  check_position_refused("k7/8/8/8/8/8/8/K7 w - - hmvc many;", "halfmove clock is 'many'");
  for (const std::string& more :
       std::vector<std::string>{" moves e2e4", " e4 e5", " 1. e4", " bm e4;\n" + fen}) {
    check_position_refused(fen + more, "six fields");
  }
  CHECK_FALSE(looks_like_fen("1. e4 e5 1/2-1/2"));
  CHECK_FALSE(looks_like_fen("1.e8/Q"));
}

}  // namespace
}  // namespace ply::chess
