# Each game's view/ folder is the target ply_<game>_view.
file(GLOB views RELATIVE ${PROJECT_SOURCE_DIR}/src/games CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/src/games/*/view)
list(TRANSFORM views REPLACE "(.*)/view" "ply_\\1_view")
plyground_library(ply_views USES ${views})
