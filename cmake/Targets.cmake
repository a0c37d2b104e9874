# Compiles a target's files in a few large units, since reading the library headers and instantiating
# their templates again for each file would take most of a build's time. A file goes into the unit of
# the first pattern that matches its path, or else into a last one. File-local names must therefore be
# unique in their namespace. With PLYGROUND_DEVELOP, each folder is a unit.
function(plyground_units target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    set(unit ${folder})
    if(NOT PLYGROUND_DEVELOP)
      foreach(unit IN LISTS ARGN ITEMS .)
        if(folder MATCHES ${unit})
          string(MAKE_C_IDENTIFIER ${target}_${unit} group)
          break()
        endif()
      endforeach()
      set(unit ${group})
    endif()
    string(MAKE_C_IDENTIFIER ${unit} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Takes the sources that match a pattern out of the list named `from`, and puts them in `to`.
function(plyground_take from pattern to)
  set(taken ${${from}})
  list(FILTER taken INCLUDE REGEX ${pattern})
  list(FILTER ${from} EXCLUDE REGEX ${pattern})
  list(TRANSFORM taken PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  set(${to} ${taken} PARENT_SCOPE)
  set(${from} ${${from}} PARENT_SCOPE)
endfunction()

# Sets a release's optimisation level. Where the units are small, as in tests, it also precompiles the
# common library headers, which targets of one level share.
function(plyground_compile target level)
  if(PLYGROUND_DEVELOP AND level LESS 2)
    set(level 0)
  endif()
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  if(NOT PLYGROUND_PRECOMPILE OR NOT (PLYGROUND_DEVELOP OR target MATCHES "_tests$"))
    return()
  endif()
  set(headers common_headers_O${level})
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/common_headers.cpp CONTENT "")
    add_library(${headers} OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
    target_compile_options(${headers} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    target_precompile_headers(${headers} PRIVATE
      <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <fstream> <functional> <future>
      <map> <memory> <optional> <ranges> <span> <sstream> <stop_token> <string> <thread> <variant>
      <vector> <fmt/format.h>)
  endif()
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

function(plyground_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "SOURCES;UNITS;USES")
  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_USES})
  plyground_units(${name} ${arg_UNITS})
  plyground_compile(${name} ${arg_OPTIMISE})
endfunction()

# Gives a Windows program its icon, its version, and the manifest that makes its paths UTF-8.
function(plyground_resources name)
  set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
  configure_file(${folder}/resources.rc.in ${PROJECT_BINARY_DIR}/resources.rc)
  target_sources(${name} PRIVATE ${PROJECT_BINARY_DIR}/resources.rc)
endfunction()

function(plyground_program name main library)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${library})
  plyground_compile(${name} 1)
  if(WIN32)
    plyground_resources(${name})
    install(TARGETS ${name} DESTINATION ${programs_folder})
  elseif(NOT EMSCRIPTEN)
    # The tarball brings some libraries along; see packaging/linux.
    set_target_properties(${name} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/plyground
                          INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
    if(NOT CMAKE_CROSSCOMPILING)
      set(with_libraries RUNTIME_DEPENDENCY_SET libraries)
    endif()
    install(TARGETS ${name} ${with_libraries} DESTINATION ${programs_folder})
  endif()
endfunction()

# A library whose one function, `std::string_view accessor()`, gives the bytes of a file.
function(plyground_embed name accessor file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM COMMAND ${CMAKE_COMMAND}
                     -DINPUT=${file} -DOUTPUT=${source} -DACCESSOR=${accessor} -P ${script})
  add_library(${name} STATIC ${source})
  target_compile_options(${name} PRIVATE -Wno-overlength-strings)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()
