#pragma once

/// Which system this build is for. Code tests these with `if constexpr`, so that every build checks
/// all of it.
namespace ply::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

/// Whether it can start other programs, as outside engines and agents are.
inline constexpr bool kRunsPrograms = !kInBrowser;

}  // namespace ply::platform
