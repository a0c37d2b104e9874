# Each folder of .cpp files is a test program, named after its path: games/chess is games_chess_tests.
# Those that start threads or a window also run under the sanitizers.
set(sanitized "^(ai/outside|apps/(arcade|uci)|arena|core|engine|games/([a-z0-9]+/)?(outside|threads|uci|view)|platform|play|storage|training/threads|ui)(/|$)")
set(windowed "^(apps/arcade|engine|games/([a-z0-9]+/)?view|ui)(/|$)")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^fuzz/libfuzzer/")
plyground_take(sources "^support/" support)
plyground_library(test_support OPTIMISE 1 SOURCES ${support} USES doctest::doctest ply_core)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PRIVATE PLYGROUND_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_target(sanitized_tests)
while(sources)
  list(GET sources 0 first)
  cmake_path(GET first PARENT_PATH folder)
  plyground_take(sources "^${folder}/[^/]+$" own)
  string(MAKE_C_IDENTIFIER ${folder}_tests name)
  add_executable(${name} ${own})
  plyground_units(${name})
  plyground_compile(${name} 1)
  target_link_libraries(${name} PRIVATE test_support ply_commands)
  if(folder MATCHES ${windowed})
    target_link_libraries(${name} PRIVATE ply_window)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
                       ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
  if(folder MATCHES ${sanitized})
    set_tests_properties(${name} PROPERTIES LABELS sanitized)
    add_dependencies(sanitized_tests ${name})
  endif()
endwhile()

add_test(NAME layout_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/layout_test.sh)
add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/install_test.sh
         ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} $<CONFIG> ${PROJECT_VERSION})
set_tests_properties(install_test PROPERTIES TIMEOUT 300
                     ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")

# Each fuzz/NAME.cpp holds what must be true of any input to one parser; scripts/fuzz builds it alone.
if(PLYGROUND_SANITIZE MATCHES fuzzer)
  file(GLOB targets fuzz/*.cpp)
  list(FILTER targets EXCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} ${source} fuzz/libfuzzer/entry.cpp)
    target_include_directories(fuzz_${name} PRIVATE .)
    target_link_libraries(fuzz_${name} PRIVATE ply_commands -fsanitize=fuzzer)
  endforeach()
endif()
