#pragma once

namespace ply::engine {

/// 96 dots an inch is 1. In quarters, from 1 to 4.
float scale_for_dpi(float dpi);

/// How much the desktop wants programs to magnify themselves. It is 1 but on X11, since elsewhere
/// SDL gives a window more pixels by itself. SDL must have been started.
float desktop_scale();

}  // namespace ply::engine
