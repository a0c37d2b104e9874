#include <doctest/doctest.h>

#include "analysis/searches/recorded_search.hpp"
#include "analysis/searches/typed_tree_game.hpp"

namespace ply::analysis {
namespace {

std::string refusal_of_tree(const std::string& text) {
  try {
    return "read as " + TypedTree::parse(text).text();
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string times(int count, std::string_view piece) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

TEST_CASE("a tree reads the same as Lisp, as Python and as a slide writes it") {
  for (const char* text : {"((3 -12)8(0))", "[[3, -12], +8, [0]]",
                           "\xEF\xBB\xBF (\r\n\t(3\u00a0−12) 8 (0,)\r\n)\r\n"}) {
    CHECK(TypedTree::parse(text).text() == "((3 -12) 8 (0))");
  }
  const Position root = typed_tree_game().parse_position("((3 -12) 8 (0))");
  CHECK(root.after("B B2").text() == "-12");
  CHECK(root.after("A2").outcome() == Outcome{Side::First, Reason::Count, 8});
  CHECK(root.after("C").side_to_move() == Side::Second);
}

TEST_CASE("a tree that cannot be read is refused, with the place and the reason") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "a tree starts with a bracket, as in ((3 12 8)(2 4 6))"},
      {"3 4", "a tree starts with a bracket, as in ((3 12 8)(2 4 6))"},
      {"((3 4)(5", "at character 7: this bracket is never closed"},
      {"(3 4))", "at character 6: this bracket closes nothing"},
      {"(3 4)(5 6)", "at character 6: the tree has ended; put brackets around the whole of it"},
      {"(3 ( ))", "at character 4: these brackets hold nothing"},
      {"(3 4]", "at character 5: the closing bracket should be ')'"},
      {"(−3 2.5)", "at character 5: '2.5' is not a whole number from -999 to 999"},
      {"(1000)", "at character 2: '1000' is not a whole number from -999 to 999"},
      {"(-2147483648)", "at character 2: '-2147483648' is not a whole number from -999 to 999"},
      {times(100'000, "("), "at character 11: brackets may be 10 deep"},
      {"(" + times(21, "1 ") + ")", "at character 42: a node may have 20 children"},
      {"(" + times(20, "(" + times(19, "1 ") + ")") + ")",
       "at character 799: a tree may have 400 nodes"}};
  for (const auto& [text, message] : cases) CHECK(refusal_of_tree(text) == message);
}

TEST_CASE("a tree at each limit is searched whole") {
  const GameModule& game = typed_tree_game();
  const auto nodes_of = [&](const std::string& text) {
    return decide_afresh(left_to_right(game.player_type("minimax")), game.parse_position(text), {})
        .report.counts.nodes;
  };
  CHECK(nodes_of("(" + times(19, "(" + times(20, "999 ") + ")") + ")") == 400);
  CHECK(nodes_of(times(10, "(") + "-999" + times(10, ")")) == 11);
}

}  // namespace
}  // namespace ply::analysis
