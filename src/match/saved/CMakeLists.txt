plyground_library(ply_saved USES ply_match nlohmann_json::nlohmann_json)
