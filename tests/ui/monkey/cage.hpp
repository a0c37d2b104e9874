#pragma once

#include <filesystem>
#include <string>

#include "support/mock_agent.hpp"
#include "support/mock_engine.hpp"
#include "support/scratch_folder.hpp"

namespace ply::monkey {

/// Keeps the monkey from doing harm, for the rest of the process. Its home, working and data
/// folders are in a scratch folder. Every player takes little memory and time and few threads,
/// whatever its settings say, and every outside program is a mock, whatever program is named.
class Cage {
 public:
  Cage();
  ~Cage();
  Cage(const Cage&) = delete;
  Cage& operator=(const Cage&) = delete;

  /// It starts with a few files to open, sound and damaged, and copies of the saves in .spare/,
  /// which the picker does not list.
  const std::string& home() const { return home_; }
  std::string data_dir() const { return home_ + "/data"; }

 private:
  test::ScratchFolder scratch_;
  std::string home_ = std::filesystem::canonical(scratch_.path());
  std::filesystem::path former_folder_ = std::filesystem::current_path();
  test::MockEngine engine_{"echo info depth 1 score cp 9 pv e7e5; echo bestmove e7e5"};
  test::MockAgent agent_;
};

}  // namespace ply::monkey
