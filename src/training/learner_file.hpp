#pragma once

#include <string>
#include <string_view>

#include "training/learner_snapshot.hpp"

// The learner file, which docs/learning.md describes.
namespace ply::learn {

inline constexpr std::string_view kLearnerExtension = ".learner";
inline constexpr std::size_t kMaxLearnerMb = 8;  // one that knows every board takes under 3

std::string learner_text(const Environment& environment, const LearnerSnapshot& snapshot);
/// Both throw InputError, naming the cause. load_learner() waits for the disk.
LearnerSnapshot parse_learner(const Environment& environment, std::string_view text);
LearnerSnapshot load_learner(const Environment& environment, const std::string& path);

}  // namespace ply::learn
