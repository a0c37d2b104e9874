#include "engine/sprites.hpp"

#include <algorithm>

namespace ply::engine {
namespace {

/// Drivers spend memory on every texture, however small.
std::size_t cost_of(const Sprite& sprite) {
  return static_cast<std::size_t>(sprite.size.x * sprite.size.y) * 4 + 8192;
}

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

Sprites::Sprites(SDL_Renderer* renderer) : renderer_(renderer), software_(is_software(renderer)) {}

std::size_t Sprites::Hash::operator()(const SpriteKey& key) const {
  std::size_t hash = std::hash<std::string>{}(key.text) + static_cast<std::size_t>(key.kind);
  for (const float measure : key.measures) hash = hash * 31 + std::hash<float>{}(measure);
  for (const std::uint32_t colour : key.colours) hash = hash * 31 + colour;
  return hash;
}

Sprite Sprites::upload(SpriteKey::Kind kind, const Surface& surface) {
  Sprite sprite;
  if (surface) {
    sprite.texture.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
    sprite.size = {static_cast<float>(surface->w), static_cast<float>(surface->h)};
    // Filtering is slow in software, and only pictures look worse without it.
    const bool filtered = !software_ || kind == SpriteKey::Kind::Image;
    SDL_SetTextureScaleMode(sprite.texture.get(),
                            filtered ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  }
  bytes_ += cost_of(sprite);
  return sprite;
}

const Sprite* Sprites::get_or_stand_in(const SpriteKey& key, std::function<Surface()> paint) {
  if (sprites_.contains(key)) return &get(key, paint);
  const auto alike = [&key](const SpriteKey& other) {
    return other.kind == key.kind && other.text == key.text;
  };
  // One size at a time: a window being resized asks for another in every frame.
  if (std::ranges::none_of(painting_, [&](const auto& job) { return alike(job.first); })) {
    painting_[key] = painter_.add(std::move(paint));
  }
  Sprite* widest = nullptr;
  for (auto& [other, sprite] : sprites_) {
    if (alike(other) && (!widest || sprite.size.x > widest->size.x)) widest = &sprite;
  }
  if (widest) widest->last_used = frame_;
  return widest;
}

void Sprites::next_frame() {
  for (auto& entry : painting_) {
    if (is_ready(entry.second)) get(entry.first, [&] { return entry.second.get(); });
  }
  std::erase_if(painting_, [](const auto& entry) { return !entry.second.valid(); });
  if (bytes_ > kBudgetBytes) {
    std::erase_if(sprites_, [this](const auto& entry) {
      const bool stale = entry.second.last_used != frame_;
      if (stale) bytes_ -= cost_of(entry.second);
      return stale;
    });
  }
  ++frame_;
}

}  // namespace ply::engine
