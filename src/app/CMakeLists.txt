plyground_library(ply_launcher FOLDERS window USES ply_ui ply_games ply_views CLI11::CLI11)
plyground_skip_optimising(window/launch.cpp)
plyground_program(plyground main.cpp USES ply_launcher)
