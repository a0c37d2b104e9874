#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// The program's share of memory and of the processor.
namespace ply::platform {

std::int64_t physical_memory_bytes();

/// Zeroed memory, on huge pages where the system has them. Empty if the system refuses.
std::span<std::byte> map_pages(std::size_t size);
void unmap_pages(std::span<std::byte> pages);

/// How many threads of this program can run at once: at least 1.
int usable_cores();

/// Makes the calling thread, and any that it starts, give way to the program's other threads.
void lower_thread_priority();

}  // namespace ply::platform
