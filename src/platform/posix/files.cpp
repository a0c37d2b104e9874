#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <optional>
#include <string>
#include <system_error>

#include "platform/native_files.hpp"

namespace ply::platform {
namespace {

namespace fs = std::filesystem;
using FileStatus = struct stat;

bool names_descriptor(const fs::path& path) {
  return path.native().starts_with("/proc/") && path.parent_path().filename() == "fd";
}

/// Follows symbolic links, but stops at a descriptor, whose link leads to a file that is in use.
fs::path link_target(const fs::path& path) {
  fs::path full = fs::canonical(fs::absolute(path).parent_path()) / path.filename();
  if (names_descriptor(full) || !fs::is_symlink(full)) return full;
  return link_target(full.parent_path() / fs::read_symlink(full));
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

std::pair<fs::path, Descriptor> create_temporary(const fs::path& target, mode_t mode) {
  while (true) {
    const fs::path path = native::temporary_beside(target);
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

}  // namespace

Descriptor native::open_to_update(const fs::path& path) {
  return Descriptor(checked(open(path.c_str(), O_RDWR | O_CLOEXEC)));
}

Descriptor native::open_to_append(const fs::path& path) {
  const fs::path target = link_target(path);
  if (std::error_code no_proc; target.parent_path() != fs::canonical("/proc/self/fd", no_proc)) {
    return Descriptor(checked(open(target.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC)));
  }
  // A copy shares the offset, so that what the program prints later does not overwrite this.
  return Descriptor(checked(fcntl(std::stoi(target.filename()), F_DUPFD_CLOEXEC, 0)));
}

void native::replace_file(const fs::path& path, std::string_view contents) {
  const fs::path target = link_target(path);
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

bool native::has_ended(int process_id) { return kill(process_id, 0) != 0 && errno == ESRCH; }

std::ifstream open_to_read(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (std::error_code unknown;
      fs::is_directory(path, unknown)) {  // which opens, and reads as nothing
    file.setstate(std::ios::failbit);
    errno = EISDIR;
  }
  return file;
}

void check_replaceable(const fs::path& path) {
  if (status_of(path)) checked(access(path.c_str(), W_OK));
  unlink(create_temporary(link_target(path), 0600).first.c_str());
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

fs::path full_path(const fs::path& path) { return fs::absolute(path); }

fs::path real_path(const fs::path& path) {
  std::error_code nowhere;
  const fs::path real = fs::canonical(path, nowhere);
  return nowhere || path.empty() ? path : real;  // libc++ takes no path for the current folder
}

std::vector<std::string> drives() { return {}; }

}  // namespace ply::platform
