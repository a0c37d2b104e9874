#pragma once

#include <chrono>
#include <string>

/// What the user's system says of itself.
namespace ply::platform {

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// Empty for a user without a home.
std::string home_folder();
/// The standard folder for Plyground's files, which may not exist yet. Empty without a home.
std::string user_data_folder();

/// Today, in the user's time zone.
std::chrono::year_month_day local_date();

bool error_output_is_terminal();

}  // namespace ply::platform
