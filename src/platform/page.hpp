#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

/// The web page around the program, whose side of this is in web/page. Only a build for the browser
/// defines these, so call them under `if constexpr (kInBrowser)`.
namespace ply::platform::page {

struct Program {
  /// Draws a frame, and gives the seconds until another is due, if one is.
  std::function<std::optional<float>()> frame;
  /// What is on show, as JSON, with the place of the named widget. Browser tests click by it.
  std::function<std::string(std::string_view widget)> describe;
};

/// Returns at once. The page keeps `program`, and runs it until the tab is closed.
void run(Program program);
/// Any thread may call it.
void request_frame();
/// Shows why the program cannot go on.
void fail(std::string_view message);

struct Canvas {
  int width;  // in the display's own pixels
  int height;
  float scale;  // pixels for each of CSS, which includes the browser's zoom
};
Canvas canvas();
void toggle_fullscreen();

/// Stops SDL from listening to the page, which sends input itself: SDL's has no pasting, no screen
/// keyboard and no swiping, and keeps every key from the browser.
void take_over_input();
/// What the user has done since the last call, as a JSON list.
std::string take_events();
void set_text_input(bool on);
/// Whether a finger that is dragged from where the pointer is should scroll.
void set_swipes(bool on);

/// None while the browser is being asked. It then sends Ctrl+V, after which there is a text.
std::optional<std::string> read_clipboard();
void write_clipboard(std::string_view text);

/// The page's address, without a link's part.
std::string address();
/// What followed the # of the address. Empty if nothing did.
std::string link();
/// Takes it out of the address, so that a reload does not follow it again.
void forget_link();

/// Opens the browser's dialog, for the extensions in a comma list. A file that the user chooses
/// arrives as an event, with a path at which it can be read.
void choose_file(std::string_view extensions);
/// A new, empty folder for a file that the user is to download.
std::string download_folder();
/// Gives the user a file that has been written, unless it is one of the data folder's.
void offer_download(const std::string& path);

/// Waits until this tab has the data folder to itself, with all that other tabs have stored there.
/// One thread may call it, which is not the frame's.
void lock_data_folder();
/// Has the browser store what has changed, and then lets other tabs in.
void unlock_data_folder();

}  // namespace ply::platform::page
