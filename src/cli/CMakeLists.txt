plyground_library(ply_cli FOLDERS . commands bench tune
                  USES ply_games ply_chess_pgn ply_chess_tune ply_connect4_tuning ply_analysis
                       ply_match ply_saved ply_study nlohmann_json::nlohmann_json)
target_link_libraries(ply_cli PRIVATE CLI11::CLI11)

# The JSON and CLI11 headers cost far more to compile than the code here, so each is read once.
set_target_properties(ply_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
plyground_skip_optimising(parser.cpp)

plyground_program(plyground-cli main/main.cpp USES ply_cli)
