#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ply::cli {

/// Throws InputError when the file cannot be read or is larger than `max_mb`.
std::string read_file(const std::string& path, std::size_t max_mb);

/// For use before long work. Leaves the file as it was, and throws InputError.
void check_writable(const std::string& path);

/// Throws std::runtime_error.
void write_file(const std::string& path, std::string_view contents);

}  // namespace ply::cli
