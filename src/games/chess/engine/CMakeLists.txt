plyground_library(ply_chess_engine FOLDERS . evaluation search USES ply_chess ply_ai)
