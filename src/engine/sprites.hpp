#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <future>
#include <string>
#include <unordered_map>

#include "core/job_queue.hpp"
#include "engine/geometry.hpp"
#include "engine/sdl.hpp"
#include "engine/typesetter.hpp"

namespace ply::engine {

struct Sprite {
  Texture texture;  ///< Null when there is nothing to draw.
  Vec2 size;        ///< In pixels.
  float midline = 0;
  std::uint64_t last_used = 0;
};

/// Everything that decides a sprite's pixels.
struct SpriteKey {
  enum class Kind : std::uint8_t {
    Disc,
    Arc,
    Capsule,
    Glow,
    RoundedCorners,
    BlurredCorners,
    Gradient,
    Backdrop,
    Image,
    Line,
    Paragraph,
  };

  Kind kind;
  std::array<float, 4> measures{};
  std::array<std::uint32_t, 2> colours{};
  std::string text{};

  friend bool operator==(const SpriteKey&, const SpriteKey&) = default;
};

/// Textures made on first use. Past a budget, those that the last frame did not draw are dropped.
class Sprites {
 public:
  explicit Sprites(SDL_Renderer* renderer);

  /// The sprite for `key`, from the surface that `paint` returns if it is new.
  template <class Paint>
  Sprite& get(SpriteKey key, const Paint& paint) {
    const auto [entry, is_new] = sprites_.try_emplace(std::move(key));
    if (is_new) entry->second = upload(entry->first.kind, paint());
    entry->second.last_used = frame_;
    return entry->second;
  }

  /// For a sprite that takes longer than a frame to paint: `paint` runs in the background.
  /// Until it ends, this gives the widest sprite of the same kind and text, or null.
  const Sprite* get_or_stand_in(const SpriteKey& key, std::function<Surface()> paint);
  bool painting() const { return !painting_.empty(); }

  /// Call between frames, when no draw list points at a sprite.
  void next_frame();
  std::size_t bytes() const { return bytes_; }
  Typesetter& typesetter() { return typesetter_; }

  static constexpr std::size_t kBudgetBytes = std::size_t{32} << 20;

 private:
  struct Hash {
    std::size_t operator()(const SpriteKey& key) const;
  };
  Sprite upload(SpriteKey::Kind kind, const Surface& surface);

  SDL_Renderer* renderer_;
  bool software_;
  Typesetter typesetter_;
  std::unordered_map<SpriteKey, Sprite, Hash> sprites_;
  std::unordered_map<SpriteKey, std::future<Surface>, Hash> painting_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 0;
  JobQueue painter_;
};

}  // namespace ply::engine
