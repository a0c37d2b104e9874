#include "platform/environment.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <optional>

#include "platform/windows/win32.hpp"

namespace ply::platform {
namespace {

bool is_open(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

/// Makes the console speak UTF-8 and obey escape codes. It is the shell's too, so it is put back.
class ConsoleMode {
 public:
  ConsoleMode() {
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(errors_, &mode_) != FALSE) {
      SetConsoleMode(errors_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  ~ConsoleMode() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_);
    SetConsoleMode(errors_, mode_);
  }
  ConsoleMode(const ConsoleMode&) = delete;
  ConsoleMode& operator=(const ConsoleMode&) = delete;

 private:
  HANDLE errors_ = GetStdHandle(STD_ERROR_HANDLE);
  UINT code_page_ = GetConsoleOutputCP();
  DWORD mode_ = 0;
};

std::optional<ConsoleMode> shell_console;

}  // namespace

void prepare_program() {
  // The arcade has no console of its own, but prints to that of a shell which starts it.
  const bool has_output = is_open(STD_OUTPUT_HANDLE);
  const bool has_errors = is_open(STD_ERROR_HANDLE);
  if ((!has_output || !has_errors) && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
    if (!has_output) std::freopen("CONOUT$", "w", stdout);
    if (!has_errors) std::freopen("CONOUT$", "w", stderr);
  }
  shell_console.emplace();
  _setmode(_fileno(stdout), O_BINARY);
}

void leave_console() {
  shell_console.reset();
  FreeConsole();
}

std::string environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(win32::wide(name).c_str());
  return value ? std::filesystem::path(value).string() : "";
}

std::string home_folder() { return environment_variable("USERPROFILE"); }

std::string user_data_folder() {
  const std::string data = environment_variable("APPDATA");
  return data.empty() ? "" : data + "\\Plyground";
}

std::chrono::year_month_day local_date() {
  SYSTEMTIME now{};
  GetLocalTime(&now);
  return std::chrono::year(now.wYear) / now.wMonth / now.wDay;
}

bool error_output_is_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

void show_failure(const std::string& message) {
  if (is_open(STD_ERROR_HANDLE)) return;
  MessageBoxW(nullptr, win32::wide(message).c_str(), L"Plyground", MB_ICONERROR);
}

}  // namespace ply::platform
