plyground_library(ply_core USES fmt::fmt Threads::Threads)
target_compile_definitions(ply_core PRIVATE PLYGROUND_VERSION="${PROJECT_VERSION}")
