plyground_library(ply_uci USES ply_chess_engine)
plyground_program(plyground-uci main/main.cpp USES ply_uci)
