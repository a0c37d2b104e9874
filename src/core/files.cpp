#include "core/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTemporaryPrefix = ".plyground-";

std::string file_failure(std::string_view verb, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  return fmt::format("cannot {} {}: {}", verb, in_quotes(path), cause);
}

/// Beside `target`, since a rename cannot cross file systems, and unique to this process and call.
fs::path temporary_for(const fs::path& target) {
  static std::atomic<unsigned> count = 0;
  return target.parent_path() / fmt::format("{}{}-{}.tmp", kTemporaryPrefix, getpid(), count++);
}

/// False, with errno set, unless all of it is on the disk.
bool write_through(const fs::path& path, std::string_view contents) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "wb"));
  return file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace

std::ifstream open_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  file.peek();  // a folder opens, and fails only here
  if (file.fail()) throw InputError(file_failure("read", path));
  return file;
}

std::string read_file(const std::string& path, std::size_t max_mb) {
  std::ifstream file = open_file(path);
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= max_mb << 20) return;
    throw InputError(fmt::format("{} is too large; the limit is {} MB", in_quotes(path), max_mb));
  };
  std::string contents;
  std::error_code unknown;
  if (const std::uintmax_t size = fs::file_size(path, unknown); !unknown) {
    check_size(size);
    contents.reserve(size);
  }
  // In pieces, because a pipe does not know its size.
  for (std::array<char, 1 << 16> piece{}; file;) {
    file.read(piece.data(), piece.size());
    contents.append(piece.data(), file.gcount());
    check_size(contents.size());
  }
  if (!file.eof()) throw InputError(file_failure("read", path));
  return contents;
}

void check_writable(const std::string& path) {
  std::error_code ignored;
  const bool existed = fs::exists(fs::symlink_status(path, ignored));
  if (!std::ofstream(path, std::ios::app)) throw InputError(file_failure("write", path));
  if (!existed) fs::remove(path, ignored);
}

void write_file(const std::string& path, std::string_view contents) {
  const auto failure = [&] { return std::runtime_error(file_failure("write", path)); };
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // such as a pipe, which cannot be replaced
    if (!(std::ofstream(path, std::ios::binary) << contents << std::flush)) throw failure();
    return;
  }
  if (fs::exists(old) && access(path.c_str(), W_OK) != 0) throw failure();

  const fs::path target = fs::exists(old) ? fs::canonical(path) : fs::path(path);  // keeps a link
  const fs::path temporary = temporary_for(target);
  const bool written = write_through(temporary, contents);
  if (written && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  if (written && std::rename(temporary.c_str(), target.c_str()) == 0) return;
  const std::string message = file_failure("write", path);
  fs::remove(temporary, ignored);
  throw std::runtime_error(message);
}

void remove_stale_temporaries(const std::string& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(kTemporaryPrefix) || !name.ends_with(".tmp")) continue;
    const auto owner = parse_number<pid_t>(split(name, "-")[1]);
    if (owner && kill(*owner, 0) != 0 && errno == ESRCH) fs::remove(entry.path(), ignored);
  }
}

}  // namespace ply
