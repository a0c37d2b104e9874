#pragma once

#include <string>
#include <string_view>

#include "training/zero/run.hpp"

// The file of a zero, which docs/zero.md describes.
namespace ply::zero {

inline constexpr std::string_view kExtension = ".zero";
inline constexpr std::size_t kMaxFileMb = 8;  // the largest network takes under 2

std::string run_bytes(const Run& run);
/// Both throw InputError, naming the cause. load_run() waits for the disk.
Run parse_run(const GameModule& game, std::string_view bytes);
Run load_run(const GameModule& game, const std::string& path);

}  // namespace ply::zero
