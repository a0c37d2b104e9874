# The assets lie in the same place beside the programs in the build tree as in an install.
cmake_path(SET staged NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${assets_folder})
cmake_path(SET installed NORMALIZE ${programs_folder}/${assets_folder})
set(staged_files)

function(stage source name)
  add_custom_command(OUTPUT ${staged}/${name} DEPENDS ${source} COMMENT "Copying ${name}" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${source} ${staged}/${name})
  set(staged_files ${staged_files} ${staged}/${name} PARENT_SCOPE)
  cmake_path(GET name PARENT_PATH folder)
  install(FILES ${staged}/${name} DESTINATION ${installed}/${folder})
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

foreach(font IN LISTS fonts)
  stage(${font_${font}} fonts/${font}.otf)
endforeach()

add_custom_target(assets ALL DEPENDS ${staged_files})
set_property(GLOBAL PROPERTY staged_assets ${staged_files})
