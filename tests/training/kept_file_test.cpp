#include "training/kept_file.hpp"

#include <doctest/doctest.h>

#include <set>

#include "core/files.hpp"
#include "support/scratch_folder.hpp"

namespace ply {
namespace {

std::multiset<std::string> contents_in(const std::string& folder) {
  std::multiset<std::string> all;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    all.insert(read_file(entry.path().string(), 1));
  }
  return all;
}

TEST_CASE("two copies that keep saving one learner both keep theirs, in a few files") {
  const test::ScratchFolder folder;
  KeptFile one(folder.path("a.zero"), 1);
  KeptFile other(folder.path("a.zero"), 1);
  for (int save = 1; save <= 20; ++save) {
    one.replace("one " + std::to_string(save));
    other.replace("other " + std::to_string(save));
  }
  const auto kept = contents_in(folder.path());
  CHECK(kept.contains("one 20"));
  CHECK(kept.contains("other 20"));
  CHECK(kept.size() <= 4);
}

TEST_CASE("a learner that could not be set aside is, before its file is next replaced") {
  const test::ScratchFolder folder;
  write_file(folder.path("data"), "in the folder's way");
  KeptFile file(folder.path("data/a.zero"), 1);
  CHECK_THROWS(file.add("trained"));
  std::filesystem::remove(folder.path("data"));
  file.replace("fresh");
  CHECK(contents_in(folder.path("data")) == std::multiset<std::string>{"fresh", "trained"});
}

}  // namespace
}  // namespace ply
