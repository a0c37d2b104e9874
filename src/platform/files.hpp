#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"

namespace ply::platform {

/// Replaces a regular file in one step that outlasts a power cut, and keeps its permissions and the
/// symbolic links to it. Appends to anything else: a pipe, a device, or an open descriptor such as
/// /dev/stdout, wherever that leads. In the browser, a file outside the data folder is then
/// downloaded. Throws std::system_error.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// For reading bytes. If the stream has failed, errno says why.
std::ifstream open_to_read(const std::filesystem::path& path);

/// Throws the std::system_error that write_file() would meet in making or replacing a regular file.
void check_replaceable(const std::filesystem::path& path);

/// Grows a regular file where it stands, in a time that does not depend on its size. False if it
/// does not end with `ending`. A write that fails is taken back, and throws std::system_error.
bool insert_before_ending(const std::filesystem::path& path, std::string_view ending,
                          std::string_view text);

/// Waits for, and then excludes, others who lock a file of that folder, until the result is
/// destroyed. A lock on the file itself would stay behind when it is replaced.
Descriptor lock_folder_of(const std::filesystem::path& path);

/// Whether write_file() would append to it. Throws std::system_error.
bool is_stream(const std::filesystem::path& path);

/// Holds a stream open, since the reader of a pipe stops when it is closed. Throws
/// std::system_error.
class OutputStream {
 public:
  explicit OutputStream(const std::filesystem::path& path);
  void write(std::string_view bytes) const;

 private:
  Descriptor file_;
};

/// Clears a folder of what write_file() had begun in processes that were killed.
void remove_stale_temporaries(const std::filesystem::path& folder);

/// Use these two for std::filesystem's absolute() and canonical(), which with MinGW turn
/// \\server\share into a folder of the current drive.
std::filesystem::path full_path(const std::filesystem::path& path);
/// Without symbolic links. A path that leads nowhere is returned as it is.
std::filesystem::path real_path(const std::filesystem::path& path);

/// The roots, such as "D:/", of a system that has several.
std::vector<std::string> drives();

/// Held around any use of the data folder. Copies of the program share that folder through the
/// disk, but a browser's tabs must take turns, and fetch what the others have stored.
class DataFolderLock {
 public:
  DataFolderLock();
  ~DataFolderLock();
  DataFolderLock(const DataFolderLock&) = delete;
  DataFolderLock& operator=(const DataFolderLock&) = delete;
};

}  // namespace ply::platform
