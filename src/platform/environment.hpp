#pragma once

#include <chrono>
#include <string>

/// What the user's system says of itself.
namespace ply::platform {

/// Call it first. A limit on file size then fails a write, as a full disk does, and does not end
/// the program; and on Windows the console takes UTF-8.
void prepare_program();

/// For a window that is to stay open. A Windows shell does not wait for one, and would end it with
/// the next Ctrl+C.
void leave_console();

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// Empty for a user without a home.
std::string home_folder();
/// The standard folder for Plyground's files, which may not exist yet. Empty without a home.
std::string user_data_folder();

/// Today, in the user's time zone.
std::chrono::year_month_day local_date();

bool error_output_is_terminal();
/// Says why the program is ending to a user who may not see its error output.
void show_failure(const std::string& message);

}  // namespace ply::platform
