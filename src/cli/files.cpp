#include "cli/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::cli {
namespace {

std::string file_failure(std::string_view verb, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  return fmt::format("cannot {} {}: {}", verb, in_quotes(path), cause);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_mb) {
  std::ifstream file(path, std::ios::binary);
  std::string contents;
  // In pieces, because a pipe does not know its size.
  for (std::array<char, 1 << 16> piece{}; file;) {
    file.read(piece.data(), piece.size());
    contents.append(piece.data(), file.gcount());
    if (contents.size() > max_mb << 20) {
      throw InputError(fmt::format("{} is too large; the limit is {} MB", in_quotes(path), max_mb));
    }
  }
  if (!file.eof()) throw InputError(file_failure("read", path));
  return contents;
}

void check_writable(const std::string& path) {
  std::error_code ignored;
  const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
  if (!std::ofstream(path, std::ios::app)) throw InputError(file_failure("write", path));
  if (!existed) std::filesystem::remove(path, ignored);
}

void write_file(const std::string& path, std::string_view contents) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << contents << std::flush)) throw std::runtime_error(file_failure("write", path));
}

}  // namespace ply::cli
