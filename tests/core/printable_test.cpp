#include "core/printable.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/text.hpp"

namespace ply {

TEST_CASE("control characters and stray bytes are spelt out, and other text is left alone") {
  CHECK(printable("Réti ♞ Л 😀 \\ \u00A0") == "Réti ♞ Л 😀 \\ \u00A0");
  CHECK(printable("\x1B[0m\t\r\n\x7F\u009B") == R"(\u001b[0m\u0009\u000d\u000a\u007f\u009b)");
  CHECK(printable("\x9B \xC0\x9B \xE0\x82\x9B \xE2\x99") ==
        R"(\x9b \xc0\x9b \xe0\x82\x9b \xe2\x99)");
  CHECK(printable_lines("a\r\nb") == "a\\u000d\nb");
}

TEST_CASE("long quoted text is cut between characters") {
  CHECK(in_quotes(fmt::format("{:x<99}♞", "")) == fmt::format("'{:x<99}...'", ""));
}

}  // namespace ply
