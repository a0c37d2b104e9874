#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>

#include "platform/descriptor.hpp"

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
  const fs::path full = fs::canonical(fs::absolute(path).parent_path()) / path.filename();
  if (names_descriptor(full) || !fs::is_symlink(full)) return full;
  return link_target(full.parent_path() / fs::read_symlink(full));
}

Descriptor open_to_append(const fs::path& path) {
  if (path.parent_path() != fs::canonical("/proc/self/fd")) {
    return Descriptor(checked(open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC)));
  }
  // A copy shares the offset, so that what the program prints later does not overwrite this.
  Descriptor copy(checked(fcntl(std::stoi(path.filename()), F_DUPFD_CLOEXEC, 0)));
  std::fflush(stdout);
  lseek(copy.number(), 0, SEEK_END);
  return copy;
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

/// `old` is null for a new file.
void replace_file(const fs::path& target, const FileStatus* old, std::string_view contents) {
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
  const Descriptor folder(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  fsync(folder.number());
}

}  // namespace

void write_file(const fs::path& path, std::string_view contents) {
  FileStatus old{};
  const int found = stat(path.c_str(), &old);
  if (found != 0 && errno != ENOENT) checked(found);  // such as a loop of links
  const fs::path target = link_target(path);
  if (found == 0 && (names_descriptor(target) || !S_ISREG(old.st_mode))) {
    write_all(open_to_append(target), contents);
  } else {
    replace_file(target, found == 0 ? &old : nullptr, contents);
  }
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
