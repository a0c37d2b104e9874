plyground_subfolders()

# Each game's module/ folder is the target ply_<game>_module.
file(GLOB modules RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */module)
list(TRANSFORM modules REPLACE "(.*)/module" "ply_\\1_module")
plyground_library(ply_games USES ${modules} ply_chess_pgn ply_saved)
