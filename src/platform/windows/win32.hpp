#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace ply::platform::win32 {

/// Throws GetLastError() as errno would have it, so that messages read alike on every system.
[[noreturn]] inline void throw_last_error() {
  const auto error = static_cast<int>(GetLastError());
  const std::error_condition common = std::system_category().default_error_condition(error);
  if (error == ERROR_BAD_EXE_FORMAT) throw std::system_error(ENOEXEC, std::generic_category());
  throw std::system_error(common.value(), common.category());
}

inline void require(BOOL succeeded) {
  if (succeeded == FALSE) throw_last_error();
}

struct CloseHandle {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseHandle>;

/// Owns the result of a call. Null if the call failed, in either of the ways that Windows has.
inline Handle handle_or_null(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline Handle owned(HANDLE result) {
  Handle handle = handle_or_null(result);
  if (!handle) throw_last_error();
  return handle;
}

/// UTF-16, of UTF-8.
inline std::wstring wide(const std::string& text) { return std::filesystem::path(text).native(); }

}  // namespace ply::platform::win32
