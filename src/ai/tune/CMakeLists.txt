plyground_library(ply_tune USES ply_core)
