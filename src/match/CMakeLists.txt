plyground_library(ply_match USES ply_ai)
plyground_subfolders()
