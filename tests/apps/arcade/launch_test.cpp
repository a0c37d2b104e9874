#include <doctest/doctest.h>

#include "apps/arcade/benchmark.hpp"
#include "apps/arcade/visitor.hpp"
#include "core/error.hpp"

namespace ply::test {
namespace {

void check_refused(std::initializer_list<const char*> arguments, std::string_view fault,
                   std::string_view remedy) {
  std::string message = "accepted";
  try {
    launch_of(arguments);
  } catch (const InputError& error) {
    message = error.what();
  }
  CAPTURE(message);
  CHECK(message.find(fault) != std::string::npos);
  CHECK(message.find(remedy) != std::string::npos);
}

}  // namespace

TEST_CASE("bad flags are refused with the value and the valid choices") {
  check_refused({"--game", "go"}, "go", "connect4");
  check_refused({"--fast"}, "--fast", "--benchmark");
  check_refused({"--moves", "44"}, "--moves", "--game");
  check_refused({"--game", "tictactoe", "--moves", "55"}, "5", "9");
  check_refused({"--game", "chess", "--first", "wizard"}, "wizard", "alphabeta");
  check_refused({"--demo", "--second", "level:n=9"}, "9", "1 to 4");
  check_refused({"--size", "big"}, "big", "1280x800");
  check_refused({"--size", "0x600"}, "0", "320 to 8192");
  check_refused({"--seed", "-1"}, "-1", "takes 0 to");
  check_refused({"--scale", "nan"}, "nan", "0.5 to 4");
  check_refused({"--after", "1"}, "--after", "--screenshot");
}

TEST_CASE("an AI given the first seat leaves the human the second") {
  Visitor visitor{"--game", "chess", "--first", "random"};
  CHECK(visitor.app.view().lone_human() == Side::Second);
  CHECK(visitor.board().bottom() == Side::Second);
}

TEST_CASE("the benchmark times frames while the AI really thinks") {
  Visitor visitor{"--size", "320x200"};
  const std::string json = arcade::benchmark(visitor.window, visitor.app, 0.05f);
  CHECK(json.starts_with(R"({"idle": {"p50_ms": )"));
  CHECK(json.find(R"(}, "thinking": {"p50_ms": )") != std::string::npos);
  CHECK(json.find(R"(}, "tree": {"p50_ms": )") != std::string::npos);
  CHECK(std::stoi(json.substr(json.rfind(':') + 1)) >= 100'000);
  CHECK(visitor.session().thinking());

  arcade::benchmark(visitor.window, visitor.app, 0.05f, "mtdf:depth=40");
  CHECK(visitor.session().seat(Side::Second).player.text() == "mtdf:depth=40");
  CHECK(visitor.session().thinking());
}

}  // namespace ply::test
