# The library headers that most files include are compiled once, for all targets.

# A compiler cache cannot keep what is built on a precompiled header, and saves more.
string(COMPARE EQUAL "${CMAKE_CXX_COMPILER_LAUNCHER}" "" uncached)
option(PLYGROUND_PRECOMPILE "Precompile the common library headers" ${uncached})
if(NOT PLYGROUND_PRECOMPILE)
  return()
endif()

# The macros that these headers read must be the same in every target. SDL asks for _REENTRANT.
add_compile_definitions(_REENTRANT)
link_libraries(fmt::fmt Threads::Threads)

file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_precompile_headers(common_headers PRIVATE
  <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional>
  <ostream> <span> <stop_token> <string> <thread> <variant> <vector> <fmt/format.h>)
