plyground_library(ply_study USES ply_match)
