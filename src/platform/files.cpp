#include "platform/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <string>
#include <system_error>

#include "platform/native_files.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"

namespace ply::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTemporaryPrefix = ".plyground-";

/// Windows counts the bytes of one call in an int.
unsigned one_call_of(std::size_t size) {
  return static_cast<unsigned>(std::min<std::size_t>(size, 1 << 30));
}

}  // namespace

void native::write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write(file.number(), bytes.data(), one_call_of(bytes.size()));
    if (written >= 0 || errno != EINTR) bytes.remove_prefix(checked(static_cast<int>(written)));
  }
}

fs::path native::temporary_beside(const fs::path& target) {
  static std::atomic<unsigned> count = 0;
  return fs::path(target).replace_filename(
      fmt::format("{}{}-{}.tmp", kTemporaryPrefix, getpid(), count++));
}

void write_file(const fs::path& path, std::string_view contents) {
  if (is_stream(path)) {
    OutputStream(path).write(contents);
  } else {
    native::replace_file(path, contents);
  }
  if constexpr (kInBrowser) page::offer_download(path.string());
}

bool insert_before_ending(const fs::path& path, std::string_view ending, std::string_view text) {
  const Descriptor file = native::open_to_update(path);
  const off_t size = lseek(file.number(), 0, SEEK_END);
  const off_t at = size - std::ssize(ending);
  std::string found(ending.size(), '\0');
  if (lseek(file.number(), at, SEEK_SET) < 0 ||
      read(file.number(), found.data(), one_call_of(found.size())) < 0 || found != ending) {
    return false;
  }
  const auto write_ending = [&](std::string_view bytes) {
    lseek(file.number(), at, SEEK_SET);
    native::write_all(file, bytes);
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

OutputStream::OutputStream(const fs::path& path) : file_(native::open_to_append(path)) {}

void OutputStream::write(std::string_view bytes) const {
  std::fflush(stdout);
  lseek(file_.number(), 0, SEEK_END);
  native::write_all(file_, bytes);
}

void remove_stale_temporaries(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(kTemporaryPrefix) || !name.ends_with(".tmp")) continue;
    int owner = 0;
    std::from_chars(name.data() + kTemporaryPrefix.size(), name.data() + name.size(), owner);
    if (owner > 0 && native::has_ended(owner)) fs::remove(entry.path(), ignored);
  }
}

DataFolderLock::DataFolderLock() {
  if constexpr (kInBrowser) page::lock_data_folder();
}

DataFolderLock::~DataFolderLock() {
  if constexpr (kInBrowser) page::unlock_data_folder();
}

}  // namespace ply::platform
