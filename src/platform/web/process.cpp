// A page can start no program. No player that needs one is offered there; see kRunsPrograms.
#include "platform/process.hpp"

#include <system_error>

namespace ply::platform {

std::optional<std::string> find_program(const std::string& /*name*/) { return std::nullopt; }
std::optional<std::string> find_python() { return std::nullopt; }
bool is_program(const std::filesystem::directory_entry& /*file*/) { return false; }

std::unique_ptr<Child> start_child(const std::string& /*path*/,
                                   const std::vector<std::string>& /*arguments*/,
                                   const std::string& /*folder*/) {
  throw std::system_error(std::make_error_code(std::errc::function_not_supported));
}

}  // namespace ply::platform
