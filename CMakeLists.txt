cmake_minimum_required(VERSION 3.22)
project(Plyground VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "An arcade of board games whose AIs you can watch think")

option(PLYGROUND_TESTS "Build the tests" ON)
option(PLYGROUND_WERROR "Treat compiler warnings as errors" OFF)
option(PLYGROUND_DEVELOP "Rebuild quickly: a unit for each folder, and little optimisation" OFF)
option(PLYGROUND_PRECOMPILE "Precompile the common library headers" ON)
set(PLYGROUND_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as thread or address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_definitions(PLYGROUND_VERSION="${PROJECT_VERSION}")
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)
include(third_party/Libraries.cmake)

add_subdirectory(assets)
add_subdirectory(src)
add_subdirectory(packaging)
if(PLYGROUND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
