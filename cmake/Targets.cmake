# A target is a folder: it is built from every .cpp file in the FOLDERS named (default: the
# current one), and may use only the libraries under USES.

function(plyground_sources out)
  set(folders ${ARGN})
  if(NOT folders)
    set(folders .)
  endif()
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${folders})
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

function(plyground_precompile name)
  if(PLYGROUND_PRECOMPILE)
    target_precompile_headers(${name} REUSE_FROM common_headers)
  endif()
endfunction()

# For files that are mostly a large library's header, and whose speed does not matter.
function(plyground_skip_optimising)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON
                              SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(plyground_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
  plyground_sources(sources ${arg_FOLDERS})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_USES})
  plyground_precompile(${name})
endfunction()

function(plyground_program name main)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES")
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${arg_USES})
  plyground_precompile(${name})
  # The tarball brings some libraries along; see packaging/CMakeLists.txt.
  set_target_properties(${name} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/plyground
                        INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS ${name} RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
endfunction()

# Tests labelled "threads" or "window" also run under the sanitizers.
function(plyground_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;LABELS")
  plyground_sources(sources ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support ${arg_USES})
  plyground_precompile(${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 900
                       ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
  if(arg_LABELS)
    add_dependencies(sanitized_tests ${name})
  endif()
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(plyground_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# A library whose one function, `std::string_view accessor()`, gives the bytes of a file.
function(plyground_embed name accessor file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM COMMAND ${CMAKE_COMMAND}
                     -DINPUT=${file} -DOUTPUT=${source} -DACCESSOR=${accessor} -P ${script})
  add_library(${name} STATIC ${source})
  target_compile_options(${name} PRIVATE -Wno-overlength-strings)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
endfunction()
