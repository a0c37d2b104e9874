#pragma once

#include <string>
#include <string_view>

#include "match/learn/pupil.hpp"

// The learner file, which docs/learning.md describes.
namespace ply::learn {

inline constexpr std::string_view kPupilExtension = ".learner";
inline constexpr std::size_t kMaxPupilMb = 8;  // one that knows every board takes under 2

std::string pupil_text(const Course& course, const Pupil& pupil);
/// Both throw InputError, naming the cause. The second waits for the disk.
Pupil parse_pupil(const Course& course, std::string_view text);
Pupil load_pupil(const Course& course, const std::string& path);

}  // namespace ply::learn
