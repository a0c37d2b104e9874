#include <doctest/doctest.h>
#include <fcntl.h>

#include <sstream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "support/scratch_folder.hpp"
#include "terminal/game_commands.hpp"
#include "terminal/json.hpp"
#include "terminal/lines.hpp"
#include "terminal/output_file.hpp"

namespace ply::cli {

TEST_CASE("JSON stays valid whatever bytes it holds") {
  CHECK(Json::parse(json_text("a\xFF\"\n")) == "a\uFFFD\"\n");
}

#ifndef _WIN32
TEST_CASE("a stream is sent the result once, without its checkpoints") {
  const test::ScratchFolder folder;
  write_file(folder.path("log"), "earlier, ");
  const platform::Descriptor log(open(folder.path("log").c_str(), O_WRONLY));
  const OutputFile file =
      Outputs().claim("/dev/fd/" + std::to_string(log.number()), IfExists::CarryOn);
  CHECK_FALSE(file.has_earlier_work());
  file.checkpoint("half");
  file.write("whole");
  CHECK(read_file(folder.path("log"), 1) == "earlier, whole");
}
#endif

TEST_CASE("the median is the middle sample, or the upper of the middle two") {
  CHECK(median({9, 1, 2}) == 2);
  CHECK(median({4, 9, 1, 2}) == 4);
}

TEST_CASE("no more of a line is kept than shows that it is too long") {
  std::istringstream in("abc\n\nabcdefgh\nlast");
  LineReader lines(in, 4);
  for (const char* line : {"abc", "", "abcde", "last"}) CHECK(lines.next() == line);
  CHECK_FALSE(lines.next());
}

TEST_CASE("a line may have any end, and nothing is read ahead") {
  std::istringstream in("a\r\nb\r\xFF\n");
  LineReader lines(in, 9);
  CHECK(lines.next() == "a");
  CHECK(in.tellg() == 2);
  CHECK(lines.next() == "b");
  CHECK(lines.next() == "\xFF");
  CHECK_FALSE(lines.next());
}

TEST_CASE("text with a zero byte is not plain") {
  CHECK_THROWS_AS(check_plain_text({"a\0", 2}), InputError);
}

}  // namespace ply::cli
