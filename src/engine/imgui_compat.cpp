#include "engine/imgui_compat.hpp"

#include <array>
#include <bit>
#include <utility>

#include "platform/page.hpp"
#include "platform/system.hpp"

// The build compiles the branches for 1.86, and scripts/check-imgui those for later versions.
#define PLY_IMGUI_HAS_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define PLY_IMGUI_HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace ply::engine::compat {
namespace {

/// The keys that text fields need.
constexpr auto kImGuiKeys = std::to_array<std::pair<Key, ImGuiKey>>({
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {key_of('a'), ImGuiKey_A},
    {key_of('c'), ImGuiKey_C},
    {key_of('v'), ImGuiKey_V},
    {key_of('x'), ImGuiKey_X},
    {key_of('y'), ImGuiKey_Y},
    {key_of('z'), ImGuiKey_Z},
});

/// Latin, Greek, Cyrillic, punctuation, arrows, mathematics and a few shapes: each range's ends.
constexpr auto kGlyphRanges = std::to_array<ImWchar>(
    {0x20,   0x17f,  0x386,  0x3ce,  0x400,  0x45f,  0x490,  0x491,  0x2010, 0x203a, 0x2190,
     0x2193, 0x2212, 0x221e, 0x2248, 0x2265, 0x25b2, 0x25cf, 0x2713, 0x2717, 0});

/// Null while a browser is being asked, which then sends the key for pasting.
const char* read_clipboard(auto* /*context*/) {
  static std::optional<std::string> text;
  if constexpr (platform::kInBrowser) {
    text = platform::page::read_clipboard();
  } else {
    const std::unique_ptr<char, void (*)(void*)> copy(SDL_GetClipboardText(), SDL_free);
    text = copy ? copy.get() : "";
  }
  return text ? text->c_str() : nullptr;
}

void write_clipboard(auto* /*context*/, const char* text) {
  if constexpr (platform::kInBrowser) {
    platform::page::write_clipboard(text);
  } else {
    SDL_SetClipboardText(text);
  }
}

Texture upload_glyphs(SDL_Renderer* renderer, const void* pixels, int width, int height) {
  Texture texture(required(
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
      "make the font texture"));
  SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  return texture;
}

void set_font(const std::string& path, float size) {
  ImFontConfig config;
  config.OversampleH = config.OversampleV = 1;
  config.RasterizerMultiply = 1.15f;  // Light text on a dark ground looks thinner than it is.
  ImGui::GetIO().Fonts->Clear();
  ImGui::GetIO().Fonts->AddFontFromFileTTF(path.c_str(), size, &config, kGlyphRanges.data());
}

}  // namespace

void set_up() {
  ImGuiIO& io = ImGui::GetIO();
#if PLY_IMGUI_HAS_EVENTS
  io.ConfigInputTrickleEventQueue = false;  // InputQueue has already spread the events out.
#else
  for (const auto& [key, imgui_key] : kImGuiKeys) io.KeyMap[imgui_key] = static_cast<int>(key);
#endif
#if PLY_IMGUI_HAS_DYNAMIC_FONTS
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard;
#else
  io.GetClipboardTextFn = read_clipboard;
  io.SetClipboardTextFn = write_clipboard;
#endif
}

void feed(const Input& input) {
  ImGuiIO& io = ImGui::GetIO();
  const Key pressed = input.key != Key::None ? input.key : input.editing_key;
#if PLY_IMGUI_HAS_EVENTS
  io.AddMousePosEvent(input.pointer.x, input.pointer.y);
  io.AddMouseButtonEvent(0, input.down);
  io.AddMouseButtonEvent(1, input.secondary_pressed);
  io.AddMouseWheelEvent(0, input.wheel);
  io.AddKeyEvent(ImGuiMod_Ctrl, input.ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, input.shift);
  for (const auto& [key, imgui_key] : kImGuiKeys) io.AddKeyEvent(imgui_key, key == pressed);
#else
  io.MousePos = {input.pointer.x, input.pointer.y};
  io.MouseDown[0] = input.down;
  io.MouseDown[1] = input.secondary_pressed;
  io.MouseWheel = input.wheel;
  io.KeyCtrl = input.ctrl;
  io.KeyShift = input.shift;
  for (const auto& [key, imgui_key] : kImGuiKeys) {
    io.KeysDown[static_cast<int>(key)] = key == pressed;
  }
#endif
  io.AddInputCharactersUTF8(input.text.c_str());
}

#if PLY_IMGUI_HAS_DYNAMIC_FONTS

void FontAtlas::load(SDL_Renderer* /*renderer*/, const std::string& path, float size,
                     float /*scale*/) {
  set_font(path, size);
}

void FontAtlas::update(SDL_Renderer* renderer) {
  for (ImTextureData* data : ImGui::GetPlatformIO().Textures) {
    if (data == ImGui::GetIO().Fonts->TexData && data->Status != ImTextureStatus_OK) {
      texture_ = upload_glyphs(renderer, data->GetPixels(), data->Width, data->Height);
      data->SetTexID(texture_id(texture_.get()));
      data->SetStatus(ImTextureStatus_OK);
    } else if (data != ImGui::GetIO().Fonts->TexData) {
      // An outgrown atlas: the one frame that still refers to it goes without those glyphs.
      data->SetTexID(ImTextureID_Invalid);
      if (data->Status == ImTextureStatus_WantDestroy) data->SetStatus(ImTextureStatus_Destroyed);
    }
  }
}

SDL_Texture* texture_of(const ImDrawCmd& command) {
  const ImTextureRef& ref = command.TexRef;
  return std::bit_cast<SDL_Texture*>(ref._TexData ? ref._TexData->TexID : ref._TexID);
}

#else

void FontAtlas::load(SDL_Renderer* renderer, const std::string& path, float size, float scale) {
  set_font(path, std::round(size * scale));
  ImGuiIO& io = ImGui::GetIO();
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  texture_ = upload_glyphs(renderer, pixels, width, height);
  io.Fonts->SetTexID(texture_id(texture_.get()));
  io.FontGlobalScale = 1 / scale;
}

void FontAtlas::update(SDL_Renderer* /*renderer*/) {}

SDL_Texture* texture_of(const ImDrawCmd& command) {
  return reinterpret_cast<SDL_Texture*>(command.GetTexID());
}

#endif

ImTextureID texture_id(SDL_Texture* texture) { return reinterpret_cast<ImTextureID>(texture); }

}  // namespace ply::engine::compat
