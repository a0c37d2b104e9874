plyground_library(ply_board_ui USES ply_core ply_engine)
