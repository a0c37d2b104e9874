#pragma once

#include <filesystem>
#include <string_view>

#include "platform/descriptor.hpp"

/// What files.cpp and each system's own part of it share. These throw std::system_error.
namespace ply::platform::native {

void write_all(const Descriptor& file, std::string_view bytes);
/// A new name beside `target`, since a rename cannot cross file systems. It names this process.
std::filesystem::path temporary_beside(const std::filesystem::path& target);

// Each system defines the rest.

Descriptor open_to_update(const std::filesystem::path& path);
Descriptor open_to_append(const std::filesystem::path& path);
void replace_file(const std::filesystem::path& path, std::string_view contents);
bool has_ended(int process_id);

}  // namespace ply::platform::native
