#include "platform/files.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <tuple>
#include <vector>

#include "platform/native_files.hpp"
#include "platform/windows/win32.hpp"

namespace ply::platform {
namespace {

namespace fs = std::filesystem;
using win32::Handle;

constexpr DWORD kLongestPath = 32'768;
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

Descriptor descriptor_of(Handle file) {
  const int number = checked(_open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()), 0));
  std::ignore = file.release();  // the descriptor owns it now
  return Descriptor(number);
}

/// Null for a file that does not exist. Without a right to read or write, opening disturbs nothing.
Handle look_at(const fs::path& path) {
  return win32::handle_or_null(CreateFileW(path.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING,
                                           FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

fs::path link_target(const fs::path& path) { return full_path(real_path(path)); }

bool has_attribute(const fs::path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// Who may use a file. Empty for one that does not exist, or a file system that does not say.
std::vector<std::byte> access_rules_of(const fs::path& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> rules(size);
  if (GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, rules.data(), size, &size) == 0) {
    rules.clear();
  }
  return rules;
}

std::pair<fs::path, Descriptor> create_temporary(const fs::path& target) {
  if (has_attribute(target, FILE_ATTRIBUTE_DIRECTORY))
    throw std::system_error(EISDIR, std::generic_category());
  if (has_attribute(target, FILE_ATTRIBUTE_READONLY))
    throw std::system_error(EACCES, std::generic_category());
  std::vector<std::byte> rules = access_rules_of(target);
  SECURITY_ATTRIBUTES security{sizeof security, rules.empty() ? nullptr : rules.data(), FALSE};
  while (true) {
    const fs::path path = native::temporary_beside(target);
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, 0, nullptr);
    if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) {
      return {path, descriptor_of(win32::owned(file))};
    }
  }
}

bool is_in_use(DWORD error) {
  return error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
}

/// A file cannot be replaced while another program reads it, as a virus scanner does for a moment.
void rename_patiently(const fs::path& from, const fs::path& to) {
  constexpr DWORD kFlags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  for (int tries = 100; MoveFileExW(from.c_str(), to.c_str(), kFlags) == FALSE; Sleep(20)) {
    if (--tries == 0 || !is_in_use(GetLastError())) win32::throw_last_error();
  }
}

}  // namespace

Descriptor native::open_to_update(const fs::path& path) {
  return Descriptor(checked(_wopen(path.c_str(), O_RDWR | O_BINARY | O_NOINHERIT)));
}

Descriptor native::open_to_append(const fs::path& path) {
  return Descriptor(checked(_wopen(path.c_str(), O_WRONLY | O_BINARY | O_NOINHERIT)));
}

void native::replace_file(const fs::path& path, std::string_view contents) {
  const fs::path target = link_target(path);
  auto [temporary, file] = create_temporary(target);
  try {
    write_all(file, contents);
    checked(_commit(file.number()));
    file = Descriptor();
    rename_patiently(temporary, target);
  } catch (...) {
    file = Descriptor();
    DeleteFileW(temporary.c_str());
    throw;
  }
}

bool native::has_ended(int process_id) {
  const Handle process(OpenProcess(SYNCHRONIZE, FALSE, process_id));
  return process ? WaitForSingleObject(process.get(), 0) == WAIT_OBJECT_0
                 : GetLastError() == ERROR_INVALID_PARAMETER;
}

std::ifstream open_to_read(const fs::path& path) {
  const bool folder = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
  // Access is denied for the moment in which another program replaces the file.
  for (int tries = 20;; Sleep(10)) {
    std::ifstream file(path, std::ios::binary);
    if (folder) errno = EISDIR;
    if (file || errno != EACCES || --tries == 0) return file;
  }
}

void check_replaceable(const fs::path& path) {
  const fs::path temporary = create_temporary(link_target(path)).first;
  DeleteFileW(temporary.c_str());
}

Descriptor lock_folder_of(const fs::path& path) {
  // A folder cannot be locked, so a file stands in, which goes with its holder's handle.
  const fs::path lock = link_target(path).parent_path() / ".plyground.lock";
  for (int denials = 0;; Sleep(5)) {
    Handle file = win32::handle_or_null(
        CreateFileW(lock.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                    FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (file) return descriptor_of(std::move(file));
    // Access is denied while the file is being deleted, and for good in a folder without locks.
    const DWORD error = GetLastError();
    if (!is_in_use(error) || (error == ERROR_ACCESS_DENIED && ++denials > 20)) return Descriptor();
  }
}

bool is_stream(const fs::path& path) {
  // Looking at a pipe would use up its one connection.
  if (path.native().starts_with(LR"(\\.\)")) return true;
  const Handle file = look_at(path);
  return file && GetFileType(file.get()) != FILE_TYPE_DISK;
}

fs::path full_path(const fs::path& path) {
  std::wstring full(kLongestPath, L'\0');
  full.resize(GetFullPathNameW(path.c_str(), kLongestPath, full.data(), nullptr));
  return full.empty() ? path : fs::path(full);
}

fs::path real_path(const fs::path& path) {
  constexpr std::wstring_view kOfShare = LR"(\\?\UNC\)";
  constexpr std::wstring_view kOfDrive = LR"(\\?\)";
  std::wstring real(kLongestPath, L'\0');
  const Handle file = look_at(path);
  real.resize(file ? GetFinalPathNameByHandleW(file.get(), real.data(), kLongestPath, 0) : 0);
  if (real.starts_with(kOfShare)) return LR"(\\)" + real.substr(kOfShare.size());
  return real.starts_with(kOfDrive) ? fs::path(real.substr(kOfDrive.size())) : path;
}

std::vector<std::string> drives() {
  std::vector<std::string> roots;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((present >> (letter - 'A') & 1) != 0) roots.push_back({letter, ':', '/'});
  }
  return roots;
}

}  // namespace ply::platform
