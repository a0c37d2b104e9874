plyground_embed(ply_connect4_book ply::connect4::shipped_book_bytes
                ${PROJECT_SOURCE_DIR}/assets/connect4.book)
plyground_library(ply_connect4_solver USES ply_connect4 ply_connect4_book ply_ai)

# Vectors pass only between functions that are compiled for the same instructions, so the way in
# which they are passed does not matter.
target_compile_options(ply_connect4_solver PUBLIC -Wno-psabi)
