#include "storage/stored_file.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/folder_lock.hpp"

namespace ply::storage {
namespace {

namespace fs = std::filesystem;

constexpr int kMostStandIns = 9;

/// Number 1 is the file itself.
fs::path candidate(const std::string& folder, const StoredFile& file, int number) {
  fs::path name = file.name;
  if (number > 1) name.replace_extension(std::to_string(number) + name.extension().string());
  return folder / name;
}

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::string checked_text(const fs::path& path, const StoredFile& file) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) throw InputError("it is not a file");
  std::string text = read_file(path, file.max_mb);
  file.check(text);
  return text;
}

}  // namespace

Stored read_stored(const std::string& folder, const StoredFile& file) {
  Stored stored;
  std::string trouble;
  int number = 1;
  for (; number <= kMostStandIns && !stored.text; ++number) {
    const fs::path path = candidate(folder, file, number);
    if (!is_present(path)) {
      if (stored.path.empty()) stored.path = path;
      continue;
    }
    try {
      stored.text = checked_text(path, file);
      stored.path = path;
    } catch (const InputError& error) {
      if (!trouble.empty()) continue;
      trouble = fmt::format("{} cannot be used: {}", in_quotes(path.string()), error.what());
    }
  }
  if (stored.path.empty()) throw std::runtime_error(trouble);
  if (!trouble.empty()) {
    stored.remark = fmt::format("{}. It is left untouched, and {} is used instead.", trouble,
                                fs::path(stored.path).filename().string());
  } else if (const fs::path spare = candidate(folder, file, number);
             stored.text && is_present(spare)) {
    stored.remark = fmt::format(
        "{} has what was saved while {} could not be used. It is left untouched until you move "
        "either away.",
        in_quotes(spare.string()), fs::path(stored.path).filename().string());
  }
  return stored;
}

Stored update_stored(const std::string& folder, const StoredFile& file, const Merge& merge) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw std::runtime_error(fmt::format("cannot make {}: {}", in_quotes(folder), error.message()));
  }
  // The wait is bounded, since the holder may be suspended.
  const auto lock = platform::lock_folder(folder, std::chrono::seconds(5));
  if (!lock) throw std::runtime_error("another running copy does not let go of the data folder");
  platform::remove_stale_temporaries(folder);

  Stored stored = read_stored(folder, file);
  // Once the unusable file has been taken away, its stand-in gets the name.
  if (const fs::path own = candidate(folder, file, 1); stored.text && !is_present(own)) {
    fs::rename(stored.path, own, error);
    if (!error) stored.path = own;
  }
  std::string text = merge(stored.text);
  if (text.size() > file.max_mb << 20) {
    throw std::runtime_error(fmt::format("{} would pass {} MB", file.name, file.max_mb));
  }
  if (text != stored.text) write_file(stored.path, text);
  stored.text = std::move(text);
  return stored;
}

}  // namespace ply::storage
