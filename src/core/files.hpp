#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

// These wait for the disk: in the window, call them off the frame's thread.
namespace ply {

/// Throws InputError when the file cannot be read.
std::ifstream open_file(const std::string& path);

/// Throws InputError when the file cannot be read or is larger than `max_mb`.
std::string read_file(const std::string& path, std::size_t max_mb);

/// For use before long work. Leaves the file as it was, and throws InputError.
void check_writable(const std::string& path);

/// Replaces the file in one step, so that a crash, a full disk or a second writer never leaves it
/// half written. A pipe, a device or /dev/stdout is appended to. Throws std::runtime_error.
void write_file(const std::string& path, std::string_view contents);

}  // namespace ply
