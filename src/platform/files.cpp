#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <optional>
#include <string>
#include <system_error>

namespace ply::platform {
namespace {

namespace fs = std::filesystem;
using FileStatus = struct stat;

constexpr std::string_view kTemporaryPrefix = ".plyground-";

void write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written >= 0 || errno != EINTR) bytes.remove_prefix(checked(static_cast<int>(written)));
  }
}

bool names_descriptor(const fs::path& path) {
  return path.native().starts_with("/proc/") && path.parent_path().filename() == "fd";
}

/// Follows symbolic links, but stops at a descriptor, whose link leads to a file that is in use.
fs::path link_target(const fs::path& path) {
  fs::path full = fs::canonical(fs::absolute(path).parent_path()) / path.filename();
  if (names_descriptor(full) || !fs::is_symlink(full)) return full;
  return link_target(full.parent_path() / fs::read_symlink(full));
}

Descriptor open_to_append(const fs::path& path) {
  if (path.parent_path() != fs::canonical("/proc/self/fd")) {
    return Descriptor(checked(open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC)));
  }
  // A copy shares the offset, so that what the program prints later does not overwrite this.
  return Descriptor(checked(fcntl(std::stoi(path.filename()), F_DUPFD_CLOEXEC, 0)));
}

/// None for a file that does not exist.
std::optional<FileStatus> status_of(const fs::path& path) {
  FileStatus status{};
  const int found = stat(path.c_str(), &status);
  if (found != 0 && errno == ENOENT) return std::nullopt;
  checked(found);  // such as a loop of links
  return status;
}

Descriptor open_folder_of(const fs::path& target) {
  return Descriptor(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

/// Beside `target`, since a rename cannot cross file systems, and named after this process.
std::pair<fs::path, Descriptor> create_temporary(const fs::path& target, mode_t mode) {
  static std::atomic<unsigned> count = 0;
  while (true) {
    const fs::path path =
        target.parent_path() / fmt::format("{}{}-{}.tmp", kTemporaryPrefix, getpid(), count++);
    const int number = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (number >= 0 || errno != EEXIST) return {path, Descriptor(checked(number))};
  }
}

void copy_permissions(const FileStatus& old, const Descriptor& file) {
  const bool same_group = fchown(file.number(), old.st_uid, old.st_gid) == 0 ||
                          fchown(file.number(), geteuid(), old.st_gid) == 0;
  // A different group gets no more than everyone had.
  const mode_t group = same_group ? S_IRWXG : (old.st_mode & S_IRWXO) << 3;
  fchmod(file.number(), old.st_mode & (S_IRWXU | group | S_IRWXO));
}

void replace_file(const fs::path& target, std::string_view contents) {
  const auto old = status_of(target);
  if (old) checked(access(target.c_str(), W_OK));
  // Private from the start: whoever opened it before a chmod could go on reading it.
  const auto [temporary, file] = create_temporary(target, old ? 0600 : 0666);
  try {
    write_all(file, contents);
    if (old) copy_permissions(*old, file);
    checked(fsync(file.number()));
    fs::rename(temporary, target);
  } catch (...) {
    unlink(temporary.c_str());
    throw;
  }
  // The new name is on the disk only once its folder is. Not every folder can be synced.
  fsync(open_folder_of(target).number());
}

}  // namespace

void write_file(const fs::path& path, std::string_view contents) {
  if (is_stream(path)) {
    OutputStream(path).write(contents);
  } else {
    replace_file(link_target(path), contents);
  }
}

void check_replaceable(const fs::path& path) {
  if (status_of(path)) checked(access(path.c_str(), W_OK));
  unlink(create_temporary(link_target(path), 0600).first.c_str());
}

bool insert_before_ending(const fs::path& path, std::string_view ending, std::string_view text) {
  const Descriptor file(checked(open(path.c_str(), O_RDWR | O_CLOEXEC)));
  const off_t size = lseek(file.number(), 0, SEEK_END);
  const off_t at = size - std::ssize(ending);
  std::string found(ending.size(), '\0');
  if (pread(file.number(), found.data(), found.size(), at) < 0 || found != ending) return false;
  const auto write_ending = [&](std::string_view bytes) {
    lseek(file.number(), at, SEEK_SET);
    write_all(file, bytes);
  };
  try {
    write_ending(std::string(text).append(ending));
  } catch (const std::system_error&) {
    checked(ftruncate(file.number(), size));
    write_ending(ending);
    throw;
  }
  return true;
}

Descriptor lock_folder_of(const fs::path& path) {
  Descriptor folder = open_folder_of(link_target(path));
  flock(folder.number(), LOCK_EX);  // a file system without locks goes without
  return folder;
}

bool is_stream(const fs::path& path) {
  const auto status = status_of(path);
  return status && (!S_ISREG(status->st_mode) || names_descriptor(link_target(path)));
}

OutputStream::OutputStream(const fs::path& path) : file_(open_to_append(link_target(path))) {}

void OutputStream::write(std::string_view bytes) const {
  std::fflush(stdout);
  lseek(file_.number(), 0, SEEK_END);
  write_all(file_, bytes);
}

void remove_stale_temporaries(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(kTemporaryPrefix) || !name.ends_with(".tmp")) continue;
    pid_t owner = 0;
    std::from_chars(name.data() + kTemporaryPrefix.size(), name.data() + name.size(), owner);
    if (owner > 0 && kill(owner, 0) != 0 && errno == ESRCH) fs::remove(entry.path(), ignored);
  }
}

}  // namespace ply::platform
