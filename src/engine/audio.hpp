#pragma once

#include <cstdint>
#include <vector>

namespace ply::engine {

enum class Sound : std::uint8_t { Click, Move, Drop, Capture, Check, Illegal, Win, Lose, Draw };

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
  bool muted() const { return muted_; }
  void set_muted(bool muted) { muted_ = muted; }

 private:
  std::uint32_t device_ = 0;
  std::vector<std::vector<float>> cues_;
  bool muted_ = false;
};

}  // namespace ply::engine
