#include "engine/gui.hpp"

#include <imgui.h>

#include <bit>
#include <vector>

#include "engine/assets.hpp"
#include "engine/imgui_compat.hpp"
#include "engine/sprites.hpp"
#include "engine/window.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"

namespace ply::engine {

struct Gui::State {
  Window& window;
  Sprites sprites{window.renderer()};
  compat::FontAtlas atlas{};
  float scale = 0;
  Input input{};
  std::optional<float> next_frame_in{};
  bool reduced_motion = false;
  bool swipes = false;
  std::vector<SDL_Vertex> vertices{};
};

namespace {

Gui::State& current_state() { return *static_cast<Gui::State*>(ImGui::GetIO().UserData); }

Canvas canvas_on(ImDrawList* list) {
  return {*list, current_state().sprites, current_state().scale};
}

void render_command(Gui::State& state, const ImDrawList& list, const ImDrawCmd& command) {
  const auto pixel = [&](float units) {
    return static_cast<int>(std::lround(units * state.scale));
  };
  const ImVec4 bounds = command.ClipRect;
  const SDL_Rect clip{pixel(bounds.x), pixel(bounds.y), pixel(bounds.z) - pixel(bounds.x),
                      pixel(bounds.w) - pixel(bounds.y)};
  SDL_Texture* texture = compat::texture_of(command);
  if (SDL_RectEmpty(&clip) || !texture || command.ElemCount == 0) return;

  const bool from_atlas = texture == state.atlas.texture();
  const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
  bool all_solid = from_atlas;
  state.vertices.clear();
  for (const ImDrawIdx index :
       std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
    const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + index];
    // Sixteenths undo the error of scaling, which the software renderer would truncate to a pixel.
    SDL_FPoint at{std::round(vertex.pos.x * state.scale * 16) / 16,
                  std::round(vertex.pos.y * state.scale * 16) / 16};
    SDL_FPoint uv{vertex.uv.x, vertex.uv.y};
    if (from_atlas && (uv.x != solid.x || uv.y != solid.y)) {
      at = {std::round(at.x), std::round(at.y)};  // Glyphs are sharp only on whole pixels.
      all_solid = false;
    }
    state.vertices.push_back({at, std::bit_cast<SDL_Color>(vertex.col), uv});
  }
  SDL_RenderSetClipRect(state.window.renderer(), &clip);
  SDL_RenderGeometry(state.window.renderer(), all_solid ? nullptr : texture, state.vertices.data(),
                     static_cast<int>(state.vertices.size()), nullptr, 0);
}

}  // namespace

Gui::Gui(Window& window) : state_(std::make_unique<State>(window)) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = state_.get();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.Fonts->Flags |= ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoMouseCursors;
  compat::set_up();
}

Gui::~Gui() { ImGui::DestroyContext(); }

void Gui::begin_frame(const Input& input, float dt) {
  if (const float scale = state_->window.scale(); scale != state_->scale) {
    state_->scale = scale;
    // ImGui itself writes only in text boxes. It sizes a font by its line height: 1.21 em in Inter.
    state_->atlas.load(state_->window.renderer(), font_path(Face::Regular), 14 * 1.21f, scale);
  }
  state_->sprites.next_frame();
  state_->input = input;
  state_->next_frame_in.reset();
  state_->swipes = false;

  ImGuiIO& io = ImGui::GetIO();
  const Rect bounds = state_->window.bounds();
  io.DisplaySize = {bounds.w, bounds.h};
  io.DisplayFramebufferScale = {state_->scale, state_->scale};
  io.DeltaTime = std::max(dt, 1e-4f);
  compat::feed(input);
  ImGui::NewFrame();
}

void Gui::end_frame() {
  if (state_->sprites.painting()) request_frame();
  ImGui::Render();
  Window::set_text_input(ImGui::GetIO().WantTextInput);
  if constexpr (platform::kInBrowser) platform::page::set_swipes(state_->swipes);
  state_->atlas.update(state_->window.renderer());
}

void Gui::render() {
  SDL_Renderer* renderer = state_->window.renderer();
  const Colour ground = palette::kBackground;
  SDL_RenderSetClipRect(renderer, nullptr);
  SDL_SetRenderDrawColor(renderer, ground.r, ground.g, ground.b, ground.a);
  SDL_RenderClear(renderer);
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) {
    const ImDrawList& list = *data.CmdLists[i];
    for (const ImDrawCmd& command : list.CmdBuffer) render_command(*state_, list, command);
  }
}

std::optional<float> Gui::next_frame_in() const { return state_->next_frame_in; }

void Gui::set_reduced_motion(bool reduced) { state_->reduced_motion = reduced; }

Canvas background_canvas() { return canvas_on(ImGui::GetBackgroundDrawList()); }
Canvas window_canvas() { return canvas_on(ImGui::GetWindowDrawList()); }
Canvas foreground_canvas() { return canvas_on(ImGui::GetForegroundDrawList()); }

void request_frame(float in_seconds) {
  std::optional<float>& next = current_state().next_frame_in;
  next = std::min(next.value_or(in_seconds), in_seconds);
}

void accept_swipes() { current_state().swipes = true; }

bool reduced_motion() { return current_state().reduced_motion; }

float animate(Tween& tween, float target) {
  if (reduced_motion()) tween.jump_to(target);
  tween.advance(ImGui::GetIO().DeltaTime);
  tween.go_to(target);
  if (tween.moving()) request_frame();
  return tween.value();
}

const Input& frame_input() { return current_state().input; }

}  // namespace ply::engine
