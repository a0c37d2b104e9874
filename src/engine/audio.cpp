#include "engine/audio.hpp"

#include <SDL.h>

#include <cmath>
#include <numbers>

namespace ply::engine {
namespace {

/// A struck tone that dies away.
struct Note {
  float start;  ///< Seconds into the cue.
  float hertz;
  float seconds;
  float volume;
  float bend = 1;  ///< The pitch at the end, as a multiple of `hertz`.
};

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::Click: return {{0, 1100, 0.04f, 0.10f}};
    case Sound::Move: return {{0, 420, 0.11f, 0.30f, 0.7f}, {0, 1250, 0.03f, 0.08f}};
    case Sound::Drop: return {{0, 260, 0.12f, 0.34f, 0.6f}, {0.11f, 300, 0.07f, 0.14f, 0.7f}};
    case Sound::Capture: return {{0, 620, 0.06f, 0.24f, 0.6f}, {0.05f, 240, 0.17f, 0.36f, 0.6f}};
    case Sound::Check: return {{0, 740, 0.12f, 0.20f}, {0.09f, 988, 0.24f, 0.20f}};
    case Sound::Illegal: return {{0, 160, 0.10f, 0.26f}, {0.10f, 140, 0.14f, 0.26f}};
    case Sound::LowTime:
      return {{0, 880, 0.09f, 0.18f}, {0.14f, 880, 0.09f, 0.18f}, {0.28f, 880, 0.16f, 0.18f}};
    case Sound::Win:
      return {{0, 523, 0.3f, 0.18f},
              {0.1f, 659, 0.3f, 0.18f},
              {0.2f, 784, 0.3f, 0.18f},
              {0.3f, 1047, 0.7f, 0.2f}};
    case Sound::Lose:
      return {{0, 392, 0.3f, 0.2f}, {0.16f, 311, 0.3f, 0.2f}, {0.32f, 262, 0.7f, 0.2f}};
    case Sound::Draw: return {{0, 440, 0.3f, 0.2f}, {0.16f, 440, 0.5f, 0.2f}};
  }
  return {};
}

void add_note(const Note& note, std::vector<float>& samples) {
  constexpr float kRate = kSampleRate;
  constexpr float kAttackSeconds = 0.003f;
  const auto first = static_cast<std::size_t>(note.start * kRate);
  const auto count = static_cast<std::size_t>(note.seconds * kRate);
  samples.resize(std::max(samples.size(), first + count));
  float phase = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float time = static_cast<float>(i) / kRate;
    const float left = 1 - time / note.seconds;
    phase += 2 * std::numbers::pi_v<float> * note.hertz * std::lerp(note.bend, 1.0f, left) / kRate;
    const float envelope = std::min(1.0f, time / kAttackSeconds) * left * left * left;
    samples[first + i] += note.volume * envelope * (std::sin(phase) + 0.25f * std::sin(2 * phase));
  }
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
  std::vector<float> samples;
  for (const Note& note : notes_of(sound)) add_note(note, samples);
  return samples;
}

Audio::Audio() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const SDL_AudioSpec wanted{
      .freq = kSampleRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) return;
  for (int sound = 0; sound <= static_cast<int>(Sound::Draw); ++sound) {
    cues_.push_back(synthesise(static_cast<Sound>(sound)));
  }
  SDL_PauseAudioDevice(device_, 0);
}

Audio::~Audio() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Audio::play(Sound sound) {
  if (device_ == 0) return;
  // Cues queue up, so in a fast game drop the backlog rather than fall behind the board.
  constexpr Uint32 kLongestBacklog = sizeof(float) * kSampleRate / 4;
  if (SDL_GetQueuedAudioSize(device_) > kLongestBacklog) SDL_ClearQueuedAudio(device_);
  const std::vector<float>& cue = cues_[static_cast<std::size_t>(sound)];
  SDL_QueueAudio(device_, cue.data(), static_cast<Uint32>(cue.size() * sizeof(float)));
}

}  // namespace ply::engine
