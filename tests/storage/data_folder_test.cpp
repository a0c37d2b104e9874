#include "storage/data_folder.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>
#include <future>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "storage/stored_settings.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"

namespace ply::storage {
namespace {

namespace fs = std::filesystem;
using test::ScratchFolder;

StoredFile counter_file() {
  return {"count.txt", 1, [](std::string_view text) {
            if (!parse_number<int>(text)) throw InputError("it is not a number");
          }};
}

Merge adding(int amount) {
  return [amount](const std::optional<std::string>& text) {
    return std::to_string(std::stoi(text.value_or("0")) + amount);
  };
}

std::vector<std::string> notices_of(DataFolder& folder) {
  folder.flush();
  std::vector<std::string> notices;
  while (auto notice = folder.writer().notices().take()) notices.push_back(*notice);
  return notices;
}

TEST_CASE("two copies that update one file lose nothing of each other's") {
  const ScratchFolder scratch;
  const auto count_up = [&] {
    test::Services folder_services;
    DataFolder folder(folder_services.writer, scratch.path("new/folder"));
    for (int step = 0; step < 40; ++step) {
      folder.update(counter_file(), {adding(1)});
      if (step % 2 == 0) folder.flush();
    }
  };
  auto other = std::async(std::launch::async, count_up);
  count_up();
  other.get();
  CHECK(read_file(scratch.path("new/folder/count.txt"), 1) == "80");
}

TEST_CASE("an update never waits for the writer, and the latest of one key wins") {
  const ScratchFolder scratch;
  std::promise<void> entered;
  std::promise<void> released;
  test::Services folder_services;
  DataFolder folder(folder_services.writer, scratch.path());
  folder.update(counter_file(), {[&](const auto&) {
                  entered.set_value();
                  released.get_future().wait();
                  return "1000";
                }});
  entered.get_future().wait();
  for (const int amount : {1, 2, 30}) folder.update(counter_file(), {adding(amount), "key"});
  folder.update(counter_file(), {adding(400), "another"});
  CHECK(folder.writing(counter_file()));
  released.set_value();
  folder.flush();
  CHECK_FALSE(folder.writing(counter_file()));
  CHECK(folder.read(counter_file()) == "1430");
}

TEST_CASE("a damaged file is reported once and kept, and a stand-in serves until it is gone") {
  const ScratchFolder scratch;
  write_file(scratch.path("count.txt"), "twelve");
  {
    test::Services folder_services;
    DataFolder folder(folder_services.writer, scratch.path());
    CHECK_FALSE(folder.read(counter_file()));
    folder.update(counter_file(), {adding(5)});
    const auto notices = notices_of(folder);
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].find("it is not a number") != std::string::npos);
    CHECK(notices[0].find("count.2.txt") != std::string::npos);
  }
  test::Services folder_services;
  DataFolder folder(folder_services.writer, scratch.path());
  CHECK(folder.read(counter_file()) == "5");
  CHECK(read_file(scratch.path("count.txt"), 1) == "twelve");

  fs::remove(scratch.path("count.txt"));
  folder.update(counter_file(), {adding(1)});
  folder.flush();
  CHECK(read_file(scratch.path("count.txt"), 1) == "6");
  CHECK_FALSE(fs::exists(scratch.path("count.2.txt")));

  write_file(scratch.path("count.txt"), "spoilt while it runs");
  folder.update(counter_file(), {adding(1)});
  folder.flush();
  CHECK(read_file(scratch.path("count.txt"), 1) == "spoilt while it runs");

  write_file(scratch.path("count.txt"), "12");
  test::Services mended_services;
  DataFolder mended(mended_services.writer, scratch.path());
  CHECK(mended.read(counter_file()) == "12");
  CHECK(notices_of(mended).at(0).find("count.2.txt' has what was saved") != std::string::npos);
}

TEST_CASE("a folder that cannot be written gives one message, and catches up when it can") {
  const ScratchFolder scratch;
  write_file(scratch.path("blocked"), "a file where the folder should be");
  test::Services folder_services;
  DataFolder folder(folder_services.writer, scratch.path("blocked/data"));
  for (int step = 0; step < 5; ++step) {
    folder.update(counter_file(), {adding(1)});
    folder.flush();
  }
  CHECK_FALSE(folder.writing(counter_file()));
  auto notices = notices_of(folder);
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].starts_with("Not saving"));

  fs::remove(scratch.path("blocked"));
  notices = notices_of(folder);
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].starts_with("Saving works again"));
  CHECK(folder.read(counter_file()) == "5");
}

TEST_CASE("a write clears what killed copies left, and a folder that is only read stays as it is") {
  const ScratchFolder scratch;
  const std::string dead = scratch.path(".plyground-2000000000-0.tmp");
  const std::string alive = scratch.path(".plyground-" + std::to_string(getpid()) + "-9999999.tmp");
  for (const std::string& path : {dead, alive}) write_file(path, "half");
  test::Services services;
  DataFolder(services.writer, scratch.path(), false).update(counter_file(), {adding(1)});
  CHECK(fs::exists(dead));
  CHECK_FALSE(fs::exists(scratch.path("count.txt")));
  DataFolder(services.writer, scratch.path()).update(counter_file(), {adding(1)});
  CHECK_FALSE(fs::exists(dead));
  CHECK(fs::exists(alive));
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
