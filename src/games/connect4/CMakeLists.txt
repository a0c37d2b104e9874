plyground_library(ply_connect4 USES ply_core)
plyground_subfolders()
