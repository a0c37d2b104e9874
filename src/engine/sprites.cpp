#include "engine/sprites.hpp"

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
    // Filtering is slow in software, where only art shows the want of it.
    const bool filtered = !software_ || kind == SpriteKey::Kind::Image;
    SDL_SetTextureScaleMode(sprite.texture.get(),
                            filtered ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  }
  bytes_ += cost_of(sprite);
  return sprite;
}

void Sprites::next_frame() {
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
