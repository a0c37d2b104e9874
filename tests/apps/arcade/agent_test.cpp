#include <doctest/doctest.h>
#include <imgui.h>

#include "apps/arcade/visitor.hpp"
#include "support/mock_agent.hpp"
#include "ui/panels/program_log.hpp"
#include "ui/screens/status.hpp"

namespace ply::test {

TEST_CASE("an agent is chosen with the picker, crashes in sight, and plays once it is mended") {
  MockAgent mock("echo 'NameError: oops' >&2; exit 1");
  Visitor student({"--game", "connect4"});
  student.frames(30);
  student.click("overlay.player");
  student.frames(30);
  student.click("overlay.player/Your own agent");
  student.frames(30);
  student.send({{.kind = engine::Event::Kind::Text, .text = mock.path()}});
  student.frames(2);
  student.press(engine::Key::Enter);
  const auto agent = [&] { return student.session().seat(Side::Second).player; };
  student.until([&] { return !agent().own_program().empty(); });
  CHECK(ui::seat_name(student.app.view(), Side::Second) == "my $bot; it's");

  student.frames(30);
  student.play("4");
  student.until([&] { return student.app.view().verdict().has_value(); });
  CHECK(ui::status_of(student.app.view()).detail == "Yellow's program failed.");
  student.frames(5);
  student.click("console.copy");
  CHECK(std::string(ImGui::GetClipboardText()).starts_with("Started\nNameError: oops\nIt exited"));
  student.click("console.present");
  student.frames(5);
  CHECK(student.rect_of("console.enlarged").w > 900);
  student.press(engine::Key::Escape);

  mock.rewrite(MockAgent::kSound);
  student.session().restart();
  student.frames(60);
  student.play("4");
  student.until([&] { return student.plies() == 2; });
  CHECK(student.session().position().text() == "41");
}

TEST_CASE("a traceback loses its folders, and its pointers become marks") {
  ui::ProgramLog log;
  outside::ConsoleWriter("bot.py").print_stream(
      "  File \"/home/ann/bot.py\", line 3, in a/b\n    y = 1 / x\n        ~~^~~\nZeroDivision\n");
  CHECK(log.update());
  const auto& lines = log.lines("bot.py");
  REQUIRE(lines.size() == 3);
  CHECK(lines[0].text == "  File \"bot.py\", line 3, in a/b");
  CHECK(lines[1].text.substr(lines[1].mark_begin, lines[1].mark_end - lines[1].mark_begin) ==
        "1 / x");
}

}  // namespace ply::test
