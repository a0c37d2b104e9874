plyground_library(ply_chess USES ply_core)
plyground_subfolders()
