#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "core/error.hpp"

// These wait for the disk: in the window, call them off the frame's thread.
namespace ply {

/// Throws InputError when the file cannot be read.
std::ifstream open_file(const std::string& path);

/// Throws InputError when the file cannot be read or is larger than `max_mb`.
std::string read_file(const std::string& path, std::size_t max_mb);

/// The error of a file whose contents are wrong: "bad `kind` 'PATH': " and the cause.
InputError bad_file(std::string_view kind, const std::string& path, const InputError& cause);

/// What `parse` makes of a file's bytes. Throws as read_file() does, or a bad_file().
auto parse_file(const std::string& path, std::size_t max_mb, std::string_view kind,
                const auto& parse) {
  const std::string bytes = read_file(path, max_mb);
  try {
    return parse(bytes);
  } catch (const InputError& error) {
    throw bad_file(kind, path, error);
  }
}

/// For use before long work. Leaves the file as it was, and throws InputError.
void check_writable(const std::string& path);

/// Replaces the file in one step, so that a crash, a full disk or a second writer never leaves it
/// half written. A pipe, a device or /dev/stdout is appended to. Throws std::runtime_error.
void write_file(const std::string& path, std::string_view contents);

}  // namespace ply
