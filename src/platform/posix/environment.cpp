#include "platform/environment.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

#include "platform/page.hpp"
#include "platform/system.hpp"

namespace ply::platform {

void prepare_program() { std::signal(SIGXFSZ, SIG_IGN); }
void leave_console() {}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value ? value : "";
}

std::string home_folder() { return environment_variable("HOME"); }

std::string user_data_folder() {
  const std::string data = environment_variable("XDG_DATA_HOME");
  if (data.starts_with('/')) return data + "/plyground";
  const std::string home = home_folder();
  return home.empty() ? "" : home + "/.local/share/plyground";
}

std::chrono::year_month_day local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm day{};
  localtime_r(&now, &day);
  return std::chrono::year(day.tm_year + 1900) / (day.tm_mon + 1) / day.tm_mday;
}

bool error_output_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void show_failure(const std::string& message) {
  if constexpr (kInBrowser) page::fail(message);
}

}  // namespace ply::platform
