plyground_library(ply_ladder USES ply_match ply_saved)
