plyground_library(ply_chess_pgn USES ply_chess ply_saved)
