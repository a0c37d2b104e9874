plyground_library(ply_analysis USES ply_match)
