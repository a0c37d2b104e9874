plyground_library(ply_widgets USES ply_core ply_engine)
