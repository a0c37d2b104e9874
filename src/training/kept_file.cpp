#include "training/kept_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"

namespace ply {

void KeptFile::replace(std::string contents) {
  write_owed();
  if (const auto found = contents_of(written_); found && found != known_) {
    if (shared_) {
      written_ = next_free();
    } else {
      write_aside(*found);
    }
    shared_ = true;
  }
  std::filesystem::create_directories(own_.parent_path());
  write_file(written_.string(), contents);
  known_ = std::move(contents);
}

void KeptFile::add(std::string contents) {
  if (std::ranges::find(owed_, contents) == owed_.end()) owed_.push_back(std::move(contents));
  write_owed();
}

void KeptFile::write_owed() {
  for (; !owed_.empty(); owed_.pop_front()) write_aside(owed_.front());
}

void KeptFile::write_aside(const std::string& contents) const {
  const auto earlier = set_aside();
  std::filesystem::create_directories(own_.parent_path());
  write_file(next_free().string(), contents);
  for (const auto& [number, path] : earlier) {
    const bool same =
        std::filesystem::file_size(path) == contents.size() && contents_of(path) == contents;
    if (same && path != written_) std::filesystem::remove(path);
  }
}

std::map<int, std::filesystem::path> KeptFile::set_aside() const {
  std::map<int, std::filesystem::path> files;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(own_.parent_path(), absent)) {
    const std::filesystem::path stem = entry.path().stem();
    if (stem.stem() != own_.stem() || !stem.has_extension()) continue;
    const auto number = parse_number<std::int16_t>(stem.extension().string().substr(1));
    if (number && entry.path().extension() == own_.extension()) files[*number] = entry.path();
  }
  return files;
}

std::filesystem::path KeptFile::next_free() const {
  const auto files = set_aside();
  const int number = files.empty() ? 2 : files.rbegin()->first + 1;
  return std::filesystem::path(own_).replace_extension(
      fmt::format("{}{}", number, own_.extension().string()));
}

std::optional<std::string> KeptFile::contents_of(const std::filesystem::path& path) const {
  if (std::error_code absent; !std::filesystem::exists(path, absent)) return std::nullopt;
  return read_file(path.string(), max_mb_);
}

std::string KeptFile::step_aside(const std::exception& error) {
  written_ = next_free();
  return fmt::format("Starting afresh: {}. That file is left untouched, and {} is used instead.",
                     error.what(), written_.filename().string());
}

}  // namespace ply
