#include "storage/data_folder.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>
#include <future>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"
#include "storage/library/library_sync.hpp"
#include "storage/stored_settings.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"

namespace ply::storage {
namespace {

namespace fs = std::filesystem;
using test::ScratchFolder;

std::vector<std::string> notices_of(DataFolder& folder) {
  folder.flush();
  std::vector<std::string> notices;
  while (auto notice = folder.writer().notices().take()) notices.push_back(*notice);
  return notices;
}

TEST_CASE("a write never waits for the writer, and the latest of one key wins") {
  const ScratchFolder scratch;
  std::promise<void> entered;
  std::promise<void> released;
  int sum = 0;
  test::Services services;
  DataFolder folder(services.writer, scratch.path());
  folder.write({[&] {
    entered.set_value();
    released.get_future().wait();
  }});
  entered.get_future().wait();
  for (const int amount : {1, 2, 30}) folder.write({[&sum, amount] { sum += amount; }, "key"});
  folder.write({[&sum] { sum += 400; }, "another"});
  released.set_value();
  folder.flush();
  CHECK(sum == 430);
}

TEST_CASE("a folder that cannot be written gives one message, and catches up by itself") {
  const ScratchFolder scratch;
  write_file(scratch.path("blocked"), "a file where the folder should be");
  test::Services services;
  DataFolder folder(services.writer, scratch.path("blocked/data"));
  LibrarySync library(folder, all_games());
  for (int step = 0; step < 5; ++step) {
    library.enter("chess", {2, LadderResult::Kind::Win, 30});
    folder.flush();
  }
  auto notices = notices_of(folder);
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].starts_with("Not saving"));

  fs::remove(scratch.path("blocked"));
  folder.advance(folder.advance(0).value());
  services.writer.wait();
  CHECK(services.notices.take().value().starts_with("Saving works again"));
  CHECK(Library(folder.path(), all_games()).ladder().at("chess").streak == 5);
}

TEST_CASE("opening clears what killed copies left, and a folder that is only read stays as it is") {
  const ScratchFolder scratch;
  const std::string dead = scratch.path(".plyground-2000000000-0.tmp");
  const std::string alive = scratch.path(".plyground-" + std::to_string(getpid()) + "-9999999.tmp");
  for (const std::string& path : {dead, alive}) write_file(path, "half");
  test::Services services;
  bool written = false;
  DataFolder(services.writer, scratch.path(), false).write({[&] { written = true; }});
  CHECK(fs::exists(dead));
  CHECK_FALSE(written);
  DataFolder(services.writer, scratch.path()).flush();
  CHECK_FALSE(fs::exists(dead));
  CHECK(fs::exists(alive));
}

TEST_CASE("settings that are damaged or newer are reported, and never written") {
  for (const std::string text : {"{", R"({"format":"plyground-settings","version":2})"}) {
    const ScratchFolder scratch;
    write_file(scratch.path("settings.json"), text);
    test::Services services;
    DataFolder folder(services.writer, scratch.path());
    CHECK(read_settings(folder).switches.empty());
    CHECK(notices_of(folder).size() == 1);
    store_changes(folder, {}, {.switches = {{"sound", false}}});
    folder.flush();
    CHECK(read_file(scratch.path("settings.json"), 1) == text);
  }
}

TEST_CASE("version 1 of the settings is read and written, and two copies keep each other's") {
  const std::string sample = read_file(test::fixture("storage/fixtures/settings_v1.json"), 1);
  const StoredSettings settings = parse_settings(sample);
  CHECK(settings.window == WindowSize{1100, 700});
  CHECK(settings.games.at("chess").clock == TimeControl::parse("3:00+2"));

  const ScratchFolder scratch;
  test::Services one_services;
  DataFolder one(one_services.writer, scratch.path());
  test::Services two_services;
  DataFolder two(two_services.writer, scratch.path());
  store_changes(one, {}, settings);
  one.flush();
  CHECK(read_file(scratch.path("settings.json"), 1) == sample);

  StoredSettings louder = settings;
  louder.switches["sound"] = true;
  store_changes(one, settings, louder);
  one.flush();
  StoredSettings untimed = settings;
  untimed.games["chess"].clock.reset();
  store_changes(two, settings, untimed);
  two.flush();
  CHECK(read_settings(one).switches.at("sound"));
  CHECK_FALSE(read_settings(one).games.at("chess").clock);
}

}  // namespace
}  // namespace ply::storage
