#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace ply::test {

/// A fresh folder that is removed with the object.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(folder_); }
  ~ScratchFolder() { std::filesystem::remove_all(folder_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(const std::string& name = {}) const { return (folder_ / name).string(); }

 private:
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("plyground-" + std::to_string(std::random_device{}()));
};

}  // namespace ply::test
