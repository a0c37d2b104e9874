plyground_library(ply_ai FOLDERS . search USES ply_core)
plyground_subfolders()
