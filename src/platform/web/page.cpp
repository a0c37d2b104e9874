#include "platform/page.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include <atomic>
#include <cstdlib>
#include <exception>
#include <memory>
#include <utility>

#include "platform/semaphore.hpp"

// The last two are for the sound of SDL 2.26, which does not ask for them itself.
EM_JS_DEPS(plyground_page, "$stringToNewUTF8,$UTF8ToString,$autoResumeAudioContext,$dynCall");

namespace ply::platform::page {
namespace {

Program running;
std::atomic<bool> frame_requested = false;
Semaphore data_folder_locked{0};

/// Calls a function of `Module.page` on the page's thread. Gives its result, if that is a string.
std::optional<std::string> call(const char* name, std::string_view argument = {}) {
  const std::string terminated(argument);
  // clang-format off
  void* result = MAIN_THREAD_EM_ASM_PTR({
    const result = Module.page[UTF8ToString($0)](UTF8ToString($1));
    return typeof result === "string" ? stringToNewUTF8(result) : 0;
  }, name, terminated.c_str());
  // clang-format on
  const std::unique_ptr<void, void (*)(void*)> owned(result, std::free);
  if (!owned) return std::nullopt;
  return static_cast<const char*>(result);
}

}  // namespace

// The page calls these three.
extern "C" {

/// The seconds until the next frame, or a negative number if only an event can call for one.
EMSCRIPTEN_KEEPALIVE float plyground_frame() {
  frame_requested = false;
  try {
    const std::optional<float> wait = running.frame();
    return wait ? std::max(*wait, 0.0f) : -1;
  } catch (const std::exception& error) {
    fail(error.what());
    return -1;
  }
}

EMSCRIPTEN_KEEPALIVE const char* plyground_describe(const char* widget) {
  static std::string description;
  description = running.describe(widget);
  return description.c_str();
}

EMSCRIPTEN_KEEPALIVE void plyground_data_folder_locked() { data_folder_locked.release(); }
}

void run(Program program) {
  running = std::move(program);
  call("start");
}

void request_frame() {
  if (!frame_requested.exchange(true)) MAIN_THREAD_ASYNC_EM_ASM(Module.page.requestFrame());
}

void fail(std::string_view message) { call("fail", message); }

Canvas canvas() {
  return {EM_ASM_INT(return Module.page.canvas.width), EM_ASM_INT(return Module.page.canvas.height),
          static_cast<float>(emscripten_get_device_pixel_ratio())};
}

void toggle_fullscreen() { call("toggleFullscreen"); }

void take_over_input() { emscripten_html5_remove_all_event_listeners(); }
std::string take_events() { return call("takeEvents").value(); }
void set_text_input(bool on) { call("setTextInput", on ? "on" : ""); }
void set_swipes(bool on) { call("setSwipes", on ? "on" : ""); }

std::optional<std::string> read_clipboard() { return call("readClipboard"); }
void write_clipboard(std::string_view text) { call("writeClipboard", text); }

std::string address() { return call("address").value(); }
std::string link() { return call("link").value(); }
void forget_link() { call("forgetLink"); }

void choose_file(std::string_view extensions) { call("chooseFile", extensions); }
std::string download_folder() { return call("downloadFolder").value(); }
void offer_download(const std::string& path) { call("offerDownload", path); }

void lock_data_folder() {
  call("lockDataFolder");
  data_folder_locked.acquire();
}

void unlock_data_folder() { call("unlockDataFolder"); }

}  // namespace ply::platform::page
