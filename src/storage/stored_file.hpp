#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// The one policy for the files of the data folder. A file that cannot be used, being damaged or
// newer, is left as it is, and a stand-in such as autosave.2.json takes its place.
// These wait for the disk; DataFolder calls them off the frame's thread.
namespace ply::storage {

struct StoredFile {
  std::string name;  // "records.json"
  std::size_t max_mb = 1;
  /// Throws InputError, with a clause such as "it is empty", for a text that cannot be used.
  std::function<void(std::string_view)> check;
};

/// Gives a file's new text from its present one, which passed the check, or none if there is no
/// file yet.
using Merge = std::function<std::string(const std::optional<std::string>&)>;

struct Stored {
  std::string path;  // of the file or its stand-in
  std::optional<std::string> text;
  /// For the user, when a file was passed over.
  std::string remark;
};

/// Throws std::runtime_error only when every stand-in is unusable too.
Stored read_stored(const std::string& folder, const StoredFile& file);

/// Reads, merges and replaces the file, under a lock that other running copies respect. Makes the
/// folder if need be. Throws std::runtime_error, and then the file is as it was.
Stored update_stored(const std::string& folder, const StoredFile& file, const Merge& merge);

}  // namespace ply::storage
