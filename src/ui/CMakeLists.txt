plyground_subfolders()
plyground_library(ply_ui USES ply_match ply_saved ply_board_ui ply_widgets ply_overlay)
