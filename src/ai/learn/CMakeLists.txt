plyground_library(ply_learners USES ply_core)

# The learners must not reach a game's rules, a Position or a search, not even through a header.
plyground_sources(files)
file(GLOB headers CONFIGURE_DEPENDS *.hpp)
foreach(file IN LISTS files headers)
  file(STRINGS ${file} includes REGEX "^#include (\"|<(ai|core|games|match)/)")
  list(FILTER includes EXCLUDE REGEX "\"(ai/learn/[a-z_]+|core/rng|core/settings)\\.hpp\"")
  if(includes)
    message(FATAL_ERROR "${file} may not have ${includes}: the learners are blind to the rules")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
