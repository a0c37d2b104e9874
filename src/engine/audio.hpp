#pragma once

#include <cstdint>
#include <vector>

namespace ply::engine {

enum class Sound : std::uint8_t {
  Click,
  Move,
  Drop,
  Capture,
  Check,
  Illegal,
  LowTime,
  Win,
  Lose,
  Draw
};

inline constexpr int kSampleRate = 44100;

/// A cue as mono samples between -1 and 1.
std::vector<float> synthesise(Sound sound);

/// Plays cues, or stays silent on a machine without sound.
class Audio {
 public:
  Audio();
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  void play(Sound sound);

 private:
  std::uint32_t device_ = 0;
  std::vector<std::vector<float>> cues_;
};

}  // namespace ply::engine
