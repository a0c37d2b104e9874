plyground_library(ply_engine USES dear_imgui PkgConfig::SDL fmt::fmt)
add_dependencies(ply_engine assets)
