#include "core/settings.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"

namespace ply {
namespace {

const SettingTable& sample_table() {
  static const SettingTable table{
      {"depth", "", "", IntegerRange{.min = 1, .max = 9, .allows_none = true}, std::int64_t{4}},
      {"rate", "", "", RealRange{0, 1}, 0.5},
      {"killers", "", "", Switch{}, true},
      {"credit", "", "", Choice{{"all", "last"}}, std::string("all")},
      {"file", "", "", FreeText{}, std::string()},
  };
  return table;
}

TEST_CASE("settings take values as people type them") {
  Settings settings(sample_table());
  CHECK(settings.integer("depth") == 4);
  settings.set_text("depth", " +9 ");
  settings.set_text("rate", ".25");
  settings.set_text("killers", "OFF");
  settings.set_text("credit", "Last");
  settings.set_text("file", "My {File}");
  CHECK(settings.integer("depth") == 9);
  CHECK(settings.real("rate") == 0.25);
  CHECK(to_text(-0.0) == "0");
  CHECK_FALSE(settings.on("killers"));
  CHECK(settings.text("credit") == "last");
  CHECK(settings.text("file") == "My {File}");

  settings.set_text("depth", "none");
  CHECK(settings.integer("depth") == kNoLimit);
  settings.reset("depth");
  CHECK(settings.integer("depth") == 4);
}

TEST_CASE("a preset sets the settings that are not given, in whatever order they come") {
  SettingTable table = sample_table();
  table[0].presets = {{"credit", "last", std::int64_t{7}}};
  table[1].presets = {{"credit", "all", 0.1}, {"credit", "last", 0.9}};
  Settings settings(table);
  CHECK(settings.integer("depth") == 4);
  CHECK(settings.real("rate") == 0.1);

  settings.set_text("rate", "0.3");
  settings.set_text("credit", "last");
  CHECK(settings.integer("depth") == 7);
  CHECK_FALSE(settings.is_given("depth"));
  CHECK(settings.real("rate") == 0.3);
  settings.reset("rate");
  CHECK(settings.real("rate") == 0.9);
}

TEST_CASE("a bad setting names itself and the valid values, and changes nothing") {
  Settings settings(sample_table());
  CHECK_THROWS_WITH_AS(settings.set_text("depth", "10"),
                       "depth cannot be '10'; it takes 1 to 9, or none", InputError);
  CHECK_THROWS_WITH_AS(settings.set_text("credit", "some"),
                       "credit cannot be 'some'; it takes one of all, last", InputError);
  CHECK_THROWS_WITH_AS(
      settings.set_text("dept", "1"),
      "unknown setting 'dept'; the settings are depth, rate, killers, credit, file", InputError);
  for (const char* bad : {"", "0", "3x", "2.5", "+-3", "99999999999999999999"}) {
    CHECK_THROWS_AS(settings.set_text("depth", bad), InputError);
  }
  for (const char* bad : {"nan", "inf", "1.01"}) {
    CHECK_THROWS_AS(settings.set_text("rate", bad), InputError);
  }
  CHECK(settings == Settings(sample_table()));
}

}  // namespace
}  // namespace ply
