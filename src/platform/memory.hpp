#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ply::platform {

std::int64_t physical_memory_bytes();

/// Zeroed memory, on huge pages where the system has them. Empty if the system refuses.
std::span<std::byte> map_pages(std::size_t size);
void unmap_pages(std::span<std::byte> pages);

}  // namespace ply::platform
