#include "apps/cli/harness.hpp"
#include "apps/cli/openings.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "support/data.hpp"

namespace ply::cli {

TEST_CASE("show names every way that chess ends") {
  const auto reason_in = [](const char* fen) {
    return json_of({"show", "chess", "--position", fen})["reason"];
  };
  CHECK(reason_in("7k/5Q2/6K1/8/8/8/8/8 b - -") == "stalemate");
  CHECK(reason_in("7k/8/6K1/8/8/8/8/R7 w - - 100 80") == "fifty_moves");
  CHECK(reason_in("7k/8/6K1/8/8/8/8/B7 b - -") == "insufficient_material");

  const Json mate = json_of({"show", "chess", "--moves", "f3 e7e5 g4 Qh4#"});
  CHECK(mate["result"] == "second");
  CHECK(mate["reason"] == "checkmate");
  const Json repeated = json_of({"show", "chess", "--moves", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"});
  CHECK(repeated["reason"] == "repetition");
  CHECK(repeated["legal_moves"].size() == 20);
}

TEST_CASE("chess moves are SAN for people and UCI in JSON") {
  const Words words{"best", "chess", "--moves", "f3 e5 g4", "--player", "pvs:depth=2"};
  CHECK(json_of(words)["move"] == "d8h4");
  check_mentions(output_of(words), {"Qh4#", "win in 1"});
  check_refused({"show", "chess", "--moves", "e5"}, {"'e5'", "Nf3"});
}

TEST_CASE("a chess opening is FEN, EPD or moves") {
  const std::string fields = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq -";
  const GameModule& chess = find_game("chess");
  for (const std::string& line :
       {fields, fields + " 1 2", fields + " bm Nc6; id \"Open game #1\";", fields + " 1 2 ;D1 29",
        fields + " 1 2 c0 \"a/b\";", std::string("e4 e5 Nf3"), std::string("e2e4 e7e5 g1f3"),
        std::string("1. e4 e5 2.Nf3"), std::string("1.e4 1...e5 2. Nf3")}) {
    CAPTURE(line);
    const Openings openings = parse_openings(chess, "Openings of 2024/25\n" + line);
    REQUIRE(openings.positions.size() == 1);
    CHECK(openings.positions[0].text().starts_with(fields));
  }
  CHECK_THROWS_WITH_AS(parse_openings(chess, "rnbqkbnr/pppp w KQkq -\ne4\n"),
                       doctest::Contains("line 1"), InputError);
}

TEST_CASE("EPD's counters count, whatever stands around them") {
  const GameModule& chess = find_game("chess");
  const std::string line(trim(read_file(test::fixture("apps/cli/fixtures/counters.epd"), 1)));
  const std::string fields = line.substr(0, line.find("hmvc"));
  for (const std::string& text :
       {line, line + " # Reti", fields + "id \"#1\"; hmvc 2; fmvn 2; # Reti"}) {
    CAPTURE(text);
    CHECK(parse_openings(chess, text).positions.at(0).text() == fields + "2 2");
  }
}

TEST_CASE("each game of a PGN book is an opening") {
  const GameModule& chess = find_game("chess");
  const std::string book = read_file(test::fixture("apps/cli/fixtures/book.pgn"), 1);
  const auto positions = parse_openings(chess, book).positions;
  REQUIRE(positions.size() == 2);
  CHECK(positions[0].text() == chess.start_position().after("c4 e5 g3").text());
  CHECK(positions[1].text() == chess.start_position().after("d4 f5").text());
  CHECK(parse_openings(chess, "1. e4 {King's pawn} (1. d4)\ne5 *\n", "tagless.pgn")
            .positions.size() == 1);

  for (const char* bad : {"1. e4 Ke7 *", "1. f3 e5 2. g4 Qh4# 0-1", "1. e4 -- 2. d4 *"}) {
    CHECK_THROWS_WITH_AS(parse_openings(chess, book + '\n' + bad), doctest::Contains("game 3"),
                         InputError);
  }
  CHECK_THROWS_WITH_AS(parse_openings(find_game("connect4"), book),
                       doctest::Contains("Connect Four"), InputError);
}

TEST_CASE("public EPD files are read in full" *
          doctest::skip(!test::outside_data("chess/openings-balanced.epd") ||
                        !test::outside_data("chess/wac.epd"))) {
  for (const auto& [name, count] :
       {std::pair{"chess/openings-balanced.epd", 4000U}, std::pair{"chess/wac.epd", 300U}}) {
    const auto path = test::outside_data(name);
    CHECK(parse_openings(find_game("chess"), read_file(path.value(), 1)).positions.size() == count);
  }
}

}  // namespace ply::cli
