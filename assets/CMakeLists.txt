# The programs look for their assets in ../share/plyground, in the build tree as in an install.
set(staged ${PROJECT_BINARY_DIR}/share/plyground)
set(staged_files)

function(stage source name)
  add_custom_command(OUTPUT ${staged}/${name} DEPENDS ${source} COMMENT "Copying ${name}" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${source} ${staged}/${name})
  set(staged_files ${staged_files} ${staged}/${name} PARENT_SCOPE)
  cmake_path(GET name PARENT_PATH folder)
  install(FILES ${staged}/${name} DESTINATION share/plyground/${folder})
endfunction()

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX /)
foreach(file IN LISTS files)
  stage(${CMAKE_CURRENT_SOURCE_DIR}/${file} ${file})
endforeach()

# A game keeps its art in its own folder: src/games/GAME/art/NAME is the asset art/GAME/NAME.
set(games ${PROJECT_SOURCE_DIR}/src/games)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${games} ${games}/*/art/*)
foreach(file IN LISTS files)
  string(REGEX REPLACE "(.*)/art/" "art/\\1/" name ${file})
  stage(${games}/${file} ${name})
endforeach()

set(PLYGROUND_FONT_DIRS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    $ENV{HOME}/Library/Fonts CACHE STRING "Folders that hold Inter and League Spartan")
foreach(font Inter-Regular Inter-SemiBold Inter-Bold LeagueSpartan-Bold)
  list(TRANSFORM PLYGROUND_FONT_DIRS APPEND /${font}.[ot]tf OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found ${patterns})
  if(NOT found)
    message(FATAL_ERROR "The font ${font} is not in ${PLYGROUND_FONT_DIRS}. Install Inter and "
                        "League Spartan, or name their folders in PLYGROUND_FONT_DIRS.")
  endif()
  list(GET found 0 source)
  stage(${source} fonts/${font}.otf)
endforeach()

add_custom_target(assets ALL DEPENDS ${staged_files})
