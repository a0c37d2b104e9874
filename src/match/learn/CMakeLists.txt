plyground_library(ply_lab USES ply_match ply_saved ply_learners)
