plyground_library(ply_tictactoe USES ply_core)
plyground_subfolders()
